//! The shapes of vertices and edges: arrowheads, bends, doubled edges and loops.

#[derive(Clone, Copy, PartialEq)]
pub enum Edges {
    BothWays,
    OneWay,
}

pub type Point = (f64, f64);

/// How far apart the edges between the same two vertices bend.
const SPREAD: f64 = 32.0;
const HEAD: f64 = 10.0;
pub(crate) const RADIUS: i32 = 20;

/// A vertex: a circle, drawn out by `reach` to either side to hold a long name.
#[derive(Clone, Copy)]
pub struct Pill {
    pub centre: Point,
    pub reach: f64,
}

impl Pill {
    pub const RADIUS: f64 = RADIUS as f64;

    pub fn new((x, y): (i32, i32), reach: i32) -> Pill {
        Pill { centre: (x.into(), y.into()), reach: reach.into() }
    }

    /// Where a line from the centre to `target` has just left the outline.
    fn rim(self, target: Point) -> Point {
        let (radius, length) = (Pill::RADIUS + 1.0, length(self.centre, target));
        let dx = (target.0 - self.centre.0).abs() / length;
        let dy = (target.1 - self.centre.1).abs() / length;
        let rise = self.reach * dy;
        let ahead = match rise > radius * dx {
            true => radius / dy,
            false => self.reach * dx + (radius * radius - rise * rise).sqrt(),
        };
        along(self.centre, target, ahead, 0.0)
    }
}

/// It leaves `tail` toward `out`, and arrives at `tip` from the side of `back`.
#[derive(Clone, Copy)]
pub struct Curve {
    tail: Point,
    out: Point,
    back: Point,
    tip: Point,
}

impl Curve {
    /// A positive `bend` pulls its middle to the right, as seen from `from`.
    pub fn between(from: Pill, to: Pill, bend: f64) -> Curve {
        let (mut a, mut b) = (from.centre, to.centre);
        if from.reach != to.reach {
            (a, b) = (from.rim(b), to.rim(a));
        }
        let middle = along(a, b, length(a, b) / 2.0, bend);
        let (tail, tip) = (from.rim(middle), to.rim(middle));
        Curve { tail, out: middle, back: middle, tip }
    }

    /// A loop on the side of `toward`. A `size` of 1 needs 50 units of room.
    pub fn looped(pill: Pill, toward: Point, size: f64) -> Curve {
        let centre = (pill.centre.0 + pill.reach * toward.0, pill.centre.1);
        let ahead = (centre.0 + toward.0, centre.1 + toward.1);
        let [out, back] = [-32.0, 32.0]
            .map(|side| along(centre, ahead, 56.0 * size, side * size));
        let end = Pill { centre, reach: 0.0 };
        Curve { tail: end.rim(out), out, back, tip: end.rim(back) }
    }

    pub fn reversed(self) -> Curve {
        Curve { tail: self.tip, out: self.back, back: self.out, tip: self.tail }
    }

    /// From the tail at 0 to the tip at 1.
    pub fn at(&self, t: f64) -> Point {
        let s = 1.0 - t;
        let mix = |of: fn(Point) -> f64| {
            s * s * (s * of(self.tail) + 3.0 * t * of(self.out))
                + t * t * (3.0 * s * of(self.back) + t * of(self.tip))
        };
        (mix(|point| point.0), mix(|point| point.1))
    }

    /// SVG path data.
    pub fn data(&self, kind: Edges) -> String {
        let [tail, out, back, tip] =
            [self.tail, self.out, self.back, self.tip].map(text);
        let mut data = format!("M{tail}C{out} {back} {tip}");
        if kind == Edges::OneWay {
            let barb = |side: f64| {
                text(along(self.tip, self.back, HEAD, side * HEAD / 2.0))
            };
            data += &format!("M{}L{tip}L{}", barb(1.0), barb(-1.0));
        }
        data
    }
}

/// The bend of each edge that sets it apart from others between the same vertices.
pub fn spread(edges: &[(usize, usize)]) -> impl Iterator<Item = f64> {
    edges.iter().enumerate().map(|(index, &(a, b))| {
        let twins = |among: &[(usize, usize)]| {
            among.iter().filter(|&&edge| edge == (a, b) || edge == (b, a)).count()
                as f64
        };
        let bend = twins(&edges[..index]) - (twins(edges) - 1.0) / 2.0;
        if a < b { bend * SPREAD } else { -bend * SPREAD }
    })
}

/// Never 0, so that it can divide.
pub fn length(from: Point, to: Point) -> f64 {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    (dx * dx + dy * dy).sqrt().max(1e-9)
}

/// The point `ahead` of `from` on the way to `to`, and `aside` from that line.
pub fn along(from: Point, to: Point, ahead: f64, aside: f64) -> Point {
    let length = length(from, to);
    let (dx, dy) = ((to.0 - from.0) / length, (to.1 - from.1) / length);
    (from.0 + ahead * dx - aside * dy, from.1 + ahead * dy + aside * dx)
}

/// Whole units are fine enough, and keep a page short.
pub(crate) fn text((x, y): Point) -> String {
    format!("{} {}", x.round() as i32, y.round() as i32)
}

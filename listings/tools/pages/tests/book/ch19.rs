use ch19_clock::{Kind, Times, depth_first, is_within, lettered, one_way_kinds};
use engine::graph::read::{self, Choices};
use engine::graph::{NamedGraph, layout};
use engine::steppers::graphs::exams::CLOCK_PLACES as PLACES;
use engine::steppers::in_page;
use figures::{Panel, Picture, Role, figure};

testkit::snapshots![graph, intervals, kinds, stepper];

fn sample() -> NamedGraph {
    read::graph(mazes::CLOCK, &Choices::default()).unwrap()
}

fn times() -> Times {
    depth_first(&lettered::plain(mazes::CLOCK).unwrap().graph(), 0)
}

fn graph() -> String {
    let board = layout::board(&sample(), Some(&PLACES), None);
    figure(
        "Five vertices. Arrows lead from A to B and D, from B to C and D, from C to A, \
         from D to C, and from E to D.",
        [Picture::new(&board).panel("")],
    )
}

/// A bar for each call, one row below its parent's.
fn intervals() -> String {
    let (times, sample) = (times(), sample());
    let x = |time: usize| 34 * time - 17;
    let mut html =
        String::from(r#"<svg class="board" viewBox="0 0 340 132" width="440">"#);
    for time in 1..=2 * PLACES.len() {
        html +=
            &format!(r#"<text class="note" x="{}" y="12">{time}</text>"#, x(time));
    }
    for vertex in 0..PLACES.len() {
        let depth =
            (0..PLACES.len()).filter(|&outer| is_within(&times, vertex, outer));
        let y = 34 * depth.count() - 4;
        let [left, right] =
            [&times.discovery, &times.finish].map(|t| x(t[vertex].unwrap()));
        html += &format!(
            "\n<rect class=\"expanded\" x=\"{left}\" y=\"{y}\" width=\"{}\" height=\"28\"/>\
             <text class=\"tag\" x=\"{}\" y=\"{}\">{}</text>",
            right - left,
            (left + right) / 2,
            y + 14,
            sample.name(vertex)
        );
    }
    figure(
        "Bars on a time line. A runs from 1 to 8. Under it is B, 2 to 7. Under B are \
         C, 3 to 4, and D, 5 to 6. E runs alone, from 9 to 10.",
        [Panel { title: String::new(), html: html + "</svg>", roles: [].into() }],
    )
}

fn kinds() -> String {
    let (times, sample) = (times(), sample());
    let board = layout::board(&sample, Some(&PLACES), None);
    let mut picture = Picture::new(&board);
    for vertex in 0..PLACES.len() {
        let [from, to] =
            [&times.discovery, &times.finish].map(|t| t[vertex].unwrap());
        picture.label(vertex, format!("{from}/{to}"));
    }
    let links = layout::draw(&sample, Some(&PLACES), None).links;
    let mut words = String::new();
    for (link, kind) in links.iter().zip(one_way_kinds(&sample.list.edges, &times))
    {
        if kind == Kind::Tree {
            picture.arrow(link.ends.0, link.ends.1, Role::Expanded);
        } else {
            let ((x, y), word) =
                (link.curve.at(0.3), format!("{kind:?}").to_lowercase());
            words += &format!(
                r#"<text class="weight" x="{x:.0}" y="{y:.0}">{word}</text>"#
            );
        }
    }
    let panel = picture.panel("");
    figure(
        "The tree edges lead from A to B, and from B to C and D. C to A is a back \
         edge, and A to D a forward edge. D to C and E to D are cross edges.",
        [Panel {
            html: panel.html.replace("</svg>", &(words + "</svg>")),
            ..panel
        }],
    )
}

fn stepper() -> String {
    in_page(
        "clock-stepper",
        "The search is over. The times are A 1/8, B 2/7, C 3/4, D 5/6 and E 9/10.",
    )
}

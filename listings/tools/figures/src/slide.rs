//! A graph's picture as a file of its own. Its colours are attributes, because
//! slide programs ignore most CSS.

use crate::{Picture, Role, escape, name};

const INK: &str = "#1c2230";
/// The room for a letter of the key, and for a line of it.
const KEY_LETTER: i32 = 8;
const KEY_LINE: i32 = 22;

impl Picture<'_, usize> {
    /// For a board that `Board::named` made. Under it stand the sentences that
    /// explain its `numbers` and its `arrows`, if it has any.
    pub fn slide(&self, title: &str, numbers: &str, arrows: &str) -> String {
        let board = self.board;
        let mut key = Vec::new();
        key.extend(
            self.labels.iter().any(|label| !label.is_empty()).then_some(numbers),
        );
        key.extend((!self.arrows.is_empty()).then_some(arrows));
        let (middle, top) = (board.origin.0 + board.size.0 / 2, board.origin.1);
        let widths = key.iter().map(|line| KEY_LETTER * line.len() as i32);
        let width = widths.fold(board.size.0, i32::max);
        let (left, height) =
            (middle - width / 2, board.size.1 + KEY_LINE * key.len() as i32);
        let frame = format!("width=\"{width}\" height=\"{height}\"");
        let mut svg = format!(
            "<svg xmlns=\"http://www.w3.org/2000/svg\" \
             viewBox=\"{left} {top} {width} {height}\" {frame} \
             font-family=\"sans-serif\" font-size=\"17\" text-anchor=\"middle\">\n\
             <title>{}</title>\n<rect x=\"{left}\" y=\"{top}\" {frame} fill=\"#fff\"/>\n",
            escape(title)
        );
        let line = |data: String, colour: &str, width: f64| {
            format!(
                "<path d=\"{data}\" fill=\"none\" stroke=\"{colour}\" stroke-width=\"{width}\"/>\n"
            )
        };
        let text = |(x, y): (i32, i32), look: &str, text: &str| {
            format!(
                "<text x=\"{x}\" y=\"{}\" {look}>{}</text>",
                y + 6,
                escape(text)
            )
        };
        for link in &board.links {
            svg += &line(link.curve.data(board.kind), "#7b8494", 1.5);
            if let Some((weight, (x, y))) = &link.weight {
                let look = format!("fill=\"{INK}\"");
                svg += &text((*x as i32, *y as i32), &look, weight);
            }
        }
        for &(from, to) in self.arrows.keys() {
            svg += &line(board.arrow(from, to), INK, 2.6);
        }
        for (id, spot) in board.spots.iter().enumerate() {
            svg += &format!(
                "<g transform=\"translate({} {})\" font-weight=\"bold\">\
                 <g fill=\"{}\" stroke=\"{INK}\">{}</g>",
                spot.x,
                spot.y,
                fill(self.roles[id]),
                board.shape(spot)
            );
            match &name::lines(&spot.tag)[..] {
                [first, second] => {
                    let look = format!("fill=\"{INK}\" font-size=\"15\"");
                    svg += &(text((0, -9), &look, first)
                        + &text((0, 7), &look, second));
                }
                _ => svg += &text((0, 0), &format!("fill=\"{INK}\""), &spot.tag),
            }
            let look =
                format!("fill=\"#a8420b\" text-anchor=\"{}\"", spot.anchor());
            svg += &(text(spot.label, &look, &self.labels[id]) + "</g>\n");
        }
        for (row, line) in (0..).zip(key) {
            let place = (middle, top + board.size.1 + KEY_LINE * row + 6);
            svg +=
                &(text(place, &format!("fill=\"{INK}\" font-size=\"14\""), line)
                    + "\n");
        }
        svg + "</svg>\n"
    }
}

/// As in the light theme of `figures.css`.
fn fill(role: Role) -> &'static str {
    match role {
        Role::Wall => "#3a4150",
        Role::Unseen => "#fff",
        Role::Frontier => "#fff3c4",
        Role::Current => "#ffa94d",
        Role::Expanded => "#c5dcf5",
        Role::Path => "#8fdcab",
    }
}

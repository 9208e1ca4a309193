//! How the parts of a drawing get their colours.

use crate::html::escape;

#[derive(Clone, Copy, PartialEq)]
pub enum Look {
    /// By classes, so that they follow the book's theme.
    Page,
    /// By attributes, because slide programs ignore most CSS.
    Slide,
}

impl Look {
    /// A slide is as the light theme of `figures.css`.
    pub fn of(self, class: &str) -> String {
        if self == Look::Page {
            return format!(" class=\"{class}\"");
        }
        String::from(match class {
            "wall" => r##" fill="#3a4150""##,
            "unseen" | "blocked" => r##" fill="#fff""##,
            "frontier" => r##" fill="#fff3c4""##,
            "current" => r##" fill="#ffa94d""##,
            "expanded" => r##" fill="#c5dcf5""##,
            "path" => r##" fill="#8fdcab""##,
            "edge" => r##" fill="none" stroke="#7b8494" stroke-width="1.5""##,
            "arrow expanded" | "arrow path" => {
                r##" fill="none" stroke="#1c2230" stroke-width="2.6""##
            }
            _ => r##" fill="#1c2230""##,
        })
    }

    /// Attributes that a page gets from its styles.
    pub fn on_slide(self, attributes: &str) -> &str {
        if self == Look::Slide { attributes } else { "" }
    }

    pub fn path(self, class: &str, data: &str) -> String {
        format!("<path{} d=\"{data}\"/>", self.of(class))
    }

    /// Its middle is at `(x, y)`.
    pub fn text(self, class: &str, (x, y): (i32, i32), text: &str) -> String {
        let (look, lowered) = (self.of(class), self.on_slide(" dy=\"6\""));
        format!("<text{look}{lowered} x=\"{x}\" y=\"{y}\">{}</text>", escape(text))
    }
}

/// `drawing` as a file of its own, on white, and `scale` times the size of its frame.
pub fn slide(title: &str, frame: [f64; 4], scale: f64, drawing: &str) -> String {
    let [left, top, width, height] = frame;
    format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" viewBox="{left} {top} {width} {height}" width="{:.0}" height="{:.0}" font-family="sans-serif" font-size="17" text-anchor="middle">
<title>{}</title>
<rect x="{left}" y="{top}" width="{width}" height="{height}" fill="#fff"/>
{drawing}
</svg>
"##,
        width * scale,
        height * scale,
        escape(title)
    )
}

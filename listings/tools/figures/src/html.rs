//! Lays panels out as a figure. No line is blank: Markdown would end the HTML there.

use std::collections::BTreeSet;

/// Each role has one look through the whole book, set in `figures.css`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Role {
    Wall,
    Unseen,
    Frontier,
    Current,
    Expanded,
    Path,
}

impl Role {
    pub fn name(self) -> &'static str {
        match self {
            Role::Wall => "wall",
            Role::Unseen => "unseen",
            Role::Frontier => "frontier",
            Role::Current => "current",
            Role::Expanded => "expanded",
            Role::Path => "path",
        }
    }
}

/// One drawing in a figure.
pub struct Panel {
    pub title: String,
    pub html: String,
    /// The roles that the legend must explain.
    pub roles: BTreeSet<Role>,
}

/// Panels side by side over a legend. `alternative` is read out in their place.
pub fn figure(
    alternative: &str,
    panels: impl IntoIterator<Item = Panel>,
) -> String {
    let alternative = escape(alternative);
    let mut html =
        format!("<div class=\"panels\" role=\"img\" aria-label=\"{alternative}\">");
    let mut roles = BTreeSet::new();
    for panel in panels {
        html += "\n<div class=\"panel\">";
        if !panel.title.is_empty() {
            html += &format!("<p class=\"title\">{}</p>", escape(&panel.title));
        }
        html += &format!("\n{}</div>", panel.html);
        roles.extend(panel.roles);
    }
    html + "</div>" + &legend(&roles)
}

pub(crate) fn legend(roles: &BTreeSet<Role>) -> String {
    // Until a search has begun, there is nothing to explain.
    if roles.iter().all(|&role| role <= Role::Unseen) {
        return String::new();
    }
    let keys: String = roles
        .iter()
        .map(|role| format!("<span><i class=\"{0}\"></i>{0}</span>", role.name()))
        .collect();
    format!("\n<p class=\"legend\" aria-hidden=\"true\">{keys}</p>")
}

/// Makes `text` safe between tags and inside double quotes.
pub fn escape(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

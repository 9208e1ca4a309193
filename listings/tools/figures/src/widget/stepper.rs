use super::listing::Listing;
use super::track::Track;
use crate::film::Frame;
use crate::html::legend;
use crate::replay::State;
use crate::{Panel, Role, figure};
use serde_json::{Value, json};
use std::collections::BTreeSet;

/// Plays its tracks side by side.
pub struct Stepper {
    pub name: String,
    /// Names the button that goes to the next frame marked as a stop.
    pub jump: &'static str,
    /// What print shows, and a page without scripts.
    pub still: Vec<Panel>,
    pub tracks: Vec<Track>,
}

impl Stepper {
    /// One search beside its code. Its still is the last picture, without its strip.
    pub fn new<S: State>(
        name: &str,
        jump: &'static str,
        frames: &[Frame<S>],
        listing: &Listing,
    ) -> Stepper {
        let still =
            vec![frames[frames.len() - 1].picture.without_strip().panel("")];
        Stepper {
            name: name.into(),
            jump,
            still,
            tracks: vec![Track::new("", frames, listing)],
        }
    }

    pub fn with_still(self, still: impl IntoIterator<Item = Panel>) -> Stepper {
        Stepper { still: still.into_iter().collect(), ..self }
    }

    pub fn json(&self) -> String {
        data(&self.name, self.jump, &self.tracks)
    }

    /// `input` lets the page make it again, from what the reader types.
    pub fn in_page(self, alternative: &str, input: &Value) -> String {
        let data = self.json().replacen('{', &format!("{{\"input\":{input},\n"), 1);
        in_page("stepper", &figure(alternative, self.still), &data)
    }
}

pub(super) fn data(name: &str, jump: &str, tracks: &[Track]) -> String {
    let mut roles = BTreeSet::new();
    roles.extend(tracks.iter().flat_map(|track| &track.roles));
    let tracks: Vec<String> = tracks.iter().map(Track::json).collect();
    format!(
        "{{\"name\":{},\"jump\":{},\"legend\":{},\"tracks\":[\n{}]}}",
        json!(name),
        json!(jump),
        json!(legend(&roles).trim()),
        tracks.join(",\n")
    )
}

/// The data of the playground: its ready-made mazes, each a name and a file.
pub fn playground(still: String, presets: &[(&str, String)]) -> String {
    use Role::*;
    let legend = legend(&[Wall, Unseen, Frontier, Current, Expanded, Path].into());
    let presets: Vec<_> =
        presets.iter().map(|preset| json!(preset).to_string()).collect();
    let data = format!(
        "{{\"legend\":{},\"presets\":[\n{}]}}",
        json!(legend.trim()),
        presets.join(",\n")
    );
    in_page("playground", &still, &data)
}

/// Puts JSON in the page, where a script can read it even over `file://`.
pub fn in_page(kind: &str, still: &str, json: &str) -> String {
    let json = json.replace("</", "<\\/").replace("<!--", "\\u003c!--");
    format!(
        "<div class=\"still\">{still}</div>\n\
         <script type=\"application/json\" data-widget=\"{kind}\">{json}</script>"
    )
}

/// The JSON that `in_page` put in `html`.
pub fn data_in(html: &str) -> &str {
    let script = html.rsplit_once("<script ").expect("a widget").1;
    script.split_once('>').expect("a whole tag").1.trim_end_matches("</script>")
}

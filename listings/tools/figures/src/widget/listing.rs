use crate::film::Cue;

/// The lines of Rust that a stepper shows, and which one each cue runs.
#[derive(Default)]
pub struct Listing {
    pub(super) lines: Vec<String>,
    running: Vec<(Cue, usize)>,
}

impl Listing {
    /// The code under an `anchor` of a chapter's `source`, without its comments.
    /// Each cue comes with some text that is on exactly one of those lines.
    pub fn new(source: &str, anchor: &str, running: &[(Cue, &str)]) -> Listing {
        let lines: Vec<&str> = source.lines().collect();
        let [start, end] = ["ANCHOR", "ANCHOR_END"].map(|kind| {
            let mark = format!("// {kind}: {anchor}");
            lines.iter().position(|line| line.trim() == mark).expect(&mark)
        });
        let mut code = lines[start..end].to_vec();
        code.retain(|line| {
            !line.trim().is_empty() && !line.trim().starts_with("//")
        });
        let indents = code.iter().map(|line| line.len() - line.trim_start().len());
        let indent = indents.min().expect("there is no code");

        let line_with = |text: &str| {
            let found: Vec<_> =
                (0..code.len()).filter(|&n| code[n].contains(text)).collect();
            assert!(found.len() == 1, "{text:?} is on {} lines", found.len());
            found[0]
        };
        Listing {
            lines: code.iter().map(|line| line[indent..].to_string()).collect(),
            running: running
                .iter()
                .map(|&(cue, text)| (cue, line_with(text)))
                .collect(),
        }
    }

    /// This listing, an empty line, and then `other`.
    pub fn then(mut self, other: Listing) -> Listing {
        self.lines.push(String::new());
        let above = self.lines.len();
        self.running.extend(other.running.iter().map(|&(cue, n)| (cue, above + n)));
        self.lines.extend(other.lines);
        self
    }

    pub(super) fn line(&self, cue: Cue) -> Option<usize> {
        let line =
            self.running.iter().find(|pair| pair.0 == cue).map(|pair| pair.1);
        assert!(line.is_some() || self.lines.is_empty(), "no line runs {cue:?}");
        line
    }
}

#[test]
fn only_code_between_the_whole_marks_is_kept() {
    let source = "// ANCHOR: a2\nno\n  // ANCHOR: a\r\n  one // é\r\n\r\n\
                  // ANCHOR_END: a2\n two\n// ANCHOR_END: a\nno";
    assert_eq!(Listing::new(source, "a", &[]).lines, [" one // é", "two"]);
}

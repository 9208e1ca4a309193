//! The worksheets and their key, as HTML that needs no other file.

use figures::escape;

const STYLE: &str = include_str!("page.css");

/// One student's pages, as HTML.
pub type Pages = Vec<String>;

/// It has a sheet for each student, or else one that they all get.
pub struct Set {
    pub title: String,
    pub style: String,
    /// These make the same set again, so only the key has them.
    pub options: String,
    /// How to read the key, as HTML.
    pub guide: String,
    pub sheets: Vec<Pages>,
    /// Each sheet's answers, with or without their working.
    pub answers: Vec<String>,
}

impl Set {
    /// Every page has the name and the number, as pages come apart.
    pub fn sheets_for(&self, names: &[String], is_two_sided: bool) -> String {
        let (mut html, title) =
            (self.start("Worksheets", "sheets"), escape(&self.title));
        for ((name, pages), number) in
            names.iter().zip(self.sheets.iter().cycle()).zip(1..)
        {
            // Browsers take no notice of `break-before: recto`.
            let back = (is_two_sided && pages.len() % 2 == 1)
                .then(|| "<p>More room for working.</p>".into());
            for page in pages.iter().chain(&back) {
                html += &format!(
                    "<section>\n<h1>{title} <small>sheet {number}</small></h1>\n\
                     <p class=\"name\">Name: <bdi>{}</bdi></p>\n{page}</section>\n",
                    escape(name)
                );
            }
        }
        html
    }

    pub fn key_for(&self, names: &[String]) -> String {
        let mut html = self.start("Answer key", "key");
        html += &format!(
            "<h1>Answers: {}</h1>\n<p><code>{}</code></p>\n{}\n",
            escape(&self.title),
            escape(&self.options),
            self.guide
        );
        for ((name, answers), number) in names.iter().zip(&self.answers).zip(1..) {
            let whose = match self.answers.len() < names.len() {
                true => "Every sheet".into(),
                false => format!("Sheet {number} <bdi>{}</bdi>", escape(name)),
            };
            html += &format!(
                "<section>\n<h2 class=\"whose\">{whose}</h2>\n{answers}</section>\n"
            );
        }
        html
    }

    fn start(&self, title: &str, kind: &str) -> String {
        format!(
            "<!DOCTYPE html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
             <title>{title}</title>\n<style>\n{STYLE}{}</style>\n<body class=\"{kind}\">\n",
            self.style
        )
    }
}

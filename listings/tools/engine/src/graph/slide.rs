//! A search as a file of its own, for a lecture.

use super::key;
use super::search::Report;
use figures::web::{FIGURE_STYLES, STEPPER_SCRIPTS, STEPPER_STYLES};
use figures::{escape, figure, widget};

/// The finished search. An error is a message for the reader.
pub fn svg(report: &Report) -> Result<String, String> {
    let board = report.board(None)?;
    let frames = report.frames(&board);
    let (numbers, arrows) =
        (key::numbers(report.search), key::arrows(report.search));
    Ok(frames[frames.len() - 1].picture.slide(
        &report.conclusion(),
        numbers,
        arrows,
    ))
}

/// Its stepper, as a page that needs no other file and no network.
pub fn html(report: &Report) -> Result<String, String> {
    let stepper = report.stepper(None)?;
    let (title, data) = (escape(&stepper.name), stepper.json());
    let still = figure(&report.conclusion(), stepper.still);
    Ok(format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n{FIGURE_STYLES}{STEPPER_STYLES}</style>\n\
         <main>\n<h1>{title}</h1>\n<figure>\n{}\n</figure>\n<p>{}</p>\n</main>\n\
         <script>\n{STEPPER_SCRIPTS}</script>\n</html>\n",
        widget::in_page("stepper", &still, &data),
        key::whole(report.search),
    ))
}

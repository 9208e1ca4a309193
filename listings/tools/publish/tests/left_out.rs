//! A page that is dropped from SUMMARY.md is forgiven. One that is lost is not.

mod common;

use pretty_assertions::assert_eq;
use publish::files;

/// Finishes a site that has only the page `a`, and gives that page or the complaint.
fn finish(other_source: &str, page: &str) -> Result<String, String> {
    let root = common::folder(&[
        ("book/addresses.txt", "a.html\nb.html top"),
        ("book/src/SUMMARY.md", ""),
        ("book/src/a.md", ""),
        (other_source, ""),
        ("site/a.html", page),
    ]);
    let site = root.path().join("site");
    publish::finish(root.path(), &site).map_err(|error| error.to_string())?;
    Ok(files::read(&site.join("a.html")).unwrap())
}

#[test]
fn a_link_to_a_dropped_page_keeps_its_words() {
    let page = r#"<a href="b.html#top" title="B">the <em>top</em></a>, <a href="a.html">A</a>, <a href="./b.html">B</a>"#;
    assert_eq!(
        finish("book/src/b.md", page).unwrap(),
        r#"the <em>top</em>, <a href="a.html">A</a>, B"#
    );
}

#[test]
fn a_broken_link_fails_beside_a_dropped_page() {
    assert_eq!(
        finish("book/src/b.md", r#"<a href="b.html">B</a><a href="c.html">C</a>"#)
            .unwrap_err(),
        "problems in the book:\na.html: `c.html` does not exist"
    );
}

#[test]
fn a_page_whose_file_is_gone_is_missed() {
    assert_eq!(
        finish("book/src/renamed.md", r#"<a href="b.html">B</a>"#).unwrap_err(),
        "problems in the book:\na.html: `b.html` does not exist\n\
         b.html: this released page is gone"
    );
}

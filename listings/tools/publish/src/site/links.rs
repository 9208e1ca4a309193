//! Finds the addresses in pages and style sheets.

use cssparser::{ParseError, Parser, ParserInput, Token};
use scraper::ElementRef;

pub struct Link {
    pub address: String,
    /// The browser fetches it without waiting for a click.
    pub loads: bool,
}

fn link(address: &str, loads: bool) -> Link {
    Link { address: address.trim().to_owned(), loads }
}

pub fn in_element(element: ElementRef) -> Vec<Link> {
    let name = element.value().name();
    let mut links = Vec::new();
    for (attribute, value) in element.value().attrs() {
        match (name, attribute) {
            // The 404 page names the top of the site, which is where it lies.
            ("base", "href")
                if value.starts_with('/') && !value.starts_with("//") => {}
            ("a" | "area", "href") => links.push(link(value, false)),
            (_, "href" | "src" | "poster") | ("object", "data") => {
                links.push(link(value, true));
            }
            (_, "srcset") => {
                let choices = value.split(',');
                let addresses = choices.filter_map(|c| c.split_whitespace().next());
                links.extend(addresses.map(|address| link(address, true)));
            }
            // SVG takes `url(#id)` in many attributes, not only in `style`.
            _ => links.extend(in_css(value)),
        }
    }
    if name == "style" {
        links.extend(element.text().flat_map(in_css));
    }
    links
}

/// Every `url(...)` and `@import "..."`.
pub fn in_css(css: &str) -> Vec<Link> {
    in_block(&mut Parser::new(&mut ParserInput::new(css)), false)
}

fn in_block(parser: &mut Parser, mut wants_address: bool) -> Vec<Link> {
    let mut links = Vec::new();
    while let Ok(token) = parser.next().cloned() {
        match &token {
            Token::UnquotedUrl(url) | Token::BadUrl(url) => {
                links.push(link(url, true))
            }
            Token::QuotedString(url) if wants_address => {
                links.push(link(url, true))
            }
            Token::Function(_)
            | Token::CurlyBracketBlock
            | Token::ParenthesisBlock
            | Token::SquareBracketBlock => {
                let is_url = matches!(&token, Token::Function(f) if f.eq_ignore_ascii_case("url"));
                let inner = parser.parse_nested_block(|inner| {
                    Ok::<_, ParseError<()>>(in_block(inner, is_url))
                });
                links.extend(inner.unwrap_or_default());
            }
            _ => {}
        }
        wants_address = token == Token::AtKeyword("import".into());
    }
    links
}

/// The scheme of an address such as `https://...` or `data:...`.
pub fn scheme(address: &str) -> Option<&str> {
    let (scheme, _) = address.split_once(':')?;
    let allowed = |c: char| c.is_ascii_alphanumeric() || "+-.".contains(c);
    scheme.chars().all(allowed).then_some(scheme)
}

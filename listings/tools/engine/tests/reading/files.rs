//! Files as students and their programs write them. Each stands for its kind.

use super::shown;
use engine::graph::read::{Choices, graph};
use pretty_assertions::assert_eq;
use std::fs;

/// A graph, or `?` and the flags of a question's answers, or `!` and a part of a refusal.
const EXPECTED: [(&str, &str); 45] = [
    ("arrow-lists.txt", "? --form edges, --form linked"),
    ("assignments.txt", "0,1,2,3 | 0-1 1-2"),
    ("blackboard.txt", "A,B,C | A-B=4 B-C=2"),
    ("cells-as-names.txt", "! an edge between two cells"),
    (
        "city-lists.txt",
        "Boston,Los Angeles,New York | New York-Boston New York-Los Angeles Boston-Los Angeles",
    ),
    ("comment-after-size.txt", "1,2,3,4,5 | 4-3 1-2 2-3 1-4"),
    ("csv-hash-row.csv", "#rustlang,#wasm,rust | rust-#rustlang #rustlang-#wasm"),
    ("csv-id-km.csv", "A,B,C | A-B=1 B-C=2 A-C=9"),
    ("csv-room.csv", "Hall,Room # 1,Room # 2 | Hall-Room # 1 Hall-Room # 2"),
    (
        "csv-thousands.csv",
        "! line 3: 2.000 may be a decimal or have a mark for thousands",
    ),
    ("csv-uv.csv", "A,B,C | A-B B-C"),
    ("dash-weight.txt", "A,B,C | A-B=4 B-C=2"),
    ("decimal-weights.txt", "A,B,C | A-B=0.5 B-C=1.25 A-C=2"),
    ("default-weight.dot", "a,b,c | a>b=5 b>c=5"),
    ("dict-of-pairs.txt", "A,B,C | A>B=4 A>C=1 C>B=2"),
    ("dimacs.col", "1,2,3 | 1-2 2-3"),
    ("dot-comma.dot", "a,b,c | a>b a>c"),
    ("dot-dir.dot", "a,b | a>b b>a"),
    (
        "dot-hyphen.dot",
        "! line 1: in DOT, a name with a hyphen needs quotation marks",
    ),
    ("dot-label-decimal.dot", "a,b,c | a>b=1.5 b>c=2.5 a>c=9.5"),
    ("failed-check.txt", "0,1,2 | 0>1=4 0>2=1 2>1=2"),
    ("fullstop.txt", "A,B,C | A>B B>C"),
    ("letters.txt", "A,B,C,D,E | A-B A-C B-D C-D D-E"),
    ("list-none.txt", "A,B,C | A>B A>C"),
    ("lists.txt", "A,B,C,D | A-B A-C B-D C-D"),
    ("matrix-labelled.txt", "A,B,C | A-B B-C"),
    ("matrix-ones.txt", "0,1,2 | 0-1"),
    ("neighbour-rows.csv", "1,2,3,4,6 | 1-2=3 2-4=5 3-6=7"),
    ("neighbour-rows.txt", "1,2,3,4,5 | 1-2 1-3 1-4 2-5 3-5 4-5"),
    ("neighbour-weight-pairs.txt", "1,2,3,4 | 1-2=7 1-3=9 2-3=1 3-4=5"),
    ("nfd.txt", "A,B,café | A-café café-B"),
    ("pairs.txt", "0,1,2,3 | 1-0 2-0 3-1 3-2"),
    ("repeated-key.txt", "! line 1: the key A stands twice"),
    ("scipy.mtx", "1,2 | 1>2=1"),
    ("size-or-edge.txt", "? --header, --no-header"),
    ("slashes.txt", "? --form comma-lists"),
    ("snap-short.txt", "! line 1: this announces 5 edges, but the rest has 2"),
    ("snap.txt", "1,2,3,4 | 4-3 1-2 2-3 1-4"),
    ("start-line.txt", "A,B,C | A-B B-C"),
    ("tasks.dot", "dry,fold,iron,wash | wash>dry dry>fold"),
    ("test-count.txt", "1,2,3,4,5 | 1-2 1-3 2-4 3-5"),
    ("towns.csv", "Bergen,Mo i Rana,Oslo | Oslo-Bergen Oslo-Mo i Rana"),
    ("type-directed.csv", "a,b,c | a>b=1 c>b=2"),
    ("weighted.txt", "1,2,3 | 1-2=7 2-3=4"),
    ("zero-based.txt", "0,1,2,3 | 0-1 0-2 1-3 2-3"),
];

fn text(name: &str) -> String {
    let folder = testkit::root().join("listings/tools/engine/tests/reading/files");
    fs::read_to_string(folder.join(name)).unwrap()
}

#[test]
fn each_file_is_read_or_asked_about_or_refused() {
    for (name, expected) in EXPECTED {
        let found = match graph(&text(name), &Choices::default()) {
            Ok(read) => shown(&read),
            Err(why) if why.options.is_empty() => {
                let part = expected
                    .strip_prefix("! ")
                    .filter(|it| why.message.contains(it));
                format!("! {}", part.unwrap_or(&why.message))
            }
            Err(why) => {
                format!(
                    "? {}",
                    Vec::from_iter(why.options.into_iter().map(|it| it.flags))
                        .join(", ")
                )
            }
        };
        assert_eq!(found, expected, "{name}");
    }
}

#[test]
fn a_form_that_is_named_takes_what_it_would_have_left() {
    let choices = Choices { form: Some("lists".into()), ..Choices::default() };
    let read = graph(&text("neighbour-rows.csv"), &choices).unwrap();
    assert_eq!(shown(&read), "1,2,3,4,5,6,7 | 1-2 1-3 2-4 2-5 3-6 3-7");
}

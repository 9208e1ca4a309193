//! Any graph, written in any form that can hold it, is read as that graph.

use engine::graph::read::{Choices, FORMS, graph};
use engine::graph::{NamedGraph, Weight};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;

/// Each is in its natural order.
const NAMES: [&[&str]; 5] = [
    &["0", "1", "2", "3", "4", "5"],
    &["1", "2", "3", "4", "5", "6"],
    &["A", "B", "C", "D", "E", "F"],
    &["Aue", "Évry", "Hof", "Moss", "Oslo", "Ulm"],
    &["Bad Ems", "Hof", "Los Angeles", "Mo i Rana", "New York", "Oslo"],
];

type Edge = (String, String, Option<Weight>);

fn names(graph: &NamedGraph) -> Vec<String> {
    (0..graph.list.vertices).map(|vertex| graph.name(vertex).into()).collect()
}

fn edges(graph: &NamedGraph) -> Vec<Edge> {
    let edge = |(index, &(a, b)): (usize, &(usize, usize))| {
        let weight = graph.weights.as_ref().map(|all| all[index]);
        (graph.name(a).into(), graph.name(b).into(), weight)
    };
    graph.list.edges.iter().enumerate().map(edge).collect()
}

/// What stays the same in whatever order a form lists the edges.
fn essence(graph: &NamedGraph) -> (Vec<String>, Vec<Edge>, bool) {
    let turn = |(a, b, weight): Edge| match graph.is_directed || a <= b {
        true => (a, b, weight),
        false => (b, a, weight),
    };
    let (mut names, mut edges) =
        (names(graph), Vec::from_iter(edges(graph).into_iter().map(turn)));
    names.sort();
    edges.sort();
    (names, edges, graph.is_directed)
}

/// `None` if the form has no way to write this graph.
fn write(form: &str, graph: &NamedGraph) -> Option<String> {
    let (names, edges) = (names(graph), edges(graph));
    let (count, has_weights) = (names.len(), graph.weights.is_some());
    let has_spaces = names.iter().any(|name| name.contains(' '));
    let quoted = |name: &str| {
        if name.contains(' ') { format!("\"{name}\"") } else { name.into() }
    };
    let after = |mark: &str, weight: &Option<Weight>| {
        weight.map(|it| format!("{mark}{it}")).unwrap_or_default()
    };
    let lone = names
        .iter()
        .filter(|name| edges.iter().all(|(a, b, _)| a != *name && b != *name));
    let lone = String::from_iter(lone.map(|name| format!("{}\n", quoted(name))));
    let lines = |line: &dyn Fn(&Edge) -> String| {
        String::from_iter(edges.iter().map(|it| line(it) + "\n"))
    };
    let list = |name: &String| {
        let forth =
            edges.iter().filter(|it| it.0 == *name).map(|it| (it.1.clone(), it.2));
        let back = edges.iter().filter(|it| it.1 == *name && !graph.is_directed);
        Vec::from_iter(forth.chain(back.map(|it| (it.0.clone(), it.2))))
    };
    let rows = |head: &dyn Fn(&str) -> String,
                item: &dyn Fn(&str, &Option<Weight>) -> String,
                mark,
                end| {
        String::from_iter(names.iter().map(|name| {
            let items = Vec::from_iter(
                list(name).iter().map(|(to, weight)| item(to, weight)),
            );
            format!("{}{}{end}\n", head(name), items.join(mark))
        }))
    };
    let pair = |to: &str, weight: &Option<Weight>| match weight {
        Some(weight) => format!("({}, {weight})", quoted(to)),
        None => quoted(to),
    };
    let matrix = |gap: &str| {
        String::from_iter(names.iter().map(|from| {
            let entry = |to: &String| match list(from).iter().find(|it| it.0 == *to)
            {
                Some((_, weight)) => weight.unwrap_or(Weight::ONE).to_string(),
                None => if to == from { "0" } else { gap }.into(),
            };
            format!(
                "{from}\t{}\n",
                Vec::from_iter(names.iter().map(entry)).join("\t")
            )
        }))
    };
    let has_gap =
        edges.len() * (2 - usize::from(graph.is_directed)) < count * (count - 1);
    let (kind, link) =
        if graph.is_directed { ("digraph", "->") } else { ("graph", "--") };
    Some(match form {
        "dot" => {
            let lines = lines(&|(a, b, it)| {
                format!(
                    "{} {link} {} [{}]",
                    quoted(a),
                    quoted(b),
                    after("label=", it)
                )
            });
            format!("{kind} {{\n{lines}{lone}}}")
        }
        "dimacs" if names[0] == "1" => {
            let (kind, letter) =
                if graph.is_directed { ("sp", "a") } else { ("edge", "e") };
            let lines =
                lines(&|(a, b, it)| format!("{letter} {a} {b}{}", after(" ", it)));
            format!("p {kind} {count} {}\n{lines}", edges.len())
        }
        "matrix-market" if names[0] == "1" => {
            let kind = if graph.is_directed { "general" } else { "symmetric" };
            let lines = lines(&|(a, b, it)| format!("{a} {b}{}", after(" ", it)));
            format!(
                "%%MatrixMarket matrix coordinate real {kind}\n{count} {count} {}\n{lines}",
                edges.len()
            )
        }
        "columns" => {
            let heading = if has_weights { "to,from,cost" } else { "to,from" };
            let lone =
                String::from_iter(lone.lines().map(|name| format!(",{name}\n")));
            format!(
                "{heading}\n{}{lone}",
                lines(&|(a, b, it)| format!("{b},{a}{}", after(",", it)))
            )
        }
        "matrix" => format!("\t{}\n{}", names.join("\t"), matrix("0")),
        "distances" if has_weights && has_gap => {
            format!("\t{}\n{}", names.join("\t"), matrix("999"))
        }
        "joined" if names[0] == "A" => {
            let lines = lines(&|(a, b, it)| format!("{a}{b}{}", after(" ", it)));
            format!("V = {{{}}}\n{lines}", names.join(", "))
        }
        "edges" => {
            lines(&|(a, b, it)| {
                format!("{} {}{}", quoted(a), quoted(b), after(" ", it))
            }) + &lone
        }
        "triples"
            if has_weights && lone.is_empty() && edges.len() > 1 && !has_spaces =>
        {
            lines(&|(a, b, it)| format!("{a}-{b}{}", after("-", it)))
        }
        "table" => {
            lines(&|(a, b, it)| format!("{a};{b}{}", after(";", it))) + &lone
        }
        "tuples" => {
            let edges = edges
                .iter()
                .map(|(a, b, it)| format!("({a}, {b}{})", after(", ", it)));
            format!(
                "V = {{{}}}\nE = {{{}}}",
                names.join(", "),
                Vec::from_iter(edges).join(", ")
            )
        }
        "lists" => rows(&|name| format!("{}: ", quoted(name)), &pair, " ", ""),
        "comma-lists" => rows(
            &|name| format!("{name}: "),
            &|to, it| format!("{to}{}", after(": ", it)),
            ", ",
            "",
        ),
        "pairs" if has_weights && names.iter().any(|name| list(name).len() > 1) => {
            rows(
                &|name| format!("{}\t", quoted(name)),
                &|to, it| quoted(to) + &after(",", it),
                " ",
                "",
            )
        }
        "linked" => rows(
            &|name| format!("{} -> ", quoted(name)),
            &|to, it| pair(to, it) + " -> ",
            "",
            "null",
        ),
        "dict" => format!(
            "{{\n{}}}",
            rows(&|name| format!("{}: [", quoted(name)), &pair, ", ", "],")
        ),
        "indexed" if names[0] == "0" => {
            format!("adj = [\n{}]", rows(&|_| "[".into(), &pair, ", ", "],"))
        }
        _ => return None,
    })
}

/// Every graph that some answers to the reader's questions lead to.
fn readings(text: &str, choices: &Choices) -> Vec<NamedGraph> {
    match graph(text, choices) {
        Ok(read) => vec![read],
        Err(why) => {
            why.options.iter().flat_map(|it| readings(text, &it.choices)).collect()
        }
    }
}

/// With no loop, and no two edges between one pair of vertices.
fn simple_graphs() -> impl Strategy<Value = NamedGraph> {
    let edges = prop::collection::vec((0..6usize, 0..6usize, 15..90i64), 1..9);
    (prop::sample::select(&NAMES[..]), 3..=6usize, edges, any::<bool>(), 0..3u32)
        .prop_map(|(names, count, edges, is_directed, weights)| {
            let mut made = NamedGraph::new(
                names[..count].iter().map(|it| it.to_string()).collect(),
                Vec::new(),
            );
            let mut all = Vec::new();
            for (a, step, weight) in edges {
                let (a, b) = (a % count, (a + 1 + step % (count - 1)) % count);
                if !made.list.edges.contains(&(a, b))
                    && !made.list.edges.contains(&(b, a))
                {
                    made.list.edges.push((a, b));
                    all.push(
                        Weight::new(weight, weights.saturating_sub(1)).normalize(),
                    );
                }
            }
            (made.is_directed, made.weights) =
                (is_directed, (weights > 0).then_some(all));
            made
        })
}

#[test]
fn each_form_has_an_example_that_it_reads_and_a_way_to_be_written() {
    for form in &FORMS {
        let named = Choices { form: Some(form.name.into()), ..Choices::default() };
        let read = graph(form.example, &named).unwrap();
        assert!(
            readings(form.example, &Choices::default()).contains(&read),
            "{}",
            form.name
        );
        assert!(write(form.name, &read).is_some(), "{}", form.name);
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 400,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn what_a_form_wrote_is_read_or_is_among_the_answers(made in simple_graphs()) {
        // Most forms have no way to say that a graph is directed, so the reader says it.
        let choices = Choices { directed: made.is_directed.then_some(true), ..Choices::default() };
        for form in &FORMS {
            let Some(text) = write(form.name, &made) else { continue };
            let found = Vec::from_iter(readings(&text, &choices).iter().map(essence));
            prop_assert!(
                found.contains(&essence(&made)),
                "{}:\n{text}\n{:?}", form.name, graph(&text, &choices).map(|it| super::shown(&it))
            );
        }
    }
}

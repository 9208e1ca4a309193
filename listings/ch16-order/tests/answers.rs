use ch16_order::components::strong_components;
use ch16_order::kahn::kahn;
use ch16_order::{one_way, topological_order, trace};
use maze::EdgeList;
use petgraph::algo::{is_cyclic_directed, tarjan_scc};
use petgraph::graph::DiGraph;
use pretty_assertions::assert_eq;
use std::collections::BTreeSet;
use testkit::{program, random};

fn peer(list: &EdgeList) -> DiGraph<(), (), usize> {
    let mut graph = DiGraph::default();
    for _ in 0..list.vertices {
        graph.add_node(());
    }
    graph.extend_with_edges(&list.edges);
    graph
}

fn assert_is_order(list: &EdgeList, order: &[usize]) {
    let mut sorted = order.to_vec();
    sorted.sort();
    assert_eq!(sorted, Vec::from_iter(0..list.vertices));
    let place = |vertex| order.iter().position(|&other| other == vertex);
    assert!(list.edges.iter().all(|&(from, to)| place(from) < place(to)));
}

fn assert_right(list: &EdgeList) {
    let graph = one_way(list);
    let result = topological_order(&graph);
    assert_eq!(result.is_err(), is_cyclic_directed(&peer(list)));
    match result {
        Ok(order) => {
            assert_is_order(list, &order);
            assert_is_order(list, &kahn(&graph).unwrap());
        }
        Err(cycle) => {
            assert_eq!(kahn(&graph), None);
            assert_eq!(BTreeSet::from_iter(&cycle).len(), cycle.len().max(1));
            for (place, &from) in cycle.iter().enumerate() {
                let to = cycle[(place + 1) % cycle.len()];
                assert!(list.edges.contains(&(from, to)));
            }
        }
    }
}

#[test]
fn both_searches_give_an_order_unless_there_is_a_cycle() {
    random::check(random::edge_lists(), |mut list| {
        assert_right(&list);
        // Most random graphs have a cycle. Rank the vertices to make one with none.
        let rank = |vertex: usize| (vertex % 3, vertex);
        list.edges.retain(|(from, to)| from != to);
        for (from, to) in &mut list.edges {
            if rank(*from) > rank(*to) {
                std::mem::swap(from, to);
            }
        }
        assert_right(&list);
    });
}

#[test]
fn the_components_are_petgraphs_and_in_order() {
    random::check(random::edge_lists(), |list| {
        let mut ours = strong_components(&one_way(&list));
        let place = |vertex| ours.iter().position(|part| part.contains(&vertex));
        assert!(list.edges.iter().all(|&(from, to)| place(from) <= place(to)));

        let mut theirs: Vec<Vec<usize>> = tarjan_scc(&peer(&list))
            .iter()
            .map(|part| part.iter().map(|node| node.index()).collect())
            .collect();
        for parts in [&mut ours, &mut theirs] {
            parts.iter_mut().for_each(|part| part.sort());
            parts.sort();
        }
        assert_eq!(ours, theirs);
    });
}

#[test]
fn kahns_trace_queues_the_tasks_in_the_order_that_they_are_done() {
    random::check(random::edge_lists(), |list| {
        let lines = trace::kahn(&one_way(&list));
        let (mut done, mut joined, mut stuck) = (Vec::new(), Vec::new(), 0);
        for line in &lines[1..] {
            let mut words = line.split_whitespace();
            match words.next().unwrap() {
                "Still" => stuck = words.by_ref().count() - 1,
                "-" => {}
                task => done.push(task),
            }
            joined.extend(words);
        }
        assert_eq!(done, joined);
        assert_eq!(done.len() + stuck, list.vertices);
        assert_eq!(stuck > 0, is_cyclic_directed(&peer(&list)));
    });
}

#[test]
fn a_loop_is_a_cycle_and_a_doubled_edge_is_not() {
    assert_eq!(program!().answer("1 1\n1 1\n"), "IMPOSSIBLE\n");
    assert_eq!(program!().answer("2 2\n2 1\n2 1\n"), "2 1\n");
}

#[test]
fn options_that_make_no_sense_are_refused() {
    assert!(
        program!()
            .refusal("--kahn --components")
            .contains("doesn't go with --components")
    );
    assert!(
        program!()
            .refusal("--mistake preorder --trace")
            .contains("doesn't go with --trace")
    );
    assert!(program!().refusal("--mistake other").contains("no mistake other"));
}

/// What the program prints with a main stack of 1 MB, as it has on Windows.
fn on_a_small_stack(option: &str, input: &str) -> Vec<u8> {
    let file = concat!(env!("CARGO_TARGET_TMPDIR"), "/ch16-chain.txt");
    std::fs::write(file, input).unwrap();
    let mut command = program!().command("");
    if cfg!(unix) {
        let program = command.get_program().to_owned();
        command = std::process::Command::new("sh");
        command.args(["-c", "ulimit -s 1024 && exec \"$0\" \"$@\""]).arg(program);
    }
    command.arg(file).args(option.split_whitespace()).output().unwrap().stdout
}

#[test]
fn the_program_survives_a_chain_of_a_million() {
    let n = 1_000_000;
    let chain: String = (1..n).map(|a| format!("{a} {}\n", a + 1)).collect();
    let order = Vec::from_iter((1..=n).map(|a| a.to_string())).join(" ");
    let answer = on_a_small_stack("", &format!("{n} {}\n{chain}", n - 1));
    assert!(answer == format!("{order}\n").as_bytes());

    let ring =
        on_a_small_stack("--components", &format!("{n} {n}\n{chain}{n} 1\n"));
    assert!(ring == format!("1\n{order}\n").as_bytes());
}

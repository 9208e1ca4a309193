use ch15_graphs::two_way;
use ch17_weak_points::carve::carve;
use ch17_weak_points::rescue::{between, cell_of, graph_of, vertex_of};
use ch17_weak_points::{
    bridges, cut_vertices, deep, search, search_from, skip_parent,
};
use maze::generate::Dice;
use maze::{Cell, EdgeList, Maze, Table, Trip};
use pretty_assertions::assert_eq;
use testkit::{oracle, program, random};

type Edge = (usize, usize);

/// Counts by merging labels, so that it shares nothing with a search.
fn components(vertices: usize, edges: impl Iterator<Item = Edge>) -> usize {
    let mut labels = Vec::from_iter(0..vertices);
    for (a, b) in edges {
        let (old, new) = (labels[a], labels[b]);
        labels
            .iter_mut()
            .filter(|label| **label == old)
            .for_each(|label| *label = new);
    }
    (0..vertices).filter(|&vertex| labels[vertex] == vertex).count()
}

fn sorted(edges: impl IntoIterator<Item = Edge>) -> Vec<Edge> {
    let mut edges =
        Vec::from_iter(edges.into_iter().map(|(a, b)| (a.min(b), a.max(b))));
    edges.sort();
    edges
}

#[test]
fn removing_a_bridge_and_no_other_edge_adds_a_component() {
    random::check(random::edge_lists(), |list| {
        let EdgeList { vertices, edges } = &list;
        let before = components(*vertices, edges.iter().copied());
        let splits = |&gone: &usize| {
            let rest = (0..edges.len()).filter(|&n| n != gone).map(|n| edges[n]);
            components(*vertices, rest) > before
        };
        let expected = sorted((0..edges.len()).filter(splits).map(|n| edges[n]));
        assert_eq!(sorted(bridges(&search(&two_way(&list)))), expected);
    });
}

#[test]
fn removing_a_cut_vertex_and_no_other_adds_a_component() {
    random::check(random::edge_lists(), |list| {
        let EdgeList { vertices, edges } = &list;
        let before = components(*vertices, edges.iter().copied());
        let splits = |&gone: &usize| {
            let rest =
                edges.iter().copied().filter(|&(a, b)| a != gone && b != gone);
            // The vertex itself stays behind as a component of one.
            components(*vertices, rest) - 1 > before
        };
        let expected = Vec::from_iter((0..*vertices).filter(splits));
        assert_eq!(cut_vertices(&search(&two_way(&list))), expected);
    });
}

#[test]
fn a_cell_is_between_if_walling_it_up_parts_the_friends() {
    random::check(random::trips(7), |Trip { maze, start, goal }| {
        let joined = |maze: &Maze| oracle::distances(maze, start)[goal].is_some();
        let parts = |&cell: &Cell| {
            let mut fallen = maze.clone();
            fallen.open[cell] = false;
            cell != start && cell != goal && !joined(&fallen)
        };
        let expected =
            joined(&maze).then(|| Vec::from_iter(maze.open_cells().filter(parts)));
        let ends = [start, goal].map(|end| vertex_of(&maze, end));
        let found = between(&graph_of(&maze), ends[0], ends[1]).map(|mut found| {
            found.sort();
            Vec::from_iter(found.into_iter().map(|vertex| cell_of(&maze, vertex)))
        });
        assert_eq!(found, expected);
    });
}

#[test]
fn a_carved_maze_is_a_tree_and_each_wall_hides_a_back_edge() {
    for seed in 0..20 {
        let (mut maze, root) =
            (Maze { open: Table::filled(7, 9, false) }, Cell::new(0, 0));
        carve(&mut maze, root, &mut Dice::new(seed), &mut Vec::new());
        assert_eq!(oracle::rooms(&maze), 1);
        let tree = search(&graph_of(&maze));
        assert_eq!(bridges(&tree).len(), maze.open_cells().count() - 1);

        let is_above = |a: Cell, b: Cell| {
            std::iter::successors(Some(vertex_of(&maze, b)), |&v| tree.parent[v])
                .any(|vertex| vertex == vertex_of(&maze, a))
        };
        let chambers = || maze.cells().filter(|c| c.row % 2 == 0 && c.col % 2 == 0);
        for (a, b) in chambers().flat_map(|a| chambers().map(move |b| (a, b))) {
            if a.row.abs_diff(b.row) + a.col.abs_diff(b.col) == 2 {
                assert!(is_above(a, b) || is_above(b, a), "{a} and {b}");
            }
        }
    }
}

#[test]
fn the_mistake_needs_a_doubled_edge() {
    random::check(random::edge_lists(), |mut list| {
        list.edges = sorted(list.edges);
        list.edges.dedup();
        let graph = two_way(&list);
        assert_eq!(skip_parent::search(&graph).low, search(&graph).low);
    });
}

#[test]
fn a_stack_of_our_own_makes_the_same_tree() {
    random::check(random::edge_lists(), |list| {
        let [looped, recursive] = [deep::search, search].map(|search| {
            let tree = search(&two_way(&list));
            (tree.parent, tree.entry, tree.low)
        });
        assert_eq!(looped, recursive);
    });
}

#[test]
fn a_graph_with_no_weak_point_prints_zero() {
    assert_eq!(program!().answer("1 1\n1 1\n"), "0\n");
    assert_eq!(program!().run("--vertices", "2 1\n1 2\n").stdout, b"0\n\n");
}

#[test]
fn the_program_survives_a_chain_of_a_million() {
    let edges: String =
        (1..1_000_000).map(|n| format!("{n} {}\n", n + 1)).collect();
    let answer = program!().answer(&format!("1000000 999999\n{edges}"));
    assert!(answer == format!("999999\n{edges}"));
}

#[test]
fn the_first_root_changes_no_weak_point() {
    random::check(random::edge_lists(), |list| {
        let graph = two_way(&list);
        let usual = search(&graph);
        for first in 0..graph.len() {
            let tree = search_from(&graph, first);
            assert_eq!(tree.entry[first], Some(1));
            assert_eq!(sorted(bridges(&tree)), sorted(bridges(&usual)));
            assert_eq!(cut_vertices(&tree), cut_vertices(&usual));
        }
    });
}

#[test]
fn the_program_reads_a_cave() {
    let printed = |options, cave| {
        String::from_utf8(program!().run(options, cave).stdout).unwrap()
    };
    let corridor = "1 4\n0 0 0 0\n1 1 1 3";
    assert_eq!(printed("--cave", corridor), "1\n(1,2)\n");
    assert_eq!(printed("--cave --vertices", corridor), "2\n(1,2) (1,3)\n");
    assert_eq!(printed("--cave --trace", corridor).matches("Bridge").count(), 3);
    assert_eq!(printed("--cave", "1 3\n0 1 0\n1 1 1 3"), "No Way!\n");
    assert!(
        program!().refusal("--cave --from 1").contains("doesn't go with --from")
    );
}

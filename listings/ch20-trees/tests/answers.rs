//! Compares the searches with petgraph and pathfinding.

use ch01_breadth_first::graph::from_edges;
use ch20_trees::linked::deep_copy;
use ch20_trees::report::{self, Moment};
use ch20_trees::{Tree, diameter, height, levels, orders, read, to_graph};
use pathfinding::prelude::{bfs_reach, dijkstra_all};
use petgraph::graph::DiGraph;
use petgraph::visit::{DfsEvent, depth_first_search};
use pretty_assertions::assert_eq;
use proptest::prelude::*;
use std::collections::HashMap;
use std::rc::Rc;
use testkit::{program, random};

/// A binary search tree, so that its inorder is known: 0, 1, 2 and so on.
#[derive(Debug)]
struct Sorted {
    root: usize,
    children: Vec<[Option<usize>; 2]>,
}

impl Sorted {
    fn new(keys: Vec<usize>) -> Sorted {
        let mut children = vec![[None; 2]; keys.len()];
        for &key in &keys[1..] {
            let mut at = keys[0];
            while at != key {
                at = *children[at][usize::from(key > at)].get_or_insert(key);
            }
        }
        Sorted { root: keys[0], children }
    }

    fn below(&self, key: usize) -> Vec<usize> {
        self.children[key].into_iter().flatten().collect()
    }

    fn level_order(&self) -> Vec<usize> {
        bfs_reach(self.root, |&key| self.below(key)).collect()
    }

    fn edges(&self) -> Vec<(usize, usize)> {
        let down = |key| self.below(key).into_iter().map(move |child| (key, child));
        self.level_order().into_iter().flat_map(down).collect()
    }

    fn text(&self) -> String {
        let places =
            self.level_order().into_iter().flat_map(|key| self.children[key]);
        let word = |place: Option<usize>| {
            place.map_or(",null".into(), |k| format!(",{k}"))
        };
        format!("[{}{}]", self.root, String::from_iter(places.map(word)))
    }
}

fn for_random_trees(test: impl Fn(&Sorted, &Tree)) {
    let keys =
        (1..=15_usize).prop_flat_map(|n| Just(Vec::from_iter(0..n)).prop_shuffle());
    random::check(keys.prop_map(Sorted::new), |sorted| {
        test(&sorted, &read::tree(&sorted.text()).unwrap());
    });
}

fn keys(tree: &Tree, nodes: &[usize]) -> Vec<usize> {
    nodes.iter().map(|&node| tree[node].name.parse().unwrap()).collect()
}

#[test]
fn the_orders_and_their_moments_match_petgraph() {
    for_random_trees(|sorted, tree| {
        // petgraph tries the newest edge first.
        let mut graph =
            DiGraph::<(), (), usize>::from_edges(sorted.edges().iter().rev());
        // A lone root is on no edge.
        graph.add_node(());
        let mut events = Vec::new();
        depth_first_search(&graph, [sorted.root.into()], |event| match event {
            DfsEvent::Discover(key, _) => {
                events.push((Moment::Preorder, key.index()))
            }
            DfsEvent::Finish(key, _) => {
                events.push((Moment::Postorder, key.index()))
            }
            _ => {}
        });
        let at = |moment| {
            Vec::from_iter(events.iter().filter(|e| e.0 == moment).map(|e| e.1))
        };
        let orders = orders(tree, 0);
        assert_eq!(keys(tree, &orders.preorder), at(Moment::Preorder));
        assert_eq!(keys(tree, &orders.postorder), at(Moment::Postorder));
        assert_eq!(keys(tree, &orders.inorder), Vec::from_iter(0..tree.len()));

        let mut moments = report::moments(&orders);
        assert_eq!(moments.len(), 3 * tree.len());
        moments.retain(|(moment, _)| *moment != Moment::Inorder);
        let named =
            moments.iter().map(|&(moment, node)| (moment, keys(tree, &[node])[0]));
        assert_eq!(Vec::from_iter(named), events);
    });
}

#[test]
fn levels_height_and_diameter_match_pathfinding() {
    for_random_trees(|sorted, tree| {
        let graph = from_edges(tree.len(), &sorted.edges());
        let distances = |start| {
            let found = dijkstra_all(&start, |&key: &usize| {
                graph[key].iter().map(|&next| (next, 1))
            });
            Vec::from_iter(
                (0..graph.len()).map(|key| found.get(&key).map_or(0, |way| way.1)),
            )
        };
        let (depth, order) = (distances(sorted.root), sorted.level_order());
        let rows = Vec::from_iter(order.chunk_by(|&a, &b| depth[a] == depth[b]));
        assert_eq!(
            Vec::from_iter(levels(tree, 0).iter().map(|row| keys(tree, row))),
            rows
        );
        assert_eq!(Some(height(tree, 0)), depth.into_iter().max());
        let longest = (0..graph.len()).flat_map(distances).max();
        assert_eq!(Some(diameter(&to_graph(tree))), longest);
    });
}

#[test]
fn two_searches_can_fail_on_a_graph_with_a_cycle() {
    // A square with one diagonal, in which 1 and 3 are two edges apart.
    assert_eq!(
        diameter(&from_edges(4, &[(0, 1), (1, 2), (2, 3), (3, 0), (0, 2)])),
        1
    );
}

#[test]
fn a_copy_has_the_same_edges_and_shares_no_node() {
    random::check(random::graphs(), |graph| {
        let name = |vertex| ["even", "odd"][vertex % 2];
        let old = report::link(&graph, name);
        let mut copies = HashMap::from([(0, deep_copy(&old[0]))]);
        for vertex in bfs_reach(0, |&vertex| graph[vertex].clone()) {
            let copy = Rc::clone(&copies[&vertex]);
            let others = old.iter().chain(copies.values());
            assert_eq!(others.filter(|other| Rc::ptr_eq(other, &copy)).count(), 1);
            assert_eq!(copy.borrow().name, name(vertex));
            assert_eq!(copy.borrow().neighbours.len(), graph[vertex].len());
            for (&next, link) in graph[vertex].iter().zip(&copy.borrow().neighbours)
            {
                assert!(Rc::ptr_eq(
                    link,
                    copies.entry(next).or_insert(Rc::clone(link))
                ));
            }
        }
    });
}

fn chain(nodes: usize) -> String {
    format!("[{}]", "x,null,".repeat(nodes))
}

#[test]
fn a_deep_tree_overflows_no_stack() {
    assert!(program!().answer(&chain(200_000)).ends_with("height:    199999\n"));
}

#[test]
fn a_tree_is_read_as_people_type_it() {
    let clean = program!().answer("[A,B,C,null,D]");
    for text in [
        "\u{feff}root = [A, B, C, null, D\u{a0}]\r\n",
        "['A', 'B', 'C', None, 'D', None, None]",
        "[\n  \"A\",\n  \"B\", \"C\",\n  NULL, \"D\",\n]\n",
    ] {
        assert_eq!(program!().answer(text), clean, "{text}");
    }
    for text in ["[]", "[ ]", "[null]"] {
        assert_eq!(program!().answer(text), "The tree is empty.\n");
    }
}

#[test]
fn a_refusal_gives_the_line_and_the_cause() {
    for (text, start) in [
        ("", "line 1: write the tree in brackets"),
        ("\n[A,B", "line 2: the [ has no ]"),
        ("[[A],[B,C]]", "line 1: give one list"),
        ("[A,,é]", "line 1: a name is missing"),
        ("[A B C]", "line 1: put one name"),
        ("[A,null,null,\r\nB]", "line 2: B has no parent"),
        ("[null,A]", "line 1: A has no parent"),
    ] {
        let message = read::tree(text).err().unwrap();
        assert!(message.starts_with(start), "{message}");
    }
}

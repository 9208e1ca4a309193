use ch01_breadth_first::breadth_first;
use ch20_trees::{Tree, farthest, levels, report, to_graph};
use engine::steppers::in_page;
use engine::trees;
use figures::{Picture, Role, figure};
use proptest::prelude::*;

testkit::snapshots![tree, stepper, level, two_searches];

fn sample() -> Tree {
    trees::read(mazes::TREE).unwrap()
}

fn tree() -> String {
    figure(
        "A has the children B and C, and B has D and E. D has a left child, F, \
         which has a right child, H. E has a right child, G, which has a left child, I.",
        [Picture::new(&trees::board(&sample())).panel("")],
    )
}

fn stepper() -> String {
    in_page(
        "tree-orders-stepper",
        "The calls for A and B are on the stack. So far the preorder is A B D F H, \
         the inorder is F H D B, and the postorder is H F D.",
    )
}

fn level() -> String {
    let tree = sample();
    let (board, levels) = (trees::board(&tree), levels(&tree, 0));
    let panels = [1, 2].map(|waiting| {
        let mut picture = Picture::new(&board);
        for node in levels[..waiting].concat() {
            picture.set(node, Role::Expanded);
        }
        picture.strip.title = "Queue, front first".into();
        for &node in &levels[waiting] {
            picture.set(node, Role::Frontier);
            let item = figures::Item::new(Role::Frontier, &tree[node].name);
            picture.strip.items.push(item);
        }
        picture.panel(&format!("Before level {waiting}"))
    });
    figure(
        "Before level 1, the queue holds B and C. Before level 2, D and E.",
        panels,
    )
}

fn two_searches() -> String {
    let tree = sample();
    let (board, graph) = (trees::board(&tree), to_graph(&tree));
    let panels = [0, farthest(&graph, 0).0].map(|start| {
        let mut picture = Picture::new(&board);
        for (node, steps) in
            breadth_first(&graph, start).distance.iter().enumerate()
        {
            picture.set(node, Role::Expanded);
            picture.label(node, steps.unwrap());
        }
        let end = farthest(&graph, start).0;
        let path =
            pathfinding::prelude::bfs(&start, |&n| graph[n].clone(), |&n| n == end);
        // Arrowheads would cover the numbers.
        path.unwrap().into_iter().for_each(|node| picture.set(node, Role::Path));
        picture.panel(&format!("From {}", tree[start].name))
    });
    figure(
        "From A, the farthest nodes are H and I, at distance 4. From I, the farthest \
         is H, at distance 6, by way of G, E, B, D and F.",
        panels,
    )
}

/// The list of a tree of up to 15 nodes. `places` says which children exist.
fn list(places: Vec<bool>) -> String {
    let (mut text, mut nodes) = ("[0".to_string(), 1);
    for (place, is_taken) in places.into_iter().enumerate() {
        if place == 2 * nodes || nodes == 15 {
            break;
        }
        text += &if is_taken { format!(",{nodes}") } else { ",null".into() };
        nodes += usize::from(is_taken);
    }
    text + "]"
}

#[test]
fn the_stepper_ends_with_the_three_lists() {
    let places = prop::collection::vec(prop::bool::weighted(0.7), 0..30);
    testkit::random::check(places.prop_map(list), |text| {
        let tree = trees::read(&text).unwrap();
        let board = trees::board(&tree);
        let frames = trees::frames(&tree, &board);
        let table = &frames[frames.len() - 1].picture.table;
        for (row, line) in table[1..].iter().zip(report::summary(&tree)) {
            assert_eq!(format!("{:11}{}", format!("{}:", row[0]), row[1]), line);
        }
        engine::steppers::make("tree-orders-stepper", &text).unwrap();
    });
    let chain = format!("[{}]", "x,null,".repeat(16));
    for (text, cause) in [("[]", "no nodes"), ("[Alice]", "Alice"), (&chain, "16")]
    {
        assert!(trees::read(text).err().unwrap().contains(cause));
    }
}

//! The mistake `low-against-low`: this test is wrong on purpose.

use crate::Tree;

pub fn bridges(tree: &Tree) -> Vec<(usize, usize)> {
    let mut found = Vec::new();
    for child in 0..tree.parent.len() {
        let Some(parent) = tree.parent[child] else { continue };
        // ANCHOR: mistake
        // Wrong: the parent's entry time belongs on the right.
        if tree.low[child] > tree.low[parent] {
            found.push((parent, child));
        }
        // ANCHOR_END: mistake
    }
    found
}

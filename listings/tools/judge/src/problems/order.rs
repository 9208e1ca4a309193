use crate::cases::graph::order::{Sorter, sorted};
use crate::cases::graph::{self, Graph, suite};
use crate::cases::{Feature, Model, Problem};
use crate::explaining::mistakes::graphs;
use crate::explaining::{Explained, Mistakes};

pub struct Order;

impl Problem for Order {
    type Case = Graph;
    const NAME: &str = "order";
    const STATEMENT: &str = "order (chapter 16)
  Read route's input, but n may be 1, and a b means that a must come before b.
  Print all the vertices in any order that keeps to that. Or print IMPOSSIBLE";
    const NO_ANSWER: &str = graph::IMPOSSIBLE;
    const STARTS_WITH_A_COUNT: bool = false;
    const MINUS_ONE_MEANS_NO_ANSWER: bool = true;

    fn cases(&self) -> Vec<Graph> {
        suite::graphs()
    }

    fn input(&self, graph: &Graph) -> String {
        graph.input()
    }

    fn expected(&self, graph: &Graph) -> String {
        sorted(graph).map_or(Self::NO_ANSWER.into(), |order| graph::line(&order))
    }

    fn accepts(&self, graph: &Graph, output: &str) -> bool {
        Sorter::new(graph).could_print(&graph::strictly(output))
    }

    fn features(&self) -> Vec<Feature<Graph>> {
        let mut features = graph::features();
        features.push(Feature::when(|g| sorted(g).is_none(), "there is a cycle"));
        features
    }
}

impl Explained for Order {
    const IF_TOO_DEEP: &str = graphs::RAISE_THE_LIMIT;

    fn mistakes(&self) -> Mistakes<Self> {
        Mistakes::new(Sorter::new, graphs::of_an_order())
            .probing(graphs::revisits(), graphs::shows_revisits)
    }
}

use crate::cases::graph::bridges::BridgeFinder;
use crate::cases::graph::{self, Graph, suite};
use crate::cases::{Feature, Model, Problem};
use crate::explaining::mistakes::graphs;
use crate::explaining::{Explained, Mistakes};

pub struct Bridges;

impl Problem for Bridges {
    type Case = Graph;
    const NAME: &str = "bridges";
    const STATEMENT: &str = "bridges (chapter 17)
  Read route's input, but n may be 1. The graph may have several components.
  Print the number of bridges, and then each as a line a b, in any order.";

    fn cases(&self) -> Vec<Graph> {
        suite::graphs()
    }

    fn input(&self, graph: &Graph) -> String {
        graph.input()
    }

    fn expected(&self, graph: &Graph) -> String {
        let bridges = BridgeFinder::new(graph).bridges();
        let lines =
            bridges.iter().map(|bridge| format!("\n{}", graph::line(bridge)));
        bridges.len().to_string() + &String::from_iter(lines)
    }

    fn accepts(&self, graph: &Graph, output: &str) -> bool {
        BridgeFinder::new(graph).could_print(&graph::strictly(output))
    }

    fn features(&self) -> Vec<Feature<Graph>> {
        let mut features = graph::features();
        features.push(Feature::when(
            |graph| BridgeFinder::new(graph).bridges().len() < graph.edges.len(),
            "there is a cycle",
        ));
        features
    }
}

impl Explained for Bridges {
    const IF_TOO_DEEP: &str = graphs::RAISE_THE_LIMIT;

    fn mistakes(&self) -> Mistakes<Self> {
        Mistakes::new(BridgeFinder::new, graphs::of_bridges())
            .probing(graphs::revisits(), graphs::shows_revisits)
            .or_else(graphs::no_bridges(), graphs::shows_no_bridges)
    }
}

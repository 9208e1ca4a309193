use crate::cases::graph::route::{Router, shortest};
use crate::cases::graph::{self, Graph, suite};
use crate::cases::{Feature, Model, Problem};
use crate::explaining::mistakes::graphs;
use crate::explaining::{Explained, Mistakes};

pub struct Route;

impl Problem for Route {
    type Case = Graph;
    const NAME: &str = "route";
    const STATEMENT: &str = "route (chapter 15)
  Read n m: 2 to 50,000 vertices, and 0 to 100,000 edges. Then m lines a b,
  each an edge that goes both ways, counted from 1. An edge may be doubled, or
  a loop. Print the number of vertices on a shortest route from 1 to n, and on
  a second line any such route. Or print IMPOSSIBLE";
    const NO_ANSWER: &str = graph::IMPOSSIBLE;
    const MINUS_ONE_MEANS_NO_ANSWER: bool = true;

    fn cases(&self) -> Vec<Graph> {
        suite::graphs()
    }

    fn allows(&self, graph: &Graph) -> bool {
        graph.vertices >= 2
    }

    fn input(&self, graph: &Graph) -> String {
        graph.input()
    }

    fn expected(&self, graph: &Graph) -> String {
        let written =
            |route: Vec<_>| format!("{}\n{}", route.len(), graph::line(&route));
        shortest(graph).map_or(Self::NO_ANSWER.into(), written)
    }

    fn accepts(&self, graph: &Graph, output: &str) -> bool {
        Router::new(graph).could_print(&graph::strictly(output))
    }

    fn is_valid(&self, graph: &Graph, output: &str) -> bool {
        let router = Router { takes_any_route: true, ..Router::new(graph) };
        router.distance().is_some() && router.could_print(&graph::strictly(output))
    }

    fn features(&self) -> Vec<Feature<Graph>> {
        graph::features()
    }
}

impl Explained for Route {
    fn mistakes(&self) -> Mistakes<Self> {
        Mistakes::new(Router::new, graphs::of_a_route())
            .probing(graphs::revisits(), graphs::shows_revisits)
    }
}

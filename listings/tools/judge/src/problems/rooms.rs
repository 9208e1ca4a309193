use crate::cases::grid::ground::Ground;
use crate::cases::grid::{self, kinds};
use crate::cases::level::Level;
use crate::cases::{Feature, Problem};
use crate::explaining::guess::Catalogue;
use crate::explaining::mistakes::{ends, looping, moves, tables};
use crate::explaining::{Explained, Mistakes, probes};
use maze::generate::{Dice, perfect, snake};
use maze::{Maze, read, write};

pub struct Rooms;

fn catalogue() -> Catalogue<Ground> {
    vec![
        vec![ends::swapped_size()],
        // A fill that goes neither down nor right paints nothing that the scan hasn't passed.
        moves::missing_direction(|lost| lost != 0b0011),
        moves::diagonal_moves(),
        moves::steps_add_up(),
        moves::fill_out_of_bounds(),
        moves::fill_wraps(),
        moves::tight_bounds(),
        tables::shares_rows(),
    ]
}

fn room_sizes(maze: &Maze) -> Vec<usize> {
    Ground::new(maze).room_sizes()
}

impl Problem for Rooms {
    type Case = Maze;
    const NAME: &str = "rooms";
    const STATEMENT: &str = "rooms (chapter 6)
  Read N M, each from 1 to 100. Then N rows of M characters: # wall, . floor.
  Print the number of rooms: floor joined up, down, left or right.";

    fn cases(&self) -> Vec<Maze> {
        let dice = &mut Dice::new(1);
        let tiny = ". # .. ./. .#. ./#/. .#/#. #./.# #./.. ../.. .#./... ##./.## ###/#.#/###";
        let mut cases = Vec::from_iter(
            tiny.split(' ').map(|picture| Level::drawn(picture).maze),
        );
        cases.extend([
            read::rooms(mazes::ROOMS).expect("the sample is valid"),
            Maze::without_walls(24, 24),
            Maze::without_walls(100, 100),
            snake(100, 100),
            kinds::staircase(100),
            kinds::forking((1, 1)).maze,
            perfect(99, 61, 1),
            kinds::from_fn(100, 100, |row, col| (row + col) % 2 == 0),
        ]);
        let sizes = [(1, 100), (100, 1), (37, 100), (100, 37), (100, 100)];
        cases.extend(sizes.map(|(rows, cols)| kinds::random(rows, cols, 40, dice)));
        cases.push(kinds::random(100, 100, 20, dice));

        for kind in 0..180 {
            let rows = 2 + dice.below(6);
            let cols = if kind % 2 == 0 { rows } else { 1 + dice.below(8) };
            let maze = kinds::random(rows, cols, 25 + dice.below(35), dice);
            cases.push(if kind % 3 == 0 {
                kinds::with_border(&maze)
            } else {
                maze
            });
        }
        for walls in [10, 20, 30, 40, 50, 60] {
            cases.push(kinds::random(
                13 + dice.below(40),
                13 + dice.below(40),
                walls,
                dice,
            ));
        }
        cases
    }

    fn input(&self, maze: &Maze) -> String {
        write::rooms(maze)
    }

    fn expected(&self, maze: &Maze) -> String {
        room_sizes(maze).len().to_string()
    }

    fn features(&self) -> Vec<Feature<Maze>> {
        let mut features = grid::plan_features();
        features.extend([
            Feature::over(
                1,
                |maze| room_sizes(maze).len(),
                "the number of rooms is more than {}",
            ),
            Feature::when(
                |maze| room_sizes(maze).contains(&1),
                "some room is a single cell",
            ),
            Feature::when(
                |maze| room_sizes(maze).iter().any(|&size| size > 1),
                "some room has more than one cell",
            ),
        ]);
        features
    }
}

impl Explained for Rooms {
    const IF_TOO_DEEP: &str = "Keep the waiting cells in a stack of your own, as in \
                               \"A fill that survives\" in chapter 6.";

    fn mistakes(&self) -> Mistakes<Self> {
        Mistakes::new(Ground::new, catalogue())
            .probing(looping::revisits(), probes::fill_revisits)
    }
}

use crate::cases::grid::kinds;
use crate::cases::level::mud::{MUD, Wader, lowest};
use crate::cases::level::{self, Level};
use crate::cases::{Feature, Problem};
use crate::explaining::mistakes::levels;
use crate::explaining::{Explained, Mistakes};
use maze::generate::Dice;
use maze::{Cell, write};

pub struct Mud;

impl Problem for Mud {
    type Case = Level;
    const NAME: &str = "mud";
    const STATEMENT: &str = "mud (chapter 13)
  Read maze's input, in which ~ is mud. A step out of mud costs 5, and any other
  step 1. Print the lowest cost from S to G, or No Way!";
    const MINUS_ONE_MEANS_NO_ANSWER: bool = true;

    fn cases(&self) -> Vec<Level> {
        let dice = &mut Dice::new(1);
        let tiny = "SG S#G S~G G/~/S G~~S S~G/... S~/.G S./~G ~G/S. S~G/.#./... S~G/.#./.#./... \
                    S~..G/...## S~.~G/.###./.....";
        let mut cases = Vec::from_iter(tiny.split_whitespace().map(Level::drawn));
        let corridor = kinds::to_farthest(kinds::staircase(100), Cell::new(0, 0));
        let ends = [(corridor.start, b'S'), (corridor.goal, b'G')];
        cases.push(Level::furnished(&corridor.maze, b"~", b"", dice).with(&ends));
        let mut random = |rows, cols, walls, ground: &[u8]| {
            Level::furnished(
                &kinds::random(rows, cols, walls, dice),
                ground,
                b"SG",
                dice,
            )
        };
        let large = [
            (100, 100, 0),
            (100, 100, 15),
            (100, 100, 45),
            (37, 100, 10),
            (100, 37, 25),
        ];
        cases.extend(
            large.map(|(rows, cols, walls)| random(rows, cols, walls, b"..~")),
        );
        cases.extend([20, 30, 40, 50].map(|side| random(side, side, 5, b".~")));
        let grounds: [&[u8]; 2] = [b"..~", b".~"];
        let more = (0..200)
            .map(|n| random(2 + n % 7, 3 + n / 7 % 7, n % 5 * 7, grounds[n % 2]));
        cases.extend(more);
        cases
    }

    fn allows(&self, level: &Level) -> bool {
        level.has_one(b'S') && level.has_one(b'G')
    }

    fn expected(&self, level: &Level) -> String {
        write::answer(lowest(level, 1, MUD).map(|cost| cost as u32))
    }

    fn features(&self) -> Vec<Feature<Level>> {
        level::features([
            Feature::when(
                |level| lowest(level, 1, 1).is_none(),
                "there is no way to the goal",
            ),
            Feature::when(
                |level| lowest(level, 1, MUD) != lowest(level, 1, 1),
                "each path with the fewest steps has mud on it",
            ),
            Feature::<Level>::when(
                |level| level.all(b'~').count() > 0,
                "there is mud",
            ),
        ])
    }

    fn input(&self, level: &Level) -> String {
        level.input()
    }
}

impl Explained for Mud {
    fn mistakes(&self) -> Mistakes<Self> {
        Mistakes::new(Wader::new, levels::of_mud())
    }
}

use crate::cases::grid::kinds;
use crate::cases::level::keys::Collector;
use crate::cases::level::{self, Level};
use crate::cases::{Feature, Problem};
use crate::explaining::mistakes::levels;
use crate::explaining::{Explained, Mistakes};
use maze::generate::Dice;
use maze::{Cell, DIRECTIONS, write};

pub struct Keys;

impl Problem for Keys {
    type Case = Level;
    const NAME: &str = "keys";
    const STATEMENT: &str = "keys (chapter 11)
  Read maze's input, but N and M are at most 50, and there may be keys a to f
  and doors A to F. There is at most one key of a letter, and each door has its
  key somewhere. A key opens any number of its doors. Print the fewest steps
  from S to G, or No Way!";
    const MINUS_ONE_MEANS_NO_ANSWER: bool = true;

    fn cases(&self) -> Vec<Level> {
        let dice = &mut Dice::new(1);
        let tiny = "SG S#G SaAG aSAG SAaG G/A/S/a GAS/##a aSbBAG baSABG SaAAG fSFG a.S.b/##A##/GB.## \
                    GBS.a/###.b abcdefSABCDEFG";
        let mut cases = Vec::from_iter(tiny.split_whitespace().map(Level::drawn));
        // A wall of doors stands before the goal, so that the keys are needed.
        let mut random = |rows: usize, cols: usize, walls, keys: usize| {
            let maze = kinds::random(rows, cols - 2, walls, dice);
            let doors = &b"ABCDEF"[..keys];
            let pieces = [b"S", &b"abcdef"[..keys], doors].concat();
            let left = Level::furnished(&maze, b".", &pieces, dice).input();
            let goal_row = dice.below(rows);
            let rows = left.lines().skip(1).enumerate().map(|(row, symbols)| {
                let gate = [b"#", doors].concat()[dice.below(keys + 1)];
                format!(
                    "{symbols}{}{}",
                    char::from(gate),
                    if row == goal_row { 'G' } else { '.' }
                )
            });
            Level::drawn(&Vec::from_iter(rows).join("/"))
        };
        cases.extend(
            [(50, 50, 0, 6), (50, 50, 25, 6), (17, 50, 20, 4), (50, 17, 20, 5)]
                .map(|(rows, cols, walls, keys)| random(rows, cols, walls, keys)),
        );
        let sealed = [
            (Cell::new(48, 49), b'#'),
            (Cell::new(49, 48), b'#'),
            (Cell::new(49, 49), b'G'),
        ];
        let room = random(50, 50, 0, 6);
        cases.push(room.with(&[(room.find(b'G'), b'.')]).with(&sealed));
        let more = (0..180)
            .map(|n| random(3 + n % 4, 5 + n / 4 % 5, n % 7 * 5, 1 + n % 3));
        cases.extend(more);
        cases
    }

    fn allows(&self, level: &Level) -> bool {
        let has_its_key =
            |door: u8| level.all(door).count() == 0 || level.has_one(door + 32);
        level.has_one(b'S') && level.has_one(b'G') && (b'A'..=b'F').all(has_its_key)
    }

    fn expected(&self, level: &Level) -> String {
        write::answer(Collector::new(level).steps(DIRECTIONS))
    }

    fn features(&self) -> Vec<Feature<Level>> {
        level::features([
            Feature::<Level>::over(
                1,
                |level| (b'a'..=b'f').filter(|&key| level.has_one(key)).count(),
                "the number of keys is more than {}",
            ),
            Feature::when(
                |level| Collector::new(level).steps(DIRECTIONS).is_none(),
                "there is no way to the goal",
            ),
        ])
    }

    fn input(&self, level: &Level) -> String {
        level.input()
    }
}

impl Explained for Keys {
    fn mistakes(&self) -> Mistakes<Self> {
        Mistakes::new(Collector::new, levels::of_keys())
    }
}

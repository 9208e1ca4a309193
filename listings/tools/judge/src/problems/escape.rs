use crate::cases::answer::{Answer, words};
use crate::cases::grid::kinds;
use crate::cases::level::escape::Runner;
use crate::cases::level::{self, Level};
use crate::cases::{Feature, Problem};
use crate::explaining::mistakes::levels;
use crate::explaining::{Explained, Mistakes};
use maze::generate::Dice;
use maze::{Cell, DIRECTIONS, write};

pub struct Escape;

impl Problem for Escape {
    type Case = Level;
    const NAME: &str = "escape";
    const STATEMENT: &str = "escape (chapter 10)
  Read N M, each from 1 to 100. Then N rows of M characters: # wall, . floor,
  one A and any number of M. A must get to a cell on the border, and enter each
  cell strictly before any M could. Print NO, or three lines: YES, the fewest
  steps, and any such steps as the letters L, R, U and D.";
    const NO_ANSWER: &str = "NO";
    const MINUS_ONE_MEANS_NO_ANSWER: bool = true;

    fn cases(&self) -> Vec<Level> {
        let dice = &mut Dice::new(1);
        let tiny = "#.#/#A#/### A ###/#A#/### AM #.M/#A#/### ###/.A#/### ###/#A./### \
                    ###/#A#/#.# M.M/.A./M.M ##.#/#A.#/##.#/##M# ###.#/#A..#/###M# #M#/.A#/#M#";
        let mut cases = Vec::from_iter(tiny.split_whitespace().map(Level::drawn));
        let mut random = |rows: usize, cols: usize, walls, monsters| {
            let maze = kinds::random(rows, cols, walls, dice);
            let start =
                Cell::new(1 + dice.below(rows - 2), 1 + dice.below(cols - 2));
            Level::furnished(&maze, b".", &vec![b'M'; monsters], dice)
                .with(&[(start, b'A')])
        };
        let large = [
            (100, 100, 0, 0),
            (100, 100, 20, 2),
            (100, 100, 5, 2000),
            (37, 100, 30, 3),
        ];
        cases.extend(
            large.map(|(rows, cols, walls, m)| random(rows, cols, walls, m)),
        );
        cases.extend(
            [(100, 37, 25, 5), (60, 60, 10, 9)]
                .map(|(r, c, w, m)| random(r, c, w, m)),
        );
        let more = (0..200)
            .map(|n| random(4 + n % 5, 4 + n / 5 % 6, 15 + n % 4 * 10, n % 7));
        cases.extend(more);

        let corridor = kinds::with_border(&kinds::staircase(98));
        let far = kinds::to_farthest(corridor.clone(), Cell::new(1, 1)).goal;
        let corridor = Level::furnished(&corridor, b".", b"", dice);
        cases.push(corridor.with(&[(Cell::new(0, 1), b'.'), (far, b'A')]));
        cases
    }

    fn allows(&self, level: &Level) -> bool {
        level.has_one(b'A')
    }

    fn expected(&self, level: &Level) -> String {
        let Some(mut path) = Runner::new(level).escape() else {
            return Self::NO_ANSWER.into();
        };
        path.reverse();
        format!("YES\n{}\n{}", path.len() - 1, write::letters(&path))
    }

    fn accepts(&self, level: &Level, output: &str) -> bool {
        let given = words(output).concat();
        Runner::new(level).escape().map_or(given == [Self::NO_ANSWER], |path| {
            self.is_valid(level, output) && given[1] == (path.len() - 1).to_string()
        })
    }

    fn is_valid(&self, level: &Level, output: &str) -> bool {
        let (steps, letters) = match words(output).concat()[..] {
            ["YES", steps] => (steps, ""),
            ["YES", steps, letters] => (steps, letters),
            _ => return false,
        };
        let runner = Runner::new(level);
        let is_safe = runner.safety();
        let step = |cell: Cell, (letter, time)| {
            let way = DIRECTIONS.into_iter().find(|way| way.letter() == letter)?;
            level.maze.open_neighbour(cell, way).filter(|&next| is_safe(next, time))
        };
        let end = letters.chars().zip(1..).try_fold(level.find(b'A'), step);
        steps == letters.len().to_string()
            && end.is_some_and(|end| runner.is_exit(end))
    }

    /// A number alone doesn't tell which letters were meant.
    fn tidied(&self, answer: &Answer) -> Option<String> {
        (*answer == Answer::NoWay).then(|| Self::NO_ANSWER.into())
    }

    fn features(&self) -> Vec<Feature<Level>> {
        level::features([
            Feature::<Level>::when(
                |level| Runner::new(level).is_exit(level.find(b'A')),
                "A starts on the border",
            )
            .noting("The answer is then YES, 0 and an empty line."),
            Feature::<Level>::when(
                |level| level.all(b'M').count() == 0,
                "there is no monster",
            ),
            Feature::when(
                |level| Runner::new(level).escape().is_some(),
                "there is an escape",
            ),
        ])
    }

    fn input(&self, level: &Level) -> String {
        level.input()
    }
}

impl Explained for Escape {
    fn mistakes(&self) -> Mistakes<Self> {
        Mistakes::new(Runner::new, levels::of_an_escape())
    }
}

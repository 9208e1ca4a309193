//! Mistakes in making a table.

use super::Mistake;
use super::moves::on_ground;
use crate::cases::grid::ground::OnGround;
use crate::cases::grid::search::Search;
use crate::explaining::guess::Slip;

const ONE_ROW: &str = "the rows of one of your tables seem to be one row, so that writing a \
                       cell changes its whole column. In Python, [[0] * m] * n does that. \
                       Write [[0] * m for _ in range(n)].";

pub fn shares_rows<M: OnGround>() -> Vec<Slip<M>> {
    let mistake = Mistake::unnamed(&format!("All {ONE_ROW}"));
    vec![
        on_ground(&mistake, |ground| ground.rows_share_marks = true),
        // In the maze itself, the row that is read last wins.
        on_ground(&mistake, |ground| {
            let last_row = &ground.open[ground.open.len() - ground.cols as usize..];
            ground.open = last_row.repeat(ground.rows as usize).into();
        }),
    ]
}

pub fn search_shares_rows() -> Vec<Slip<Search>> {
    let mut slips = shares_rows();
    // The goal's distance is then that of the cell in the start's row.
    slips.push(Slip::of_case(&slips[0].mistake, |search: &mut Search| {
        search.ground.rows_share_marks = true;
        search.goal.0 = search.start.0;
    }));
    // With only the marks shared, no run can tell this from the lack of two steps.
    slips[0].mistake = Mistake::unnamed(&format!(
        "Your answers are those of a search that never leaves the start's row. Check that \
         it has steps up and down. If it has, all {ONE_ROW}"
    ));
    slips
}

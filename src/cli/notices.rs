//! What grading has to say on standard error.

use indexmap::IndexMap;

use super::console;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::notice::Notice;
use crate::grade::Leaderboard;
use crate::output::reports::leaderboard::banners;
use crate::output::words::notices;
use crate::output::{Format, words};

/// How many notices of one kind are printed. `review` and JSON have them all.
const MOST_OF_A_KIND: usize = 20;

/// Prints only the first few of each kind.
pub(super) fn print_notices<'a>(all: impl IntoIterator<Item = &'a Notice>) {
    let mut counts = IndexMap::<_, usize>::new();
    for notice in all {
        let count = counts.entry(notice.code()).or_default();
        *count += 1;
        if *count <= MOST_OF_A_KIND {
            console::note(&notices::line(notice));
        }
    }
    for (code, count) in counts.into_iter().filter(|kind| kind.1 > MOST_OF_A_KIND) {
        let more = count - MOST_OF_A_KIND;
        console::note(&format!(
            "and {more} more of the kind `{code}`: --format json lists them all"
        ));
    }
}

/// Accounts for every row, and says if the table is provisional.
pub(super) fn sum_up(board: &Leaderboard, format: Format) {
    console::note(&words::tally(board.tally()));
    if format != Format::Table {
        banners(board).iter().for_each(|banner| console::note(banner));
    } else if board.is_provisional() {
        console::note("The results are provisional: the reasons stand above the table.");
    }
}

/// What `--strict` does. `whose` says which files `review` would need.
pub(super) fn refuse_provisional(is_refused: bool, whose: &str) -> Result<()> {
    let hint = format!(
        "the lines that start with \"Provisional\" say why; `gridmark review` with {whose} files lists what a judge must settle"
    );
    if is_refused {
        Err(Diagnostic::error("the table is provisional", hint).into())
    } else {
        Ok(())
    }
}

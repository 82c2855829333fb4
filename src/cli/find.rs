//! Finds a contestant from what a judge typed.

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::text::{fold, nearest};
use crate::grade::{Leaderboard, Standing};

/// The contestant with this id or alias, else the only one with this name.
pub(super) fn find<'a>(board: &'a Leaderboard, id: &str) -> Result<Standing<'a>> {
    let (contest, wanted) = (board.contest(), fold(id));
    let by_id = || contest.everyone().find(|&who| fold(contest.id(who)) == wanted);
    if let Some(known) = contest.rostered(id).or_else(by_id) {
        let (cause, hint) =
            match (board.standing_of(board.rulings().merges.owner(known)), board.category()) {
                (Some(standing), _) => return Ok(standing),
                (None, Some(name)) => {
                    (format!("is not listed in the category \"{name}\""), "leave out --category")
                }
                (None, None) => (
                    "has no row in any submissions file".into(),
                    "see whether `gridmark review` lists a near-twin name",
                ),
            };
        return Err(Diagnostic::error(format!("\"{}\" {cause}", contest.id(known)), hint).into());
    }
    let is_named = |standing: &Standing| standing.name().is_some_and(|name| fold(name) == wanted);
    let mut likely: Vec<_> = board.standings().filter(is_named).collect();
    if let [only] = likely[..] {
        return Ok(only);
    }
    if likely.is_empty() {
        let names = board.standings().flat_map(|it| [Some(it.id()), it.name()]).flatten();
        let near = nearest(id, names);
        let is_like =
            |text: &str| near.map_or_else(|| fold(text).contains(&wanted), |near| near == text);
        likely.extend(
            board.standings().filter(|it| is_like(it.id()) || it.name().is_some_and(is_like)),
        );
    }
    let ids: Vec<_> = likely.iter().take(5).map(|it| format!("\"{}\"", it.id())).collect();
    let hint = match ids.is_empty() {
        true => "`gridmark grade` lists every contestant's id".into(),
        false => format!("did you mean {}?", ids.join(" or ")),
    };
    Err(Diagnostic::error(format!("no contestant has the id \"{id}\""), hint).into())
}

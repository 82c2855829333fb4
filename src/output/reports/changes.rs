//! Who moved in a regrade, and why.

use itertools::Itertools;
use serde::Serialize;

use super::leaderboard;
use crate::base::points::Points;
use crate::base::text::{clipped, counted, hms};
use crate::contest::RulingText;
use crate::grade::{Leaderboard, Standing};
use crate::output::json::{List, object};
use crate::output::words::score::{bonus_words, place_words, puzzle_words};
use crate::output::words::{change, in_points};
use crate::output::{Cell, Column, Table, Tone, words};
use crate::review::changes::{Cause, ChangedRuling, Changes, Effect, Move};

/// The leaderboard's own document, and the moves.
pub(crate) fn json<'a>(board: &'a Leaderboard, changes: &'a Changes) -> impl Serialize {
    let move_json = move |own: &'a Move| {
        let causes = own.causes.iter().map(|(cause, effect)| {
            let (kind, message) = describe(board, changes, own, cause);
            object! {
                kind,
                puzzle: match (cause, effect) {
                    (&Cause::NewPuzzle(at), _) | (_, &Some(Effect::Puzzle(at, _))) => Some(&board.round().puzzles[at].id),
                    _ => None,
                },
                effect: effect.map(|effect| effect_words(board, effect)),
                message,
                ruling: if let &Cause::Ruling(at) = cause { Some(&changes.rulings[at].text) } else { None },
            }
        });
        let ([old, new], [old_total, total]) = (own.places(), own.totals());
        object! {
            contestant: own.contestant,
            old_total,
            total,
            old_rank: old.rank,
            rank: new.rank,
            old_official_rank: old.official_rank,
            official_rank: new.official_rank,
            causes: causes.collect_vec(),
        }
    };
    object! {
        #[serde(flatten)]
        board: leaderboard::json(board),
        changes: List(move || changes.moves.iter().map(move_json)),
    }
}

/// The moves, then the rulings that they refer to. The first alone has all that CSV needs.
pub(crate) fn tables<'a>(board: &'a Leaderboard, changes: &'a Changes) -> Vec<Table<'a>> {
    let rows = changes.rulings.iter().zip(1..).map(|(ruling, number)| {
        let RulingText { reason, .. } = &ruling.text;
        [format!("[{number}]"), status(ruling).into(), words::ruling(&ruling.text), reason.clone()]
            .map(Cell::from)
            .into()
    });
    let columns = ["#", "status", "ruling", "reason"].map(Column::text).into();
    let rulings = Table::of_rows("Rulings that changed", columns, rows.collect());
    std::iter::once(moves_table(board, changes, true))
        .chain((rulings.rows > 0).then_some(rulings))
        .collect()
}

/// If the rulings `are_listed` beside it, readers see only their numbers.
pub(crate) fn moves_table<'a>(
    board: &'a Leaderboard,
    changes: &'a Changes,
    are_listed: bool,
) -> Table<'a> {
    let data = ["old_rank", "rank", "old_official_rank", "official_rank", "old_total", "total"];
    let mut columns = vec![Column::text("contestant")];
    columns.extend(data.map(|header| Column::number(header).for_reading(false)));
    columns
        .extend(["rank", "total", "change"].map(|header| Column::number(header).for_data(false)));
    columns.extend([Column::text("why").for_data(false), Column::text("why").for_reading(false)]);
    let title = format!("{}: who moved", leaderboard::title(board));
    let table = Table::new(title, columns, changes.moves.len(), move |index| {
        let own = &changes.moves[index];
        let ([old, new], totals) = (own.places(), own.totals());
        let mut row = vec![own.contestant.into()];
        let ranks = [old.rank, new.rank, old.official_rank, new.official_rank];
        row.extend(ranks.map(|rank| Cell::from(rank.map(Cell::integer))));
        row.extend(totals.map(Cell::from));
        row.extend(
            [change(or_dash(old.rank), or_dash(new.rank)), or_dash(totals[1])].map(Cell::key),
        );
        let gain = totals[1].unwrap_or_default() - totals[0].unwrap_or_default();
        let tone = if gain > Points::ZERO { Tone::Good } else { Tone::Bad };
        row.push((gain != Points::ZERO).then(|| Cell::key(format!("{gain:+}")).tone(tone)).into());
        row.extend([are_listed, false].map(|is_short| why(board, changes, own, is_short).into()));
        row
    });
    let totals = changes.moves.iter().filter(|it| !it.totals().iter().all_equal()).count();
    table.banners(leaderboard::banners(board)).note(match changes.moves.len() {
        0 => "No total and no rank changed.".into(),
        all => format!(
            "{} changed, and {} changed in rank alone.",
            counted(totals, "total"),
            counted(all - totals, "contestant")
        ),
    })
}

fn or_dash(figure: Option<impl ToString>) -> String {
    figure.map_or("-".into(), |figure| figure.to_string())
}

fn status(ruling: &ChangedRuling) -> &'static str {
    if ruling.id.is_some() { "new" } else { "withdrawn" }
}

/// The causes in words, each once, after all that it changed. In short, a ruling is only its number.
fn why(board: &Leaderboard, changes: &Changes, own: &Move, is_short: bool) -> String {
    let causes =
        own.causes.iter().map(|it| (describe(board, changes, own, &it.0).1, it)).collect_vec();
    let mut words = causes.chunk_by(|a, b| a.0 == b.0).map(|alike| {
        let effects =
            alike.iter().filter_map(|(_, it)| it.1).map(|it| effect_words(board, it)).join(", ");
        let cause = match &alike[0] {
            (_, (Cause::Ruling(at), _)) if is_short => format!("ruling [{}]", at + 1),
            (message, _) => message.clone(),
        };
        if effects.is_empty() { cause } else { format!("{effects}: {cause}") }
    });
    words.join("; ")
}

fn effect_words(board: &Leaderboard, effect: Effect) -> String {
    let times = |seconds: [Option<i64>; 2]| {
        let [old, new] = seconds.map(|seconds| seconds.map_or("none".into(), hms));
        change(old, new)
    };
    match effect {
        Effect::Puzzle(at, [old, new]) => {
            let (id, verdict) = (&board.round().puzzles[at].id, change(old.0.name(), new.0.name()));
            format!("puzzle {id} {verdict} ({:+})", new.1 - old.1)
        }
        Effect::Adjustment([old, new]) => format!("adjustment {}", change(old, new)),
        Effect::Bonus([old, new]) => format!("bonus {}", change(old, new)),
        Effect::LastRight(seconds) => format!("last right answer {}", times(seconds)),
        Effect::Finish(seconds) => format!("finish {}", times(seconds)),
    }
}

/// A cause's kind in JSON, and its message.
fn describe(
    board: &Leaderboard,
    changes: &Changes,
    own: &Move,
    cause: &Cause,
) -> (&'static str, String) {
    let (round, [old, new]) = (board.round(), own.places());
    let card = || own.new.map(Standing::card).unwrap_or_default();
    match *cause {
        Cause::Ruling(at) => {
            let ruling @ ChangedRuling { text, id } = &changes.rulings[at];
            let message =
                format!("{} ruling, {} (\"{}\")", status(ruling), words::ruling(text), text.reason);
            (if id.is_some() { "ruling" } else { "withdrawn-ruling" }, message)
        }
        Cause::Disqualification => ("ruling", "a disqualification changed".into()),
        Cause::Adjustment => ("ruling", "the rulings changed".into()),
        Cause::BonusWorking => {
            let card = card();
            let words = bonus_words(round, &card).into_iter().chain(place_words(round, &card));
            let words = words.dedup().join("; ");
            ("bonus", if words.is_empty() { "the round has none".into() } else { words })
        }
        Cause::RowsOrStart => ("time", "their rows or their start changed".into()),
        Cause::Official(true) => ("roster", "the roster now has them as official".into()),
        Cause::Official(false) => ("roster", "the roster now has them as unofficial".into()),
        Cause::NewPuzzle(at) => {
            ("settings", format!("puzzle {} is new to the round", round.puzzles[at].id))
        }
        Cause::RemovedPuzzle(ref id) => {
            ("settings", format!("puzzle {id} is no longer in the round"))
        }
        Cause::Key(at, ref old) => {
            ("key", format!("the key changed from {old} to {}", board.key_parts(at).text()))
        }
        Cause::Worth(old, new) => {
            ("points", format!("it is now worth {}, and was worth {old}", in_points(new)))
        }
        Cause::PuzzleWorking(at) => match puzzle_words(round, &card(), at) {
            None => ("settings", "the scoring rules changed".into()),
            Some(words) => ("points", words.to_string()),
        },
        Cause::Late => ("time", "their answer is outside the allowed time".into()),
        Cause::OtherRow(row, ref answer) => {
            match (board.contest().origin(row), answer.as_deref().map(clipped)) {
                (at, Some(text)) => {
                    ("answer", format!("the answer that counts is now {text} ({at})"))
                }
                (at, None) => ("answer", format!("the mark that counts is now at {at}")),
            }
        }
        Cause::NoRow => ("answer", "their answer is no longer in the files".into()),
        Cause::Listed => ("listed", "not in the earlier table".into()),
        Cause::Unlisted => ("unlisted", "no longer has a row".into()),
        Cause::Alias(id) => ("roster", format!("the roster now has it as an alias of {id}")),
        Cause::Unexplained => {
            ("settings", "the earlier table does not say how its total came about".into())
        }
        Cause::OnlyOfficialRank => {
            let [old, new] = [old, new].map(|place| place.official_rank.unwrap_or(0));
            ("others", format!("official rank {}", change(old, new)))
        }
        Cause::Others(None) => ("others", "others moved, or a tie is parted differently".into()),
        Cause::Others(Some(mover)) => {
            let [old, new] = [old, new].map(|place| place.rank.unwrap_or(0));
            let how = if new > old { "passed by" } else { "no longer behind" };
            (
                "others",
                format!("{how} {mover}{}", if new.abs_diff(old) > 1 { " and others" } else { "" }),
            )
        }
    }
}

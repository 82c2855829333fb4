//! A regrade beside an earlier table: whose total or rank changed, and why.

mod causes;
mod earlier;
mod rulings;

use hashbrown::HashMap;
use serde::Serialize;

use self::causes::{Cause, Causes};
pub(crate) use self::earlier::Earlier;
use self::rulings::Changed;
use super::words::{self, change};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::points::Points;
use crate::base::text::{counted, fold};
use crate::grade::{Card, Leaderboard};
use crate::output::{Cell, Column, Table, Tone};

/// How many of the nearest movers are looked at for one who passed a contestant.
const NEAREST_MOVERS: usize = 200;

/// The moves between two tables: those whose own result changed, then those whom they moved.
pub(crate) struct Regrade<'a> {
    board: &'a Leaderboard<'a>,
    moves: Vec<Move<'a>>,
    rulings: Vec<Changed>,
}

/// One contestant's change. What is `None` in both total and rank is not in that table.
#[derive(Serialize)]
struct Move<'a> {
    contestant: &'a str,
    old_total: Option<Points>,
    total: Option<Points>,
    old_rank: Option<u32>,
    rank: Option<u32>,
    old_official_rank: Option<u32>,
    official_rank: Option<u32>,
    causes: Vec<Cause>,
}

impl<'a> Regrade<'a> {
    pub fn new(board: &'a Leaderboard<'a>, earlier: &'a Earlier) -> Result<Regrade<'a>> {
        if earlier.category.as_deref().map(fold) != board.category.as_deref().map(fold) {
            let hint = match &earlier.category {
                Some(category) => format!("use --category \"{category}\", as that run did"),
                None => "leave out --category, as that run did".into(),
            };
            return Err(Diagnostic::error("the earlier table lists another category")
                .hint(hint)
                .into());
        }
        let (causes, mut card) = (Causes::new(&board.grader, earlier), Card::default());
        let mut olds: HashMap<_, _> =
            earlier.standings.iter().map(|line| (fold(&line.contestant), line)).collect();
        let mut moves = Vec::new();
        for new in board.standings() {
            let old = olds.remove(&fold(new.contestant()));
            let mut moved = Move::new(new.contestant(), old);
            (moved.total, moved.rank, moved.official_rank) =
                (Some(new.total()), new.rank(), new.place.official_rank);
            if (moved.old_total, moved.old_rank, moved.old_official_rank)
                == (moved.total, moved.rank, moved.official_rank)
            {
                continue;
            }
            moved.causes = match old {
                Some(old) => causes.of(old, new, &mut card),
                None => causes
                    .of_listing(moved.contestant, Cause::new("listed", "not in the earlier table")),
            };
            if moved.causes.is_empty() && moved.old_total != moved.total {
                moved.causes.push(Cause::new(
                    "settings",
                    "the earlier table does not say how its total came about",
                ));
            }
            moves.push(moved);
        }
        for old in
            earlier.standings.iter().filter(|line| olds.contains_key(&fold(&line.contestant)))
        {
            let causes =
                causes.of_listing(&old.contestant, Cause::new("unlisted", "no longer has a row"));
            moves.push(Move { causes, ..Move::new(&old.contestant, Some(old)) });
        }
        let (mut moves, mut passive): (Vec<_>, Vec<_>) =
            moves.into_iter().partition(|it| !it.causes.is_empty());
        blame_others(&moves, &mut passive);
        moves.append(&mut passive);
        Ok(Regrade { board, moves, rulings: causes.changed })
    }

    /// The leaderboard's own document, and the moves.
    pub fn json(&self) -> impl Serialize {
        #[derive(Serialize)]
        struct WithChanges<'a, B> {
            #[serde(flatten)]
            board: B,
            changes: &'a [Move<'a>],
        }
        WithChanges { board: self.board.json(), changes: &self.moves }
    }

    /// The moves, then the rulings that they refer to. The first alone has all that CSV needs.
    pub fn tables(&self) -> Vec<Table<'_>> {
        let row = |ruling: &Changed| {
            let (number, what) = (format!("[{}]", ruling.number), words::ruling(&ruling.row));
            [number, ruling.status().into(), what, ruling.row.reason.clone()].map(Cell::from).into()
        };
        let columns = ["#", "status", "ruling", "reason"].map(Column::text).into();
        let rulings =
            Table::of_rows("Rulings that changed", columns, self.rulings.iter().map(row).collect());
        std::iter::once(self.moves_table()).chain((rulings.rows > 0).then_some(rulings)).collect()
    }

    fn moves_table(&self) -> Table<'_> {
        let data = |header| Column::number(header).for_reading(false);
        let mut columns = vec![Column::text("contestant")];
        columns.extend(
            ["old_rank", "rank", "old_official_rank", "official_rank", "old_total", "total"]
                .map(data),
        );
        columns.extend(
            ["rank", "total", "change"].map(|header| Column::number(header).for_data(false)),
        );
        columns
            .extend([Column::text("why").for_data(false), Column::text("why").for_reading(false)]);
        let title = format!("{}: who moved", self.board.title());
        let mut table =
            Table::new(title, columns, self.moves.len(), |index, row| self.moves[index].fill(row));
        table.banners = self.board.banners();
        let totals = self.moves.iter().filter(|it| it.old_total != it.total).count();
        table.note(match self.moves.len() {
            0 => "No total and no rank changed.".into(),
            all => format!(
                "{} changed, and {} changed in rank alone.",
                counted(totals, "total"),
                counted(all - totals, "contestant")
            ),
        })
    }
}

impl<'a> Move<'a> {
    fn new(contestant: &'a str, old: Option<&earlier::Line>) -> Move<'a> {
        Move {
            contestant,
            old_total: old.map(|old| old.total),
            total: None,
            old_rank: old.and_then(|old| old.rank),
            rank: None,
            old_official_rank: old.and_then(|old| old.official_rank),
            official_rank: None,
            causes: Vec::new(),
        }
    }

    fn fill(&self, row: &mut Vec<Cell<'a>>) {
        fn shown(value: Option<impl ToString>) -> String {
            value.map_or("-".into(), |value| value.to_string())
        }
        let ranks = [self.old_rank, self.rank, self.old_official_rank, self.official_rank];
        row.push(self.contestant.into());
        row.extend(ranks.map(|rank| Cell::from(rank.map(Cell::integer))));
        row.extend([self.old_total, self.total].map(Cell::from));
        row.push(Cell::key(change(shown(self.old_rank), shown(self.rank))));
        row.push(Cell::key(shown(self.total)));
        let gain = self.total.unwrap_or_default() - self.old_total.unwrap_or_default();
        let tone = if gain > Points::ZERO { Tone::Good } else { Tone::Bad };
        row.push((gain != Points::ZERO).then(|| Cell::key(format!("{gain:+}")).tone(tone)).into());
        row.push(self.why(|cause| cause.number.map(|number| format!("ruling [{number}]"))).into());
        row.push(self.why(|_| None).into());
    }

    /// The causes in words, each once, after all that it changed.
    fn why(&self, shorter: impl Fn(&Cause) -> Option<String>) -> String {
        let words = self.causes.chunk_by(|a, b| a.message == b.message).map(|alike| {
            let effects: Vec<_> =
                alike.iter().filter_map(|cause| cause.effect.as_deref()).collect();
            let cause = shorter(&alike[0]).unwrap_or_else(|| alike[0].message.clone());
            if effects.is_empty() { cause } else { format!("{}: {cause}", effects.join(", ")) }
        });
        words.collect::<Vec<_>>().join("; ")
    }

    /// Whether this contestant is ahead of another in the earlier table, and in the new one.
    fn is_ahead_of(&self, other: &Move) -> (bool, bool) {
        let ahead = |own: Option<u32>, other: Option<u32>| own.is_some() && own < other;
        (ahead(self.old_rank, other.old_rank), ahead(self.rank, other.rank))
    }
}

/// Names, for each contestant whose own result is as it was, a mover who crossed their place.
fn blame_others(movers: &[Move], passive: &mut [Move]) {
    let by = |rank: fn(&Move) -> Option<u32>| {
        let mut sorted: Vec<_> =
            movers.iter().filter_map(|mover| Some((rank(mover)?, mover))).collect();
        sorted.sort_by_key(|&(rank, _)| rank);
        sorted
    };
    let (by_old, by_new) = (by(|it| it.old_rank), by(|it| it.rank));
    for own in passive {
        let has_fallen = own.rank > own.old_rank;
        let (sorted, rank) = if has_fallen { (&by_new, own.rank) } else { (&by_old, own.old_rank) };
        let ahead = &sorted[..sorted.partition_point(|mover| Some(mover.0) < rank)];
        let mut nearest = ahead.iter().rev().take(NEAREST_MOVERS).map(|mover| mover.1);
        let crossed = nearest.find(|mover| mover.is_ahead_of(own) == (!has_fallen, has_fallen));
        let places = own.rank.unwrap_or(0).abs_diff(own.old_rank.unwrap_or(0));
        let others = if places > 1 { " and others" } else { "" };
        let message = match crossed {
            _ if places == 0 => format!(
                "official rank {}",
                change(own.old_official_rank.unwrap_or(0), own.official_rank.unwrap_or(0))
            ),
            Some(mover) if has_fallen => format!("passed by {}{others}", mover.contestant),
            Some(mover) => format!("no longer behind {}{others}", mover.contestant),
            None => "others moved, or a tie is parted differently".into(),
        };
        own.causes.push(Cause::new("others", message));
    }
}

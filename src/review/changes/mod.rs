//! A regrade beside an earlier table: whose total or rank changed, and why.

mod causes;
mod earlier;
mod rulings;

use foldhash::HashMap;
use itertools::Itertools;

use self::causes::Differences;
pub(crate) use self::earlier::{Earlier, EarlierLine};
pub(crate) use self::rulings::ChangedRuling;
use crate::base::points::Points;
use crate::base::text::fold;
use crate::contest::RowId;
use crate::grade::{Leaderboard, Place, Standing, Verdict};

/// How many of the nearest movers are looked at for one who passed a contestant.
const NEAREST_MOVERS: usize = 200;

/// What differs between two tables.
pub(crate) struct Changes<'a> {
    /// Those whose own result changed, then those whom they moved.
    pub moves: Vec<Move<'a>>,
    pub rulings: Vec<ChangedRuling>,
}

/// One contestant's change. They may be in only one of the tables.
pub(crate) struct Move<'a> {
    pub contestant: &'a str,
    pub old: Option<&'a EarlierLine<'a>>,
    pub new: Option<Standing<'a>>,
    /// Each with what it changed.
    pub causes: Vec<(Cause<'a>, Option<Effect>)>,
}

/// One reason for a move.
#[derive(Clone)]
pub(crate) enum Cause<'a> {
    /// By its position among the rulings that changed.
    Ruling(usize),
    /// A ruling that the earlier table does not list, as in the next.
    Disqualification,
    Adjustment,
    BonusWorking,
    RowsOrStart,
    Official(bool),
    NewPuzzle(usize),
    RemovedPuzzle(String),
    /// The puzzle, and its earlier key.
    Key(usize, String),
    /// What the puzzle was worth, and what it is worth now.
    Worth(Points, Points),
    /// The same answer to this puzzle is scored otherwise.
    PuzzleWorking(usize),
    Late,
    /// Another row counts. A mark has no text.
    OtherRow(RowId, Option<String>),
    NoRow,
    Listed,
    Unlisted,
    /// Their id is now another name for this contestant.
    Alias(&'a str),
    /// The earlier table has only totals.
    Unexplained,
    OnlyOfficialRank,
    /// Others moved, this one across the contestant's place.
    Others(Option<&'a str>),
}

/// A figure before and after.
#[derive(Clone, Copy)]
pub(crate) enum Effect {
    Puzzle(usize, [(Verdict, Points); 2]),
    Adjustment([Points; 2]),
    Bonus([Points; 2]),
    LastRight([Option<i64>; 2]),
    Finish([Option<i64>; 2]),
}

impl<'a> Changes<'a> {
    pub fn new(board: &'a Leaderboard, earlier: &'a Earlier) -> Changes<'a> {
        let differences = Differences::new(board, earlier);
        let mut olds: HashMap<_, _> =
            earlier.standings.iter().map(|line| (fold(&line.contestant), line)).collect();
        let mut moves = Vec::new();
        for new in board.standings() {
            let aliases = new.entrant().into_iter().flat_map(|it| it.ids());
            let old = [new.id()].into_iter().chain(aliases).find_map(|id| olds.remove(&fold(id)));
            let causes = match old {
                Some(old) if (old.total, old.place()) == (new.total(), new.place) => continue,
                Some(old) => differences.causes(old, new),
                None => differences.of_listing(new.id(), Cause::Listed),
            };
            moves.push(Move { contestant: new.id(), old, new: Some(new), causes });
        }
        for old in
            earlier.standings.iter().filter(|line| olds.contains_key(&fold(&line.contestant)))
        {
            let entrant = board.contest().roster.find(&old.contestant);
            let owner = entrant.filter(|it| fold(&it.id) != fold(&old.contestant));
            let otherwise = owner.map_or(Cause::Unlisted, |it| Cause::Alias(&it.id));
            let causes = differences.of_listing(&old.contestant, otherwise);
            moves.push(Move { contestant: &old.contestant, old: Some(old), new: None, causes });
        }
        let (mut moves, mut passive): (Vec<_>, Vec<_>) =
            moves.into_iter().partition(|it| !it.causes.is_empty());
        blame_others(&moves, &mut passive);
        moves.append(&mut passive);
        Changes { moves, rulings: differences.rulings }
    }
}

impl Move<'_> {
    /// Before and after.
    pub fn places(&self) -> [Place; 2] {
        [self.old.map(EarlierLine::place), self.new.map(|new| new.place)]
            .map(Option::unwrap_or_default)
    }

    pub fn totals(&self) -> [Option<Points>; 2] {
        [self.old.map(|old| old.total), self.new.map(Standing::total)]
    }
}

/// Names, for each contestant whose own result is as it was, a mover who crossed their place.
fn blame_others<'a>(movers: &[Move<'a>], passive: &mut [Move<'a>]) {
    let ranks = |it: &Move| it.places().map(|place| place.rank);
    let by_rank = [0, 1].map(|table| {
        let ranked = movers.iter().filter(|mover| ranks(mover)[table].is_some());
        ranked.sorted_by_key(|mover| ranks(mover)[table]).collect_vec()
    });
    for own in passive {
        let own_ranks @ [old, new] = ranks(own);
        // Whoever crossed is ahead in the table where this rank is the worse, and not in the other.
        let (worse, better) = if new > old { (1, 0) } else { (0, 1) };
        let is_ahead =
            |mover: &Move, table: usize| (Some(1)..own_ranks[table]).contains(&ranks(mover)[table]);
        let ahead =
            &by_rank[worse][..by_rank[worse].partition_point(|mover| is_ahead(mover, worse))];
        let crossed =
            ahead.iter().rev().take(NEAREST_MOVERS).find(|mover| !is_ahead(mover, better));
        let cause = if old == new {
            Cause::OnlyOfficialRank
        } else {
            Cause::Others(crossed.map(|it| it.contestant))
        };
        own.causes.push((cause, None));
    }
}

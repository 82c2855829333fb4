//! One contestant's score, from each of their rows to their rank. All of it is read from their card.

use itertools::Itertools;

use crate::base::notice::Notice;
use crate::base::points::Points;
use crate::contest::{Action, RowId, Ruling, RulingId};
use crate::grade::{Card, Leaderboard, PuzzleResult, Received, Standing};
use crate::round::TieBreak;

/// What became of a row, or of one answer in it.
pub(crate) enum RowStory<'a> {
    Placed(Received),
    NotPlaced(&'a Notice),
    Empty,
}

/// One term of a total.
pub(crate) struct Term {
    pub source: TermSource,
    pub points: Points,
    rulings: Vec<RulingId>,
}

pub(crate) enum TermSource {
    Puzzle(PuzzleResult),
    Bonus,
    PlaceBonus,
    Adjustment,
    Disqualification,
}

impl Term {
    pub fn result(&self) -> Option<&PuzzleResult> {
        if let TermSource::Puzzle(result) = &self.source { Some(result) } else { None }
    }

    /// The reasons of the rulings behind it, in the judge's words.
    pub fn reasons(&self, board: &Leaderboard) -> Option<String> {
        let mut reasons = self.rulings.iter().map(|&id| &board.contest().rulings[id].reason);
        (!self.rulings.is_empty()).then(|| reasons.join("; "))
    }
}

/// Their rows in the order read, placed or not.
pub(crate) fn rows<'a>(board: &'a Leaderboard, card: &Card) -> Vec<(RowId, RowStory<'a>)> {
    let mut rows = card
        .received
        .iter()
        .map(|&it| (card.submission(&it).row, RowStory::Placed(it)))
        .collect_vec();
    for unplaced in &board.contest().unplaced {
        if unplaced.contestant.map(|who| board.rulings().merges.owner(who)) == Some(card.contestant)
        {
            rows.push((unplaced.row, RowStory::NotPlaced(&unplaced.notice)));
        }
    }
    let first =
        board.first_row(card.contestant).filter(|&first| rows.iter().all(|it| it.0 != first));
    rows.extend(first.map(|row| (row, RowStory::Empty)));
    rows.sort_by_key(|it| it.0);
    rows
}

/// What adds up to their total: each puzzle, the bonuses, then each adjustment.
pub(crate) fn terms(standing: Standing, card: &Card) -> Vec<Term> {
    let board = standing.board;
    let term = |source, points, rulings: &[Option<RulingId>]| Term {
        source,
        points,
        rulings: rulings.iter().flatten().copied().collect(),
    };
    let puzzle = |result: &PuzzleResult| {
        let working = card.working_for(result.puzzle()).filter(|_| card.disqualified_by.is_none());
        let verdict_by =
            working.and_then(|it| it.verdict_by.or_else(|| card.counted(it)?.accepted_by()));
        let rulings = [
            board.rulings().void(result.puzzle()).or(verdict_by),
            working.and_then(|it| it.points_by),
        ];
        term(TermSource::Puzzle(result.clone()), result.points, &rulings)
    };
    let mut terms = standing.results().map(puzzle).collect_vec();
    if card.disqualified_by.is_some() {
        terms.push(term(TermSource::Disqualification, Points::ZERO, &[card.disqualified_by]));
        return terms;
    }
    terms.extend(card.bonus.map(|_| term(TermSource::Bonus, card.bonus_points(), &[])));
    terms.extend(card.finished.map(|_| term(TermSource::PlaceBonus, card.merit.for_place, &[])));
    for &id in board.rulings().about(card.contestant) {
        if let Action::Adjust(points) = board.contest().rulings[id].action {
            terms.push(term(TermSource::Adjustment, points, &[Some(id)]));
        }
    }
    terms
}

/// The rulings that name the contestant, and those for everyone that touch their score.
pub(crate) fn rulings<'a>(board: &'a Leaderboard, card: &Card) -> Vec<&'a Ruling> {
    let touches = |&(id, ruling): &(RulingId, &Ruling)| match (ruling.contestant, &ruling.action) {
        (Some(who), _) => board.rulings().merges.owner(who) == card.contestant,
        (None, Action::Accept(..)) => card.attempts.iter().any(|it| it.accepted_by() == Some(id)),
        (None, Action::Place(row, _)) => {
            card.received.iter().any(|it| board.contest().origin(card.submission(it).row) == *row)
        }
        (None, Action::Ignore(_)) => false,
        (None, _) => true,
    };
    board.contest().rulings.iter().enumerate().filter(touches).map(|(_, ruling)| ruling).collect()
}

/// The nearest contestant above and the nearest below who have the same total and another rank, each
/// with the tie-break that parts them.
pub(crate) fn parted_from(standing: Standing<'_>) -> [Option<(Standing<'_>, TieBreak)>; 2] {
    let (board, level) = (standing.board, standing.level_lines());
    [level.start.checked_sub(1), Some(level.end)].map(|line| {
        let other = board.standing(line.filter(|&line| line < board.standings().len())?);
        other.place.rank.filter(|_| other.total() == standing.total())?;
        Some((other, standing.score.merit.parted_by(&other.score.merit, board.tie_breaks())?.0))
    })
}

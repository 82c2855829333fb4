//! The judges' decisions.

use serde::{Deserialize, Serialize};

use super::{Contest, ContestantId, Time};
use crate::base::origin::Origin;
use crate::base::points::Points;
use crate::round::{Round, Target};

/// One decision, about a contestant and a puzzle that exist.
#[derive(Clone, Debug)]
pub(crate) struct Ruling {
    /// `None` when it holds for everyone, as only `accept`, `extend` and `void` can, or is about a row.
    pub contestant: Option<ContestantId>,
    pub action: Action,
    pub reason: String,
    pub origin: Origin,
}

/// What a ruling does. A puzzle is its position in the round.
#[derive(Clone, Debug, PartialEq, Eq, strum::EnumDiscriminants)]
#[strum_discriminants(
    name(ActionName),
    derive(Hash, Serialize, Deserialize, strum::Display, strum::EnumString, strum::VariantNames),
    serde(rename_all = "lowercase"),
    strum(serialize_all = "lowercase")
)]
pub(crate) enum Action {
    Accept(Target, String),
    /// Never for a chain puzzle.
    Right(usize),
    Wrong(usize),
    /// Wrong by one small slip.
    Minor(usize),
    Points(usize, Points),
    Adjust(Points),
    /// By so many seconds.
    Extend(i64),
    Void(usize),
    /// Into this contestant.
    Merge(ContestantId),
    Disqualify,
    /// Reading has applied this and the next: the row, and the puzzle that it is for.
    Place(Origin, Option<Target>),
    Ignore(Origin),
    Start(Time),
    Finish(Time),
}

impl Action {
    /// The puzzle whose verdict or points it sets for one contestant.
    pub fn settles(&self) -> Option<usize> {
        use Action::{Minor, Points, Right, Wrong};
        if let Right(at) | Wrong(at) | Minor(at) | Points(at, _) = *self { Some(at) } else { None }
    }
}

/// A ruling as a row of its table.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct RulingText {
    pub contestant: Option<String>,
    pub puzzle: Option<String>,
    pub action: ActionName,
    pub value: Option<String>,
    pub reason: String,
}

impl RulingText {
    /// The headers of a rulings file, in the order of [`Self::cells`].
    pub const COLUMNS: [&str; 5] = ["contestant", "puzzle", "action", "value", "reason"];

    /// Its contestant, puzzle, action, value and reason, as cells that read back as the same ruling.
    pub fn cells(self) -> [String; 5] {
        let RulingText { contestant, puzzle, action, value, reason } = self;
        let mut value = value.unwrap_or_default();
        // With three decimal places, 1.125 could be read back as over a thousand.
        if matches!(action, ActionName::Points | ActionName::Adjust)
            && value.rfind('.').is_some_and(|at| value.len() - at == 4)
        {
            value.push('0');
        }
        let [contestant, puzzle] = [contestant, puzzle].map(Option::unwrap_or_default);
        [contestant, puzzle, action.to_string(), value, reason]
    }

    pub fn new(
        round: &Round,
        contest: &Contest,
        who: Option<ContestantId>,
        action: &Action,
        reason: &str,
    ) -> Self {
        let id = |puzzle: usize| Some(round.puzzles[puzzle].id.clone());
        let (puzzle, value) = match *action {
            Action::Accept(target, ref answer) => {
                (Some(target.label(&round.puzzles)), Some(answer.clone()))
            }
            Action::Right(puzzle)
            | Action::Wrong(puzzle)
            | Action::Minor(puzzle)
            | Action::Void(puzzle) => (id(puzzle), None),
            Action::Points(puzzle, points) => (id(puzzle), Some(points.to_string())),
            Action::Adjust(points) => (None, Some(points.to_string())),
            Action::Extend(seconds) => (None, Some(seconds.to_string())),
            Action::Merge(into) => (None, Some(contest.id(into).to_owned())),
            Action::Disqualify => (None, None),
            Action::Place(ref row, target) => {
                (target.map(|it| it.label(&round.puzzles)), Some(row.to_string()))
            }
            Action::Ignore(ref row) => (None, Some(row.to_string())),
            Action::Start(time) | Action::Finish(time) => {
                (None, Some(time.text(&round.settings.timing)))
            }
        };
        let contestant = who.map(|who| contest.id(who).to_owned());
        RulingText { contestant, puzzle, action: action.into(), value, reason: reason.to_owned() }
    }
}

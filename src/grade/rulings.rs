//! The rulings, sorted by whom and what they are about.

use foldhash::HashMap;

use super::matching::Matcher;
use super::merges::Merges;
use super::{Answer, Parts};
use crate::base::diagnostic::Result;
use crate::base::points::Points;
use crate::contest::{Action, Contest, ContestantId, RulingId};
use crate::keys::claim_points;
use crate::round::{Round, Target, Worth};

/// What an `accept` ruling makes right.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Accepted {
    Whole(Answer),
    /// A literal answer, typed with nothing between its parts.
    RunTogether(Answer),
    /// The puzzle, the part and its text.
    Part(usize, usize, String),
}

/// The rulings, with merges applied to every name in them.
#[derive(Debug, Default)]
pub(crate) struct Rulings {
    pub merges: Merges,
    /// In the order given.
    personal: HashMap<ContestantId, Vec<RulingId>>,
    void: HashMap<usize, RulingId>,
    /// For each puzzle, whether the bonus and the tie-breaks heed it: it is not void, and is worth something.
    pub(super) heeded: Vec<bool>,
    /// Seconds added for everyone.
    pub(super) extension: i64,
    /// With the contestant, unless it is for everyone.
    accepted: HashMap<(Option<ContestantId>, Accepted), RulingId>,
}

impl Rulings {
    pub(super) fn new(round: &Round, contest: &Contest, matchers: &[Matcher]) -> Result<Self> {
        let mut rulings = Rulings { merges: Merges::new(contest)?, ..Rulings::default() };
        for (id, ruling) in contest.rulings.iter().enumerate() {
            let who = ruling.contestant.map(|who| rulings.merges.owner(who));
            if let Some(who) = who {
                rulings.personal.entry(who).or_default().push(id);
            }
            match ruling.action {
                Action::Void(puzzle) => _ = rulings.void.insert(puzzle, id),
                Action::Extend(seconds) if who.is_none() => rulings.extension += seconds,
                Action::Accept(Target { puzzle, part }, ref text) => {
                    let (matcher, puzzle) =
                        (&matchers[usize::from(puzzle)], &round.puzzles[usize::from(puzzle)]);
                    let answer = matcher.judge(text, part);
                    if puzzle.is_chains() && claim_points(puzzle, answer.text()).is_none() {
                        let hint = "accept a claim such as 3x368426, or set the points with a `points` ruling";
                        return Err(ruling
                            .origin
                            .error(format!("\"{text}\" is no chain claim"), hint)
                            .into());
                    }
                    let forms = accepted_forms(matcher, answer, part.map(usize::from));
                    rulings.accepted.extend(forms.into_iter().map(|form| ((who, form), id)));
                }
                _ => {}
            }
        }
        let stands = |puzzle: usize| rulings.void(puzzle).is_none();
        let pays = |puzzle: usize| {
            stands(puzzle) && !matches!(round.puzzles[puzzle].worth, Worth::Fixed(Points::ZERO))
        };
        let puzzles = 0..round.puzzles.len();
        // Where no puzzle is worth anything, the round is a race through them all.
        let heeded = if puzzles.clone().any(pays) {
            puzzles.map(pays).collect()
        } else {
            puzzles.map(stands).collect()
        };
        Ok(Rulings { heeded, ..rulings })
    }

    /// The rulings that name a contestant, or someone merged into them.
    pub fn about(&self, who: ContestantId) -> &[RulingId] {
        self.personal.get(&who).map_or(&[], Vec::as_slice)
    }

    /// The ruling that withdraws a puzzle.
    pub fn void(&self, puzzle: usize) -> Option<RulingId> {
        self.void.get(&puzzle).copied()
    }

    /// The ruling that makes an answer right for this contestant.
    pub(super) fn acceptance(
        &self,
        who: ContestantId,
        answer: &Answer,
        key: &Parts,
    ) -> Option<RulingId> {
        if self.accepted.is_empty() {
            return None;
        }
        let find = |accepted: Accepted| {
            let own = self.accepted.get(&(Some(who), accepted.clone()));
            own.or_else(|| self.accepted.get(&(None, accepted))).copied()
        };
        let by_parts = || {
            let pairs = answer.parts.pieces().zip(key.pieces()).enumerate();
            let mut differing = pairs.filter(|(_, (piece, key))| piece != key);
            differing.try_fold(None, |_, (part, (piece, _))| {
                find(Accepted::Part(answer.puzzle, part, piece.to_owned())).map(Some)
            })?
        };
        find(Accepted::Whole(answer.clone()))
            .or_else(|| {
                answer.is_run_together.then(|| find(Accepted::RunTogether(answer.clone())))?
            })
            .or_else(by_parts)
    }
}

fn accepted_forms(matcher: &Matcher, answer: Answer, part: Option<usize>) -> Vec<Accepted> {
    if let Some((part, piece)) =
        part.and_then(|part| Some((part, answer.parts.pieces().nth(part)?)))
    {
        return vec![Accepted::Part(answer.puzzle, part, piece.to_owned())];
    }
    let together = answer.is_complete.then(|| matcher.judge(&answer.parts.joined(), None));
    together.map(Accepted::RunTogether).into_iter().chain([Accepted::Whole(answer)]).collect()
}

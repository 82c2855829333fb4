//! What each column of a submissions file holds.

mod choices;
mod headings;
mod layout;
mod names;
mod picker;
mod puzzles;
mod times;

pub(super) use choices::Choices;
use choices::headed;
pub(super) use headings::{Heading, squeeze};
pub(super) use layout::ColumnMap;
pub(super) use names::{Names, TEAMS_HEADER};

use super::sheets::Fit;
use crate::base::diagnostic::Result;
use crate::grade::Matcher;
use crate::keys::Keys;
use crate::round::{Labels, Role, Round, Target};

/// How the server's export heads its answers.
pub(crate) const EXPORT_HEADER: [&str; 6] =
    ["contestant", "puzzle", "answer", "time", "receipt", "finish"];

/// Everything that gives a header its meaning in one round.
pub(super) struct Vocabulary<'a> {
    pub round: &'a Round,
    pub labels: Labels<'a>,
    pub choices: Choices,
    pub keys: &'a Keys,
    /// One for each puzzle. A key in a cell shows what its column or its row is.
    pub matchers: Vec<Matcher>,
}

/// What one column's header claims for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Claim {
    Chosen(Role),
    Usual(Heading),
    Key(Target),
    /// A question's score or feedback.
    Quiz,
    Unknown,
}

impl<'a> Vocabulary<'a> {
    pub fn new(round: &'a Round, keys: &'a Keys, options: &[(String, String)]) -> Result<Self> {
        let labels = Labels::new(&round.puzzles);
        let choices = Choices::new(options, &round.settings.columns, &labels)?;
        let puzzles = round.puzzles.iter().zip(&keys.puzzles).enumerate();
        let matchers =
            puzzles.map(|(index, (puzzle, key))| Matcher::new(index, puzzle, key)).collect();
        Ok(Vocabulary { round, labels, choices, keys, matchers })
    }

    pub fn is_key(&self, text: &str, target: Target) -> bool {
        self.matchers.get(usize::from(target.puzzle)).is_some_and(|it| it.is_key(text, target.part))
    }

    /// The whole puzzle, if `text` is its whole key in the place of its first part.
    #[inline]
    pub fn widened(&self, target: Target, text: &str) -> Target {
        let matcher = || self.matchers.get(usize::from(target.puzzle));
        let is_whole = target.part == Some(0) && matcher().is_some_and(|it| it.is_whole_key(text));
        if is_whole { Target { part: None, ..target } } else { target }
    }

    /// How well a row would do as the header of a submissions file.
    pub fn fit(&self, cells: &[String]) -> Fit {
        use Claim::*;
        use Heading as H;
        let claims = self.claims(cells);
        let has = |wanted: &[Claim]| claims.iter().any(|claim| wanted.contains(claim));
        let names_people =
            has(&[
                Chosen(Role::Contestant),
                Usual(H::Contestant),
                Usual(H::Address),
                Usual(H::Name),
            ]) || claims.iter().filter(|&&claim| claim == Usual(H::HalfName)).count() == 2;
        let is_wide = claims.iter().any(|claim| matches!(claim, Key(_) | Chosen(Role::Key(_))));
        Fit {
            is_complete: names_people && (is_wide || is_long(&claims)),
            known: claims.iter().filter(|&&claim| claim != Unknown).count(),
        }
    }

    fn claims(&self, headers: &[String]) -> Vec<Claim> {
        let claim = |(column, header): (usize, &String)| {
            if headings::is_quiz_column(headers, column) {
                return Claim::Quiz;
            }
            (self.labels.exactly(header).map(Claim::Key))
                .or_else(|| Heading::of(header).map(Claim::Usual))
                .or_else(|| self.labels.find(header).map(Claim::Key))
                .unwrap_or(Claim::Unknown)
        };
        let mut claims: Vec<_> = headers.iter().enumerate().map(claim).collect();
        for (column, role) in self.choices.in_header(headers) {
            if let Some(claim) = claims.get_mut(column) {
                *claim = Claim::Chosen(role);
            }
        }
        claims
    }
}

/// Whether there is a row for each answer.
fn is_long(claims: &[Claim]) -> bool {
    use Claim::{Chosen, Usual};
    let has = |role, heading| claims.contains(&Chosen(role)) || claims.contains(&Usual(heading));
    has(Role::Puzzle, Heading::Puzzle)
        && (has(Role::Answer, Heading::Answer) || has(Role::Mark, Heading::Mark))
}

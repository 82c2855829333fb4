//! Reads a table of rulings.

use std::path::Path;

use strum::VariantNames;

use super::columns::Choices;
use super::table::{Table, TableRow};
use crate::base::diagnostic::{Result, every};
use crate::base::encoding::StatedEncoding;
use crate::base::origin::Origin;
use crate::base::points::Points;
use crate::base::spreadsheet::read_points;
use crate::base::text::{fold, nearest, quoted, suggest};
use crate::contest::{Action, ActionName, Builder, ContestantId, Roster, Ruling};
use crate::round::{Labels, Round, Target};

/// Each unknown name is compared with every known one, so only so many faults are reported.
const MOST_FAULTS: usize = 25;
const COLUMNS: [&str; 5] = ["contestant", "puzzle", "action", "value", "reason"];

/// A rulings file whose contestants have not been looked up yet.
pub(super) struct RulingsTable {
    table: Table,
    /// Where each of [`COLUMNS`] is.
    columns: [Option<usize>; 5],
}

impl RulingsTable {
    pub fn read(path: &Path, encoding: StatedEncoding) -> Result<RulingsTable> {
        let (table, [action, reason]) =
            Table::read(path, encoding, ["action", "reason"], &Choices::default())?;
        let [contestant, puzzle, value] =
            ["contestant", "puzzle", "value"].map(|name| table.column(name));
        let columns = [contestant?, puzzle?, Some(action), value?, Some(reason)];
        // Under a mistyped header, a ruling for one contestant would hold for everyone.
        let is_stray = |&at: &usize| {
            !columns.contains(&Some(at)) && table.rows.iter().any(|row| !row.cells[at].is_empty())
        };
        if columns[0].is_none() && (0..table.header.cells.len()).any(|at| is_stray(&at)) {
            return Err(table.lacks("contestant", &COLUMNS).into());
        }
        Ok(RulingsTable { table, columns })
    }

    /// The puzzles that are withdrawn, and so need no key.
    pub fn void_puzzles(&self, round: &Round) -> Result<Vec<usize>> {
        let nobody = Builder::new(Roster::default());
        let rulings = self
            .rulings(round, &nobody, |row| row.name().is_ok_and(|name| name == ActionName::Void))?;
        let puzzle = |ruling: Ruling| {
            if let Action::Void(puzzle) = ruling.action { Some(puzzle) } else { None }
        };
        Ok(rulings.into_iter().filter_map(puzzle).collect())
    }

    pub fn add_to(self, contest: &mut Builder, round: &Round) -> Result<()> {
        self.rulings(round, contest, |_| true)?
            .into_iter()
            .for_each(|ruling| _ = contest.ruling(ruling));
        contest.notices(self.table.notice);
        Ok(())
    }

    fn rulings(
        &self,
        round: &Round,
        contest: &Builder,
        wanted: fn(&Row) -> bool,
    ) -> Result<Vec<Ruling>> {
        let (labels, mut faults) = (&Labels::new(&round.puzzles), 0);
        let rows = self.table.rows.iter().map(|TableRow { origin, cells }| {
            let [contestant, puzzle, action, value, reason] =
                self.columns.map(|at| at.map_or("", |at| &cells[at]));
            Row { round, labels, contest, origin, contestant, puzzle, action, value, reason }
        });
        every(rows.filter(wanted).map(|row| row.ruling()).take_while(|ruling| {
            faults += usize::from(ruling.is_err());
            faults <= MOST_FAULTS
        }))
    }
}

/// One row's cells, and what they can name.
struct Row<'a> {
    round: &'a Round,
    labels: &'a Labels<'a>,
    contest: &'a Builder,
    origin: &'a Origin,
    contestant: &'a str,
    puzzle: &'a str,
    action: &'a str,
    value: &'a str,
    reason: &'a str,
}

impl<'a> Row<'a> {
    fn ruling(&self) -> Result<Ruling> {
        use crate::contest::ActionName as Name;
        let name = self.name()?;
        // A cell that would seem to narrow a ruling, and does not, is refused.
        if matches!(name, Name::Extend | Name::Merge | Name::Disqualify) && !self.puzzle.is_empty()
        {
            let hint = "it holds for the whole round, so leave `puzzle` empty";
            return self.fault(format!("`{name}` takes no puzzle"), hint);
        } else if name == Name::Void && !self.contestant.is_empty() {
            let hint =
                "it withdraws a puzzle for everyone; for one contestant, use `points` or `wrong`";
            return self.fault("`void` takes no contestant", hint);
        }
        let contestant = match name {
            Name::Accept | Name::Extend | Name::Void if self.contestant.is_empty() => None,
            _ => Some(self.person(self.need(
                self.contestant,
                "contestant",
                "say whom it is about",
            )?)?),
        };
        let action = self.action(name)?;
        if self.reason.is_empty() {
            return self.fault("this ruling has no reason", "say why, for whoever asks later");
        }
        Ok(Ruling {
            contestant,
            action,
            reason: self.reason.to_owned(),
            origin: self.origin.clone(),
        })
    }

    fn name(&self) -> Result<ActionName> {
        let written = fold(self.action.trim_end_matches('.'));
        written.parse().or_else(|_| match suggest(&written, ActionName::VARIANTS) {
            hint if written.is_empty() => self.fault("this ruling has no action", hint),
            hint => self.fault(format!("unknown action {}", quoted(&written)), hint),
        })
    }

    fn action(&self, name: ActionName) -> Result<Action> {
        let points = || self.number("give a number of points, such as 12 or -2.5");
        Ok(match name {
            ActionName::Accept => {
                let (target, answer) = (self.target()?, self.value.trim_start_matches('\''));
                Action::Accept(
                    target,
                    self.need(answer, "value", "give the answer to accept")?.into(),
                )
            }
            ActionName::Right if self.round.puzzles[self.whole_puzzle()?].is_chains() => {
                let cause =
                    "`right` cannot settle a chain puzzle, whose points depend on the claim";
                return self.fault(cause, "use `points`, with what the claim earns");
            }
            ActionName::Right => Action::Right(self.whole_puzzle()?),
            ActionName::Wrong => Action::Wrong(self.whole_puzzle()?),
            ActionName::Points => Action::Points(self.whole_puzzle()?, points()?),
            ActionName::Adjust => {
                (!self.puzzle.is_empty()).then(|| self.target()).transpose()?;
                Action::Adjust(points()?)
            }
            ActionName::Extend => {
                let hint = "give whole seconds, such as 120";
                let Some(seconds) = self.number(hint)?.as_whole() else {
                    return self.fault(format!("cannot extend by {}", quoted(self.value)), hint);
                };
                Action::Extend(seconds)
            }
            ActionName::Void => Action::Void(self.whole_puzzle()?),
            ActionName::Merge => {
                let hint = "give the contestant whom these rows belong to";
                Action::Merge(self.person(self.need(self.value, "value", hint)?)?)
            }
            ActionName::Disqualify => Action::Disqualify,
        })
    }

    fn fault<T>(&self, cause: impl Into<String>, hint: impl Into<String>) -> Result<T> {
        Err(self.origin.error(cause, hint).into())
    }

    fn need(&self, text: &'a str, column: &str, hint: &str) -> Result<&'a str> {
        if text.is_empty() {
            self.fault(format!("`{}` needs a {column}", self.name()?), hint)
        } else {
            Ok(text)
        }
    }

    fn number(&self, hint: &str) -> Result<Points> {
        let text = self.need(self.value, "value", hint)?;
        read_points(text).or_else(|fault| self.fault(format!("{} {fault}", quoted(text)), hint))
    }

    fn person(&self, id: &str) -> Result<ContestantId> {
        if let Some(who) = self.contest.find(id) {
            return Ok(who);
        }
        let hint = match nearest(id, self.contest.contestants.iter().map(|known| &*known.id)) {
            Some(near) => format!("did you mean {}?", quoted(near)),
            None => "spell the contestant as the table does, or add them to the roster".into(),
        };
        self.fault(format!("unknown contestant {}", quoted(id)), hint)
    }

    fn target(&self) -> Result<Target> {
        let text = self.need(self.puzzle, "puzzle", "give its id")?;
        let unknown =
            || self.fault(format!("unknown puzzle {}", quoted(text)), self.labels.hint(text));
        self.labels.find(text).map_or_else(unknown, Ok)
    }

    fn whole_puzzle(&self) -> Result<usize> {
        let target = self.target()?;
        if target.part.is_none() {
            return Ok(target.puzzle.into());
        }
        let [part, whole] =
            [target, Target { part: None, ..target }].map(|it| self.labels.label(it));
        self.fault(
            format!("`{}` is for a whole puzzle, and {part} is a part", self.name()?),
            format!("write {whole}"),
        )
    }
}

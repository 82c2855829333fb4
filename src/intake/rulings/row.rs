//! One ruling, read exactly: a cell that may mean two things is refused.

use strum::VariantNames;

use super::RowRulings;
use super::rows::find_row;
use crate::base::diagnostic::Result;
use crate::base::origin::Origin;
use crate::base::points::Points;
use crate::base::text::{clipped, fold, list, nearest, quoted, suggest};
use crate::contest::{Action, ActionName, Builder, ContestantId, Ruling, Time};
use crate::intake::Files;
use crate::intake::cells::{Cell, Numbers};
use crate::intake::times::TimeReader;
use crate::keys::Keys;
use crate::round::{Labels, Role, Round, Target};

/// One row's cells, and the puzzles that they can name.
pub(super) struct Row<'a> {
    pub round: &'a Round,
    pub labels: &'a Labels<'a>,
    pub origin: Origin,
    pub contestant: Cell<'a>,
    pub puzzle: Cell<'a>,
    pub action: &'a str,
    pub value: Cell<'a>,
    pub reason: &'a str,
}

/// All that is known once the other files have been read.
pub(super) struct Known<'a> {
    pub contest: &'a Builder,
    pub keys: &'a Keys,
    pub files: &'a Files,
    pub rows: &'a RowRulings,
    pub numbers: Numbers,
    pub times: TimeReader<'a>,
}

impl<'a> Row<'a> {
    pub fn ruling(&self, known: &Known) -> Result<Ruling> {
        use crate::contest::ActionName::*;
        let (name, is_named) = (self.name()?, !self.contestant.text.is_empty());
        // A cell that would seem to narrow a ruling, and does not, is refused.
        if matches!(name, Extend | Merge | Disqualify | Start | Finish)
            && !self.puzzle.text.is_empty()
        {
            let hint = "it holds for the whole round, so leave `puzzle` empty";
            return self.fault(format!("`{name}` takes no puzzle"), hint);
        } else if name == Void && is_named {
            let hint =
                "it withdraws a puzzle for everyone; for one contestant, use `points` or `wrong`";
            return self.fault("`void` takes no contestant", hint);
        }
        let action = self.action(name, known)?;
        let contestant = match (&action, name) {
            (Action::Ignore(row), _) => self.ignored_person(row, known)?,
            (_, Accept | Extend | Void | Place) if !is_named => None,
            // A later ruling may have left out the one row of someone new.
            (_, Place) => known.contest.find(&self.owner(known.contest)?),
            _ => Some(self.person(
                self.need(self.contestant, "contestant", "say whom it is about")?,
                known.contest,
            )?),
        };
        let is_spelt_alike = self.contestant.text.eq_ignore_ascii_case(self.value.text);
        if name == Merge && is_spelt_alike {
            return self
                .fault("this merge leads back to its own contestant", "give another in `value`");
        } else if self.reason.is_empty() {
            return self.fault("this ruling has no reason", "say why, for whoever asks later");
        }
        Ok(Ruling {
            contestant,
            action,
            reason: self.reason.to_owned(),
            origin: self.origin.clone(),
        })
    }

    pub fn name(&self) -> Result<ActionName> {
        let written = fold(self.action.trim_end_matches('.'));
        written.parse().or_else(|_| match suggest(&written, ActionName::VARIANTS) {
            hint if written.is_empty() => self.fault("this ruling has no action", hint),
            hint => self.fault(format!("unknown action {}", quoted(&written)), hint),
        })
    }

    fn action(&self, name: ActionName, known: &Known) -> Result<Action> {
        let points =
            |worth| self.number("give a number of points, such as 12 or -2.5", known, worth);
        Ok(match name {
            ActionName::Accept => {
                let (target, answer) =
                    (self.target()?, self.need(self.value, "value", "give the answer to accept")?);
                Action::Accept(target, answer.trim_start_matches('\'').into())
            }
            ActionName::Right if self.round.puzzles[self.whole_puzzle()?].is_chains() => {
                let cause =
                    "`right` cannot settle a chain puzzle, whose points depend on the claim";
                return self.fault(cause, "use `points`, with what the claim earns");
            }
            ActionName::Right => Action::Right(self.whole_puzzle()?),
            ActionName::Wrong => Action::Wrong(self.whole_puzzle()?),
            ActionName::Minor if !self.round.settings.has_minor_slips() => {
                let hint = "add `minor_percent` under [bonus], or rule it `wrong`";
                return self.fault("this round has no minor slips", hint);
            }
            ActionName::Minor => Action::Minor(self.whole_puzzle()?),
            ActionName::Points => {
                let puzzle = self.whole_puzzle()?;
                Action::Points(
                    puzzle,
                    points(known.keys.puzzles.get(puzzle).map(|key| key.points))?,
                )
            }
            ActionName::Adjust => {
                (!self.puzzle.text.is_empty()).then(|| self.target()).transpose()?;
                Action::Adjust(points(None)?)
            }
            ActionName::Extend => {
                let hint = "give whole seconds, such as 120";
                let Some(seconds) = self.number(hint, known, None)?.as_whole() else {
                    return self
                        .fault(format!("cannot extend by {}", quoted(self.value.text)), hint);
                };
                Action::Extend(seconds)
            }
            ActionName::Void => Action::Void(self.whole_puzzle()?),
            ActionName::Merge => {
                let hint = "give the contestant whom these rows belong to";
                Action::Merge(self.person(self.need(self.value, "value", hint)?, known.contest)?)
            }
            ActionName::Disqualify => Action::Disqualify,
            ActionName::Start => Action::Start(self.time(Role::Start, known.times)?),
            ActionName::Finish => Action::Finish(self.time(Role::Finish, known.times)?),
            ActionName::Place | ActionName::Ignore => match self.named_row(known.files)? {
                (row, _) if known.rows.own_id(&row).is_none() => {
                    return self.fault(
                        format!("no row starts at {row}"),
                        "use the line that the row's notice gives",
                    );
                }
                (row, target) if name == ActionName::Place => Action::Place(row, target),
                (row, _) => Action::Ignore(row),
            },
        })
    }

    /// The row of a `place` or an `ignore`, and any puzzle that it is placed for.
    pub fn named_row(&self, files: &Files) -> Result<(Origin, Option<Target>)> {
        let text =
            self.need(self.value, "value", "give the row's file and line, as in responses.csv:12")?;
        let row = find_row(text, files).or_else(|(cause, hint)| self.fault(cause, hint))?;
        match (self.name()?, self.contestant.text, self.puzzle.text) {
            (ActionName::Place, "", "") => self.fault(
                "`place` needs a contestant or a puzzle",
                "say whose the row is, or for which puzzle",
            ),
            (_, _, "") => Ok((row, None)),
            (ActionName::Place, ..) => Ok((row, Some(self.target()?))),
            _ => self.fault(
                "`ignore` takes no puzzle",
                "it leaves out the whole row; for one answer, use `points` or `wrong`",
            ),
        }
    }

    /// The id of the contestant whom a row is given to. With no roster, that may be their only row.
    pub fn owner(&self, people: &Builder) -> Result<String> {
        let text = self.need(self.contestant, "contestant", "say whose the row is")?;
        let is_new = || {
            !people.roster.is_given
                && people.named(text).is_empty()
                && likely_meant(text, people).is_none()
        };
        match self.person(text, people) {
            Err(_) if is_new() => Ok(text.into()),
            found => Ok(people.id(found?).into()),
        }
    }

    /// Whose an ignored row was. A contestant in the ruling guards against a wrong line.
    fn ignored_person(&self, row: &Origin, known: &Known) -> Result<Option<ContestantId>> {
        let (own, named) = (known.rows.own_id(row).unwrap_or_default(), self.contestant.text);
        let who = known.contest.find(own);
        if named.is_empty()
            || own.is_empty()
            || fold(own) == fold(named)
            || who.is_some() && self.person(named, known.contest).ok() == who
        {
            return Ok(who);
        }
        self.fault(
            format!("{row} is a row of {}, not of {}", quoted(own), quoted(named)),
            "check the line: a newer download may have its rows in other places",
        )
    }

    fn time(&self, role: Role, times: TimeReader) -> Result<Time> {
        let hint = match role {
            Role::Start => "write a date and time, such as 2026-01-16 17:10:00",
            _ => {
                "write a date and time, or a time on their own clock with its hours, such as 0:38:20"
            }
        };
        let text = self.need(self.value, "value", hint)?;
        let time = times.either(text).map_err(|fault| {
            fault
                .doubt(&self.origin)
                .unwrap_or_else(|| self.origin.error(fault.describe(text), hint))
        })?;
        match (time, times.doubt(time, || text.into(), role)) {
            (Time::At(_), Some(_)) => {
                self.fault(format!("{} is a year or more from the round", quoted(text)), hint)
            }
            (Time::Elapsed(_), doubt)
                if role == Role::Start || doubt.is_some() || text.matches(':').count() == 1 =>
            {
                self.fault(
                    format!("{} may be a time of day or a length of time", quoted(text)),
                    hint,
                )
            }
            _ => Ok(time),
        }
    }

    fn fault<T>(&self, cause: impl Into<String>, hint: impl Into<String>) -> Result<T> {
        Err(self.origin.error(cause, hint).into())
    }

    fn need(&self, cell: Cell<'a>, column: &str, hint: &str) -> Result<&'a str> {
        match cell.text {
            "" => self.fault(format!("`{}` needs a {column}", self.name()?), hint),
            text if cell.is_error() => {
                self.fault(format!("the {column} is {}", clipped(text)), hint)
            }
            text => Ok(text),
        }
    }

    fn number(&self, hint: &str, known: &Known, worth: Option<Points>) -> Result<Points> {
        let text = self.need(self.value, "value", hint)?;
        known
            .numbers
            .read(self.value, worth)
            .or_else(|fault| self.fault(format!("{} {fault}", quoted(text)), hint))
    }

    /// The contestant with this id, else the only one with this name.
    fn person(&self, text: &str, people: &Builder) -> Result<ContestantId> {
        match &people.find(text).map_or_else(|| people.named(text), |who| vec![who])[..] {
            &[only] => Ok(only),
            [] => {
                let hint = match likely_meant(text, people) {
                    Some(near) => format!("did you mean {}?", quoted(near)),
                    None => {
                        "spell the contestant as the table does, or add them to the roster".into()
                    }
                };
                self.fault(format!("unknown contestant {}", quoted(text)), hint)
            }
            several => self.fault(
                format!("more than one contestant has the name {}", quoted(text)),
                format!(
                    "write one of their ids: {}",
                    list(several.iter().map(|&who| quoted(people.id(who))))
                ),
            ),
        }
    }

    fn target(&self) -> Result<Target> {
        let text = self.need(self.puzzle, "puzzle", "give its id")?;
        self.labels.decided(text).map_or_else(
            || {
                let hint = format!(
                    "a ruling is for one puzzle, named by its id; {}",
                    self.labels.hint(text)
                );
                self.fault(format!("unknown puzzle {}", quoted(text)), hint)
            },
            Ok,
        )
    }

    pub fn whole_puzzle(&self) -> Result<usize> {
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

fn likely_meant<'p>(text: &str, people: &'p Builder) -> Option<&'p str> {
    nearest(text, people.contestants.iter().map(|known| &*known.id))
}

//! The judges' decisions, as a rulings table gives them.

use std::path::Path;
use std::sync::Arc;

use super::Choices;
use super::people::People;
use super::table::{Table, TableRow};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::encoding::StatedEncoding;
use crate::base::points::Points;
use crate::base::spreadsheet::read_points;
use crate::base::text::{fold, nearest, quoted, suggest};
use crate::round::{Labels, Round, Target, Worth};

const ACTIONS: [&str; 9] =
    ["accept", "right", "wrong", "points", "adjust", "extend", "void", "merge", "disqualify"];
/// Each unknown name is compared with every known one, so only so many faults are reported.
const MOST_FAULTS: usize = 25;

/// One decision. Its contestants and puzzle are known to exist.
#[derive(Clone, Debug)]
pub(crate) struct Ruling {
    pub action: Action,
    pub reason: String,
    pub file: Arc<str>,
    pub line: u64,
}

/// What a ruling does. Contestants and puzzles are indexes, as in a row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Action {
    /// `part` is set when the ruling names a part, such as `1A`.
    Accept {
        contestant: Option<u32>,
        puzzle: usize,
        part: Option<usize>,
        answer: String,
    },
    /// Never for a chain puzzle.
    Right {
        contestant: u32,
        puzzle: usize,
    },
    Wrong {
        contestant: u32,
        puzzle: usize,
    },
    Points {
        contestant: u32,
        puzzle: usize,
        points: Points,
    },
    Adjust {
        contestant: u32,
        points: Points,
    },
    Extend {
        contestant: Option<u32>,
        seconds: i64,
    },
    Void {
        puzzle: usize,
    },
    /// Chains and cycles of merges are not looked at here.
    Merge {
        contestant: u32,
        into: u32,
    },
    Disqualify {
        contestant: u32,
    },
}

/// A rulings file whose contestants have not been looked up yet.
pub(super) struct RulingsTable {
    pub table: Table,
    /// `contestant`, `puzzle`, `action`, `value` and `reason`.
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
            return Err(table
                .lacks("contestant", &["contestant", "puzzle", "action", "value", "reason"])
                .into());
        }
        Ok(RulingsTable { table, columns })
    }

    fn cells<'a>(&self, row: &'a TableRow) -> Cells<'a> {
        let [contestant, puzzle, action, value, reason] =
            self.columns.map(|at| at.map_or("", |at| row.cells[at].as_str()));
        Cells { contestant, puzzle, action: fold(action.trim_end_matches('.')), value, reason }
    }

    /// The puzzles that are withdrawn, and so need no key.
    pub fn void_puzzles(&self, round: &Round) -> Result<Vec<usize>> {
        let (labels, nobody) = (Labels::new(&round.puzzles), People::default());
        let voids = self.table.rows.iter().filter(|row| self.cells(row).action == "void");
        let rulings =
            self.resolve_rows(voids, &Context { round, labels: &labels, people: &nobody })?;
        let puzzle = |ruling: Ruling| match ruling.action {
            Action::Void { puzzle } => Some(puzzle),
            _ => None,
        };
        Ok(rulings.into_iter().filter_map(puzzle).collect())
    }

    pub fn resolve(&self, round: &Round, labels: &Labels, people: &People) -> Result<Vec<Ruling>> {
        self.resolve_rows(self.table.rows.iter(), &Context { round, labels, people })
    }

    fn resolve_rows<'a>(
        &self,
        rows: impl Iterator<Item = &'a TableRow>,
        context: &Context,
    ) -> Result<Vec<Ruling>> {
        let (mut rulings, mut faults, file) = (Vec::new(), Vec::new(), &self.table.file);
        for row in rows {
            let cells = self.cells(row);
            match context.action(&cells) {
                Ok(_) if cells.reason.is_empty() => {
                    faults.push(self.table.fault(
                        row.line,
                        "this ruling has no reason",
                        "say why, for whoever asks later",
                    ));
                }
                Ok(action) => rulings.push(Ruling {
                    action,
                    reason: cells.reason.to_owned(),
                    file: file.clone(),
                    line: row.line,
                }),
                Err(fault) => faults.push(fault.at_line(&**file, row.line)),
            }
            if faults.len() == MOST_FAULTS {
                break;
            }
        }
        if faults.is_empty() { Ok(rulings) } else { Err(faults.into()) }
    }
}

/// One row of a rulings file.
struct Cells<'a> {
    contestant: &'a str,
    puzzle: &'a str,
    action: String,
    value: &'a str,
    reason: &'a str,
}

type Read<T> = Result<T, Diagnostic>;

impl Cells<'_> {
    fn need<'t>(&self, text: &'t str, column: &str, hint: &str) -> Read<&'t str> {
        if text.is_empty() {
            return Err(Diagnostic::error(format!("`{}` needs a {column}", self.action)).hint(hint));
        }
        Ok(text)
    }

    /// A cell that would seem to narrow a ruling, and does not, is refused.
    fn refuse(&self, text: &str, column: &str, hint: &str) -> Read<()> {
        if text.is_empty() {
            return Ok(());
        }
        Err(Diagnostic::error(format!("`{}` takes no {column}", self.action)).hint(hint))
    }

    fn number(&self, hint: &str) -> Read<Points> {
        let text = self.need(self.value, "value", hint)?;
        read_points(text)
            .map_err(|fault| Diagnostic::error(format!("{} {fault}", quoted(text))).hint(hint))
    }

    fn seconds(&self) -> Read<i64> {
        let hint = "give whole seconds, such as 120";
        let (millionths, one) = (self.number(hint)?.millionths(), Points::ONE.millionths());
        if millionths % one != 0 {
            return Err(
                Diagnostic::error(format!("cannot extend by {}", quoted(self.value))).hint(hint)
            );
        }
        Ok(millionths / one)
    }
}

struct Context<'a> {
    round: &'a Round,
    labels: &'a Labels<'a>,
    people: &'a People,
}

impl Context<'_> {
    fn action(&self, cells: &Cells) -> Read<Action> {
        let contestant =
            || self.person(cells.need(cells.contestant, "contestant", "say whom it is about")?);
        let anyone = || (!cells.contestant.is_empty()).then(contestant).transpose();
        let points = || cells.number("give a number of points, such as 12 or -2.5");
        let no_puzzle = || {
            cells.refuse(
                cells.puzzle,
                "puzzle",
                "it holds for the whole round, so leave `puzzle` empty",
            )
        };
        Ok(match cells.action.as_str() {
            "accept" => {
                let Target { puzzle, part } = self.target(cells)?;
                let answer = cells
                    .need(
                        cells.value.trim_start_matches('\''),
                        "value",
                        "give the answer to accept",
                    )?
                    .to_owned();
                Action::Accept {
                    contestant: anyone()?,
                    puzzle: puzzle.into(),
                    part: part.map(usize::from),
                    answer,
                }
            }
            "right" => {
                Action::Right { contestant: contestant()?, puzzle: self.plain_puzzle(cells)? }
            }
            "wrong" => Action::Wrong { contestant: contestant()?, puzzle: self.puzzle(cells)? },
            "points" => Action::Points {
                contestant: contestant()?,
                puzzle: self.puzzle(cells)?,
                points: points()?,
            },
            "adjust" => {
                (!cells.puzzle.is_empty()).then(|| self.target(cells)).transpose()?;
                Action::Adjust { contestant: contestant()?, points: points()? }
            }
            "extend" => no_puzzle()
                .and(Ok(Action::Extend { contestant: anyone()?, seconds: cells.seconds()? }))?,
            "void" => {
                let hint = "it withdraws a puzzle for everyone; for one contestant, use `points` or `wrong`";
                cells.refuse(cells.contestant, "contestant", hint)?;
                Action::Void { puzzle: self.puzzle(cells)? }
            }
            "merge" => {
                let into = cells.need(
                    cells.value,
                    "value",
                    "give the contestant whom these rows belong to",
                )?;
                no_puzzle().and(Ok(Action::Merge {
                    contestant: contestant()?,
                    into: self.person(into)?,
                }))?
            }
            "disqualify" => {
                no_puzzle().and(Ok(Action::Disqualify { contestant: contestant()? }))?
            }
            "" => {
                return Err(
                    Diagnostic::error("this ruling has no action").hint(suggest("", &ACTIONS))
                );
            }
            action => {
                return Err(Diagnostic::error(format!("unknown action {}", quoted(action)))
                    .hint(suggest(action, &ACTIONS)));
            }
        })
    }

    fn person(&self, id: &str) -> Read<u32> {
        self.people.find(id).ok_or_else(|| {
            let hint = match nearest(id, self.people.list.iter().map(|known| known.id.as_str())) {
                Some(near) => format!("did you mean {}?", quoted(near)),
                None => {
                    "spell the contestant as the table does, or add them to the roster".to_owned()
                }
            };
            Diagnostic::error(format!("unknown contestant {}", quoted(id))).hint(hint)
        })
    }

    fn target(&self, cells: &Cells) -> Read<Target> {
        let text = cells.need(cells.puzzle, "puzzle", "give its id")?;
        let unknown = || {
            Diagnostic::error(format!("unknown puzzle {}", quoted(text)))
                .hint(self.labels.hint(text))
        };
        self.labels.find(text).ok_or_else(unknown)
    }

    fn puzzle(&self, cells: &Cells) -> Read<usize> {
        let target = self.target(cells)?;
        if target.part.is_some() {
            let cause = format!(
                "`{}` is for a whole puzzle, and {} is a part",
                cells.action,
                self.labels.label(target)
            );
            return Err(Diagnostic::error(cause)
                .hint(format!("write {}", self.labels.label(Target { part: None, ..target }))));
        }
        Ok(target.puzzle.into())
    }

    fn plain_puzzle(&self, cells: &Cells) -> Read<usize> {
        let puzzle = self.puzzle(cells)?;
        if let Worth::Chains { .. } = self.round.puzzles[puzzle].worth {
            let fault = Diagnostic::error(
                "`right` cannot settle a chain puzzle, whose points depend on the claim",
            );
            return Err(fault.hint("use `points`, with what the claim earns"));
        }
        Ok(puzzle)
    }
}

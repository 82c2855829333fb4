//! `[scoring]`: what an answer earns, and what parts equal totals.

use strum::{EnumIter, IntoStaticStr};

use crate::base::fields::{Field, Fields};
use crate::base::points::Points;
use crate::base::text::fold;

/// What an answer earns.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scoring {
    pub attempt: Counted,
    /// Taken off for each wrong puzzle.
    pub penalty: Points,
    /// The share earned after 0, 1, 2… wrong tries. Empty when tries cost nothing.
    pub retry_percent: Vec<Points>,
    pub tie_break: Vec<TieBreak>,
    /// `input = "marks"`, so that a puzzle needs only an id and points.
    pub marks: bool,
    /// `right_marks` and `wrong_marks`, folded, with whether each is right. `None` without either.
    pub own_marks: Option<Vec<(String, bool)>>,
    /// Whether someone who is not on the roster keeps the table provisional.
    pub closed_roster: bool,
    /// Whether every mark and finish must stand twice.
    pub double_entry: bool,
}

/// Which of several attempts at a puzzle counts.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Counted {
    #[default]
    Last,
    First,
    Best,
}

/// One way to part equal totals.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumIter, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum TieBreak {
    LastCorrect,
    FewerWrong,
    HarderPuzzles,
    Finish,
}

impl Scoring {
    pub(super) fn read(table: &Fields) -> Scoring {
        let inputs = [("answers", false), ("marks", true)];

        let penalty =
            |field: Field| field.not_negative("write the points to take off, as in `wrong = 5`");
        let scoring = Scoring {
            attempt: table.get("attempt").and_then(|field| field.variant()).unwrap_or_default(),
            penalty: table.get("wrong").and_then(penalty).unwrap_or_default(),
            retry_percent: table.get("retry_percent").and_then(read_shares).unwrap_or_default(),
            tie_break: (table.get("tie_break"))
                .and_then(|field| field.each(|entry| entry.variant()))
                .unwrap_or_default(),
            marks: table.get("input").and_then(|field| field.choice(&inputs)).unwrap_or(false),
            own_marks: read_own_marks(table),
            closed_roster: table.is_on("closed_roster"),
            double_entry: table.is_on("double_entry"),
        };
        table.finish();
        scoring
    }

    /// The percentage that a right answer earns after some wrong tries, if tries matter.
    pub fn share_after(&self, wrong_tries: usize) -> Option<Points> {
        self.retry_percent.get(wrong_tries).or(self.retry_percent.last()).copied()
    }
}

fn read_own_marks(table: &Fields) -> Option<Vec<(String, bool)>> {
    let mut marks = None::<Vec<_>>;
    for (name, is_right) in [("right_marks", true), ("wrong_marks", false)] {
        let Some(field) = table.get(name) else { continue };
        let marks = marks.get_or_insert_default();
        for entry in field.one_or_more() {
            marks.extend(entry.label().and_then(|mark| match (fold(&mark), is_right) {
                (mark, _) if mark.is_empty() => entry.error(
                    "a mark cannot be empty",
                    "an empty cell means that nothing was handed in",
                ),
                (mark, false) if marks.contains(&(mark.clone(), true)) => {
                    entry.error(
                        "this mark is among `right_marks` too",
                        "keep it in one of the lists",
                    )
                }
                mark => Some(mark),
            }));
        }
    }
    marks
}

fn read_shares(field: Field) -> Option<Vec<Points>> {
    const HINT: &str = "list the share after 0, 1, 2… wrong tries, as in [100, 90, 70]";
    field.filled(HINT)?.each(|entry| entry.percent(HINT))
}

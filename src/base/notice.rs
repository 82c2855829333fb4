//! What an organiser should know, short of an error. `output` puts it into words.

use super::encoding::EncodingDoubt;
use super::origin::Origin;
use super::points::Points;

/// One thing to look at. It never stops a run.
#[derive(Clone, Debug)]
pub(crate) struct Notice {
    pub facts: Facts,
    pub origin: Option<Origin>,
    /// For a row that could not be read whole.
    pub loss: Option<RowLoss>,
}

/// What was noticed. A variant's name is its code in the manual and in JSON. Contestants and
/// puzzles go by their ids.
#[derive(Clone, Debug, PartialEq, Eq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Facts {
    Encoding(EncodingDoubt),
    /// A hidden sheet that has the columns, and whether it was read for want of any other.
    HiddenSheet(String, bool),
    HeaderRow,
    /// Its label, as in the next.
    SummaryRow(String),
    #[strum(serialize = "summary-row")]
    MaybeSummary(String),
    /// What the cell holds, and its column's header.
    ErrorCell(String, String),
    /// The header of a column whose times contradict the order of the rows.
    UnreadTimes(String),
    /// Each one's position and header, which may be empty.
    IgnoredColumns(Vec<(usize, String)>),
    /// The column's header, and the puzzle or part whose key it holds.
    IgnoredKey(String, String),
    NoColumn {
        labels: Vec<String>,
        may_be_unread: bool,
    },
    /// The last line that the quotes make part of one cell.
    StrayQuote(u64),
    /// Why its cells do not stand under their headers.
    MalformedRow(String),
    NoContestant {
        is_anonymous: bool,
    },
    UnknownPuzzle {
        text: String,
        hint: String,
    },
    UnreadableMark {
        text: String,
        label: String,
        why: String,
    },
    /// Why it cannot be read.
    UnreadableTime(String),
    /// The time and its column's header, when it reads only as time on a contestant's own clock.
    #[strum(serialize = "unreadable-time")]
    UndatedTime(String, String),
    ElapsedTooLong {
        text: String,
        is_in_doubt: bool,
    },
    /// The time's text, as in the next.
    FarOffTime(String),
    TimeWithoutDate(String),
    /// Whether some start is the time of an answer.
    StartsAreAnswers(bool),
    /// The mark that may mean "right": a 1 or a cross.
    OddMarks(&'static str),
    EarlyStart {
        contestant: String,
        is_in_doubt: bool,
    },
    EarlyFinish {
        contestant: String,
        /// After their start.
        seconds: i64,
        /// Otherwise it is the time of their last answer.
        is_stated: bool,
    },
    /// A round on paper has rows, and all are empty.
    NoMarks,
    EveryoneLate,
    AboveWorth {
        puzzle: String,
        points: Points,
        worth: Points,
    },
    StartWithoutDate {
        contestant: String,
        has_opens: bool,
    },
    /// The contestant and the puzzle, as in the next three.
    Damaged(String, String),
    Undecided(String, String),
    WrongNumber(String, String),
    MarksDiffer(String, String),
    NoStart {
        contestant: String,
        has_opens: bool,
    },
    /// How many answers are late for that reason.
    NoStarts(usize),
    NoClock,
    NoTimes,
    NearTwin(String, String),
    NotOnRoster {
        contestant: String,
        is_closed: bool,
    },
    /// The roster is to be closed, and there is none.
    NoRoster,
    /// Those on a closed roster who have no answer and no mark.
    NoRow(Vec<String>),
    /// The age categories that nobody can be put in.
    NoBirthDates(Vec<String>),
    /// Someone who solved every puzzle, and takes no place for want of a time.
    NoFinish(String),
    EnteredOnce {
        contestant: String,
        what: Vec<Entered>,
    },
    EntriesDiffer {
        contestant: String,
        what: Entered,
        entries: Vec<(String, Origin)>,
    },
    /// The answer that it accepts.
    UnusedRuling(String),
    /// The contestant and the round.
    NoRank(String, String),
    /// Each one's id, name and first round.
    #[strum(serialize = "near-twin")]
    SeriesTwin {
        people: Box<[(String, Option<String>, String); 2]>,
        has_roster: bool,
    },
    #[strum(serialize = "not-on-roster")]
    NotOnSeriesRoster(String),
    /// The rounds that are still to come.
    NotPlayed(Vec<String>),
    /// The play-off, as in the next.
    PlayoffNotPlayed(String),
    /// With those who are level, where that decides who plays, or in which stage.
    PlayoffTie(String, Vec<String>),
    FewSeeds {
        playoff: String,
        seeds: usize,
        seats: usize,
    },
}

/// Something that double entry asks for twice.
#[derive(Clone, Debug, PartialEq, Eq, derive_more::Display)]
pub(crate) enum Entered {
    #[display("puzzle {_0}")]
    Puzzle(String),
    #[display("the finish")]
    Finish,
}

/// What is lost with a faulty row.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum RowLoss {
    Nothing,
    /// How many, and whose.
    Answers(usize, Option<String>),
    Start(Option<String>),
    Finish(String),
}

/// Why a table is provisional, in the order that the reasons are shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) enum Pending {
    Damaged,
    Undecided,
    NotPlaced,
    UnreadableMark,
    NoMarks,
    NotRead,
    NoColumn,
    IgnoredKey,
    UnreadTimes,
    OddMarks,
    MaybeSummary,
    UnlikelyTime,
    UnlikelyClock,
    NoStart,
    NoStarts,
    EveryoneLate,
    NoRoster,
    NotOnRoster,
    EntriesDiffer,
    EnteredOnce,
    NotPlayed,
    PlayoffTie,
    PlayoffNotPlayed,
}

impl Facts {
    pub fn at(self, origin: impl Into<Option<Origin>>) -> Notice {
        Notice { facts: self, origin: origin.into(), loss: None }
    }
}

impl Notice {
    pub fn losing(self, loss: RowLoss) -> Notice {
        Notice { loss: Some(loss), ..self }
    }

    pub fn code(&self) -> &'static str {
        (&self.facts).into()
    }

    /// What keeps the table provisional until this is settled, if anything does.
    pub fn pending(&self) -> Option<Pending> {
        match (&self.facts, &self.loss) {
            (Facts::UnreadableMark { .. }, _) => Some(Pending::UnreadableMark),
            (Facts::NoMarks, _) => Some(Pending::NoMarks),
            (_, Some(RowLoss::Answers(..))) => Some(Pending::NotPlaced),
            (_, Some(RowLoss::Start(_) | RowLoss::Finish(_)))
            | (Facts::StrayQuote(_), _)
            | (Facts::StartWithoutDate { has_opens: false, .. }, _) => Some(Pending::NotRead),
            (Facts::NoColumn { may_be_unread: true, .. }, _) => Some(Pending::NoColumn),
            (Facts::UnreadTimes(_), _) => Some(Pending::UnreadTimes),
            (Facts::MaybeSummary(_), _) => Some(Pending::MaybeSummary),
            (Facts::OddMarks(_), _) => Some(Pending::OddMarks),
            (Facts::FarOffTime(_) | Facts::ElapsedTooLong { is_in_doubt: true, .. }, _) => {
                Some(Pending::UnlikelyTime)
            }
            (
                Facts::EarlyStart { is_in_doubt: true, .. }
                | Facts::EarlyFinish { .. }
                | Facts::StartsAreAnswers(true),
                _,
            ) => Some(Pending::UnlikelyClock),
            (Facts::EveryoneLate, _) => Some(Pending::EveryoneLate),
            (Facts::Damaged(..), _) => Some(Pending::Damaged),
            (Facts::Undecided(..), _) => Some(Pending::Undecided),
            (Facts::IgnoredKey(..), _) => Some(Pending::IgnoredKey),
            (Facts::NoStart { .. }, _) => Some(Pending::NoStart),
            (Facts::NoStarts(_), _) => Some(Pending::NoStarts),
            (Facts::NotPlayed(_), _) => Some(Pending::NotPlayed),
            (Facts::PlayoffNotPlayed(_), _) => Some(Pending::PlayoffNotPlayed),
            (Facts::PlayoffTie(..), _) => Some(Pending::PlayoffTie),
            (Facts::NoRoster, _) => Some(Pending::NoRoster),
            (Facts::NotOnRoster { is_closed: true, .. }, _) => Some(Pending::NotOnRoster),
            (Facts::EntriesDiffer { .. }, _) => Some(Pending::EntriesDiffer),
            (Facts::EnteredOnce { .. }, _) => Some(Pending::EnteredOnce),
            _ => None,
        }
    }

    pub fn is_provisional(&self) -> bool {
        self.pending().is_some()
    }
}

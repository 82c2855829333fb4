//! What the database holds. Its JSON is a stored format: add to it, and rename nothing.

use std::sync::Arc;

use itertools::Itertools;
use serde::{Deserialize, Serialize};

use crate::grade::Verdict;

/// A record's place in the order of all records. It is the receipt for a sending, and the name of
/// an account or a ruling.
pub(crate) type Number = i64;

/// Authors who have no account.
pub(crate) const ORGANISER: Number = 0;
pub(crate) const VISITOR: Number = -1;
/// Whoever edited a file.
pub(crate) const EDITOR: Number = -2;

/// Something that happened. It never changes.
#[derive(Debug)]
pub(crate) struct Record {
    /// 0 until it is stored.
    pub number: Number,
    /// Milliseconds since 1970.
    pub at: i64,
    /// An account, or one of the authors above.
    pub by: Number,
    /// A round's folded id.
    pub round: Option<Arc<str>>,
    pub event: Event,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Event {
    Account(Box<NewAccount>),
    /// It ends the account's earlier code, password and sessions. Without a hash, none follows.
    Code {
        account: Number,
        hash: Option<String>,
    },
    Session {
        hash: String,
    },
    LogOut {
        hash: String,
    },
    /// The text that is in force from now on.
    Manifest {
        text: String,
    },
    Step {
        step: Step,
        /// The digest of the table that was finalised.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        table: Option<String>,
    },
    Start,
    Sending(Sending),
    Finish,
    /// Its contestant, puzzle, action, value and reason.
    Ruling {
        cells: Box<[String; 5]>,
    },
    /// A claim on a puzzle, or else a question.
    Message {
        puzzle: Option<String>,
        text: String,
    },
    Reply {
        to: Number,
        text: String,
    },
    Announcement {
        text: String,
    },
    /// It replaces the same marker's earlier entry of that paper.
    Paper(Box<Paper>),
    /// The hall's clock for a stage of a play-off, whose first start is at `from`.
    Countdown {
        playoff: String,
        stage: String,
        from: i64,
    },
    /// Withdraws a step, a ruling, an announcement, a finish, a paper or a countdown.
    Undo {
        record: Number,
    },
}

#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct NewAccount {
    pub role: Role,
    pub id: String,
    /// Their row of the roster.
    pub cells: Vec<(String, String)>,
    /// Hashes, as every secret here is.
    pub code: String,
    pub password: Option<String>,
}

/// One marker's entry of one contestant's paper.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Paper {
    /// The sender's own name for it.
    pub id: String,
    pub contestant: String,
    /// Puzzles' ids, each with `right`, `wrong`, `minor` or its points.
    pub marks: Vec<(String, String)>,
    /// Seconds from the start.
    pub finish: Option<i64>,
}

/// Answers that were sent together, and what the reply said of them.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Sending {
    /// The sender's own name for it.
    pub id: Box<str>,
    pub answers: Answers,
    pub late: bool,
    /// By puzzle, with instant feedback.
    #[serde(default, skip_serializing_if = "<[_]>::is_empty")]
    pub verdicts: Box<[(Box<str>, Verdict)]>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, strum::IntoStaticStr)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Role {
    Contestant,
    Marker,
    Judge,
    Organiser,
}

/// What the organiser does to a round, in the usual order.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    Serialize,
    Deserialize,
    strum::EnumIter,
    strum::EnumString,
    strum::IntoStaticStr,
)]
#[serde(rename_all = "kebab-case")]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Step {
    Open,
    Close,
    Release,
    Reveal,
    Finalise,
}

/// Labels and their texts in one piece, with a NUL after each. That takes a third of the memory.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(from = "Vec<(String, String)>", into = "Vec<(String, String)>")]
pub(crate) struct Answers(Box<str>);

impl Answers {
    pub fn new<'t>(pairs: impl Iterator<Item = (&'t str, &'t str)>) -> Answers {
        let pieces = pairs.flat_map(|(label, text)| [label, text]);
        Answers(
            pieces.map(|piece| piece.replace('\0', "␀") + "\0").collect::<String>().as_str().into(),
        )
    }

    pub fn iter(&self) -> impl Iterator<Item = (&str, &str)> {
        self.0.split_terminator('\0').tuples()
    }
}

impl From<Vec<(String, String)>> for Answers {
    fn from(pairs: Vec<(String, String)>) -> Answers {
        Answers::new(pairs.iter().map(|(label, text)| (&**label, &**text)))
    }
}

impl From<Answers> for Vec<(String, String)> {
    fn from(answers: Answers) -> Self {
        answers.iter().map(|(label, text)| (label.into(), text.into())).collect()
    }
}

impl Record {
    pub fn new(at: i64, by: Number, round: Option<&Arc<str>>, event: Event) -> Record {
        Record { number: 0, at, by, round: round.cloned(), event }
    }

    /// The labels and texts of a sending.
    pub fn answers(&self) -> impl Iterator<Item = (&str, &str)> {
        self.sending().into_iter().flat_map(|sending| sending.answers.iter())
    }

    pub fn paper(&self) -> Option<&Paper> {
        if let Event::Paper(paper) = &self.event { Some(paper) } else { None }
    }

    pub fn sending(&self) -> Option<&Sending> {
        if let Event::Sending(sending) = &self.event { Some(sending) } else { None }
    }
}

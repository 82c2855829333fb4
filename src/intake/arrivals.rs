//! What came through the server, read exactly as the files of its export are.

use std::borrow::Cow;

use super::cells::{Cell, Stock, cleaned, trimmed};
use super::columns::Vocabulary;
use crate::base::notice::Facts;
use crate::base::origin::Origin;
use crate::base::spreadsheet::guarded;
use crate::base::text::{fold, printable};
use crate::contest::{Authority, Builder, Content, Sending, Time};
use crate::grade::is_scientific;

/// All that came in no file, to be read after the files.
#[derive(Default)]
pub(crate) struct Arrivals<'a> {
    pub entries: Vec<&'a Entry>,
    /// In the order received.
    pub rows: Vec<Arrival<'a>>,
    /// Each one's receipt, and its contestant, puzzle, action, value and reason.
    pub rulings: Vec<(u64, &'a [String; 5])>,
    /// Leaves out the answers' times, so that none is late.
    pub is_untimed: bool,
}

/// A row of the roster.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub receipt: u64,
    pub id: String,
    /// Each column's name and its cell.
    pub cells: Vec<(String, String)>,
}

/// One thing that a contestant did.
#[derive(Clone, Copy)]
pub(crate) struct Arrival<'a> {
    pub receipt: u64,
    pub contestant: &'a str,
    /// Milliseconds since 1970.
    pub at: i64,
    pub what: Arrived<'a>,
}

#[derive(Clone, Copy)]
pub(crate) enum Arrived<'a> {
    Start,
    /// Its label and its text.
    Answer(&'a str, &'a str),
    Finish,
}

/// An answer as a cell holds it. A reader would take `#N/A` for a spreadsheet's error, and
/// `(no answer)` for none, so such texts get a space, which never matters in an answer.
pub(crate) fn as_cell(answer: &str) -> Cow<'_, str> {
    let text = printable(trimmed(answer));
    if is_read_back(&text) {
        return text;
    }
    let (first, rest) = text.split_at(text.ceil_char_boundary(1));
    cleaned(&guarded(&format!("{first} {rest}"))).to_owned().into()
}

fn is_read_back(text: &str) -> bool {
    cleaned(&guarded(text)) == text && !Cell { text, ..Cell::default() }.is_error()
}

/// Why a text cannot be a contestant's id in a file.
pub(crate) fn id_fault(id: &str) -> Option<&'static str> {
    if fold(id).is_empty() {
        Some("is empty")
    } else if id.chars().count() > 200 || printable(id) != id {
        Some("must be one line of at most 200 characters")
    } else if !is_read_back(id) || is_scientific(id) || Stock::of(id) == Some(Stock::Anonymous) {
        Some("would be taken for something else in a spreadsheet")
    } else {
        None
    }
}

pub(super) fn read(contest: &mut Builder, vocabulary: &Vocabulary, arrivals: &Arrivals) {
    let Arrivals { rows, is_untimed, .. } = arrivals;
    contest.expect_submissions(rows.len());
    let mut targets = foldhash::HashMap::default();
    for &Arrival { receipt, contestant, at, what } in rows {
        let who = contest.spelt(contestant).unwrap_or_else(|| contest.contestant(contestant));
        let (origin, time) = (Origin::Receipt(receipt), Time::At(at));
        match what {
            Arrived::Start => contest.start(who, (Authority::Row, time)),
            Arrived::Finish => {
                contest.finish(who, (Authority::Row, time));
                let row = contest.row(&origin);
                contest.empty_row(row, Some(who));
            }
            Arrived::Answer(label, text) => {
                let (row, text) = (contest.row(&origin), as_cell(text));
                match *targets.entry(label).or_insert_with(|| vocabulary.labels.find(label)) {
                    Some(target) => contest.submit(
                        Sending { contestant: who, row, time: (!is_untimed).then_some(time) },
                        vocabulary.widened(target, &text),
                        Content::Answer(&text),
                    ),
                    // The puzzle has left the manifest since.
                    None => {
                        let hint = vocabulary.labels.hint(label);
                        let why = Facts::UnknownPuzzle { text: label.into(), hint };
                        contest.unplace(row, Some(who), 1, why);
                    }
                }
            }
        }
    }
}

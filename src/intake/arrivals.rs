//! What came through the server, read exactly as the files of its export are.

use std::borrow::Cow;

use itertools::Itertools;

use super::cells::{Cell, Numbers, Stock, cleaned, read_mark, trimmed};
use super::columns::Vocabulary;
use crate::base::notice::Facts;
use crate::base::origin::Origin;
use crate::base::spreadsheet::guarded;
use crate::base::text::{fold, printable};
use crate::contest::{Authority, Builder, Content, Mark, Sending, Time};
use crate::grade::{Matcher, is_scientific};
use crate::keys::Keys;
use crate::round::{Round, Target};

/// With any spaces and guard, it still fits the reader's limit for a field.
const LONGEST_ANSWER: usize = (64 << 10) - 32;

/// All that came in no file, to be read after the files.
pub(crate) struct Arrivals<'a> {
    pub entries: Vec<&'a Entry>,
    pub rows: &'a dyn Rows,
    pub papers: Vec<MarkedPaper<'a>>,
    /// Each one's receipt, and its contestant, puzzle, action, value and reason.
    pub rulings: Vec<(u64, &'a [String; 5])>,
    /// Leaves out the answers' times, so that none is late.
    pub is_untimed: bool,
}

/// Makes rows as they are read, in the order received, since a list of all would be large.
pub(crate) trait Rows {
    fn rows(&self) -> Box<dyn Iterator<Item = Arrival<'_>> + '_>;
}

impl Rows for Vec<Arrival<'_>> {
    fn rows(&self) -> Box<dyn Iterator<Item = Arrival<'_>> + '_> {
        Box::new(self.iter().copied())
    }
}

/// A row of the roster.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    pub receipt: u64,
    pub id: String,
    /// Each column's name and its cell.
    pub cells: Vec<(String, String)>,
}

/// One marker's entry of one paper.
pub(crate) struct MarkedPaper<'a> {
    pub receipt: u64,
    pub contestant: &'a str,
    pub marker: &'a str,
    /// Each after its puzzle's id.
    pub marks: &'a [(String, String)],
    /// Seconds from the start.
    pub finish: Option<i64>,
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

/// An answer as a cell holds it. No spreadsheet has touched it, but a reader would take `#N/A` for
/// an error and `3.68` for what is left of a key. Such texts get spaces, which never matter.
pub(crate) fn as_cell<'t>(answer: &'t str, key: Option<(&Matcher, Target)>) -> Cow<'t, str> {
    let mut text = printable(trimmed(answer));
    if text.len() > LONGEST_ANSWER {
        text = text[..text.floor_char_boundary(LONGEST_ANSWER)].trim_end().to_owned().into();
    }
    let seems_damaged =
        key.is_some_and(|(it, target)| it.judge(&text, target.part).parts.has_damage());
    if is_read_back(&text) && !seems_damaged && !is_scientific(&text) {
        return text;
    }
    let (start, rest) = text.split_at(text.ceil_char_boundary(20));
    cleaned(&guarded(&(start.chars().join(" ") + rest))).to_owned().into()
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
    } else if !is_read_back(id)
        || is_scientific(id)
        || matches!(Stock::of(id), Some(Stock::Anonymous | Stock::Subheading))
        || fold(id) == "contestant"
    {
        Some("would be taken for something else in a spreadsheet")
    } else {
        None
    }
}

pub(super) fn read(contest: &mut Builder, vocabulary: &Vocabulary, arrivals: &Arrivals) {
    let Arrivals { rows, is_untimed, .. } = arrivals;
    contest.expect_receipts(rows.rows().count());
    arrivals.papers.iter().for_each(|paper| read_paper(contest, vocabulary, paper));
    // Most answers are sent many times.
    let mut known = foldhash::HashMap::default();
    for Arrival { receipt, contestant, at, what } in rows.rows() {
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
                let row = contest.row(&origin);
                let read = known.entry((label, text)).or_insert_with(|| {
                    let target = vocabulary.labels.find(label)?;
                    let cell = as_cell(
                        text,
                        Some((&vocabulary.matchers[usize::from(target.puzzle)], target)),
                    );
                    Some((vocabulary.widened(target, &cell), cell))
                });
                match read {
                    Some((target, text)) => contest.submit(
                        Sending { contestant: who, row, time: (!is_untimed).then_some(time) },
                        *target,
                        Content::Answer(text),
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

/// What a marker typed for a puzzle, or why it is no mark.
pub(crate) fn typed_mark(
    round: &Round,
    keys: &Keys,
    puzzle: usize,
    text: &str,
) -> Result<Mark, String> {
    let worth = (&round.puzzles[puzzle], keys.puzzles[puzzle].points);
    read_mark(Cell { text, ..Cell::default() }, worth, &round.settings, Numbers::OWN)
}

fn read_paper(contest: &mut Builder, vocabulary: &Vocabulary, paper: &MarkedPaper) {
    let Vocabulary { round, keys, labels, .. } = vocabulary;
    let (who, origin) = (contest.contestant(paper.contestant), Origin::Receipt(paper.receipt));
    let row = contest.row(&origin);
    contest.marker(&origin, paper.marker);
    if let Some(time) = paper.finish.map(|seconds| Time::Elapsed(seconds * 1000)) {
        contest.finish(who, (Authority::Row, time));
        if round.settings.scoring.double_entry {
            contest.typed_finish(who, &origin, time);
        }
    }
    if paper.marks.is_empty() {
        contest.empty_row(row, Some(who));
    }
    // The puzzle may have left the manifest since, or be worth less now.
    for (label, text) in paper.marks {
        let Some(target) = labels.find(label).filter(|it| it.part.is_none()) else {
            let why = Facts::UnknownPuzzle { text: label.clone(), hint: labels.hint(label) };
            contest.unplace(row, Some(who), 1, why);
            continue;
        };
        match typed_mark(round, keys, target.puzzle.into(), text) {
            Ok(mark) => {
                let sending = Sending { contestant: who, row, time: None };
                contest.submit(sending, target, Content::Mark(mark));
            }
            Err(why) => {
                let why = Facts::UnreadableMark { text: text.clone(), label: label.clone(), why };
                contest.unplace(row, Some(who), 1, why).puzzle = Some(target.puzzle.into());
            }
        }
    }
}

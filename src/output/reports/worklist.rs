//! The judge's worklist, as a table and as JSON.

use itertools::Itertools;
use serde::Serialize;

use super::comparison::AnswerAndKey;
use super::leaderboard::{banners, title};
use super::worklist_hints as hints;
use crate::base::notice::{Facts, Notice};
use crate::base::origin::Origin;
use crate::base::text::counted;
use crate::contest::{Action, ActionName, RulingText};
use crate::grade::{Answer, Diagnosis, Leaderboard, Standing, Verdict};
use crate::output::json::{List, document, object};
use crate::output::words::diagnosis::diagnosed;
use crate::output::words::{capitalised, change, lateness, notices};
use crate::output::{Cell, Column, Table, words};
use crate::review::worklist::{Concerned, Hint, Item, Subject};

const DAMAGE: &str =
    "spreadsheet turned this answer into a number or a date; the digits left are the key's";

/// An item in words.
#[derive(Default)]
pub(crate) struct Worded<'a> {
    /// A diagnosis, a verdict or a notice's code.
    pub kind: &'static str,
    pub message: String,
    /// What the stakes suppose, such as `If accepted`.
    pub supposing: &'static str,
    pub advice: &'static str,
    pub answer: Option<&'a Answer>,
    pub puzzle: Option<&'a str>,
    pub comparison: Option<AnswerAndKey>,
    pub notices: &'a [&'a Notice],
    pub hint: Option<&'a Hint<'a>>,
}

impl<'a> Worded<'a> {
    pub fn new(board: &'a Leaderboard, item: &'a Item) -> Worded<'a> {
        let people = counted(item.people.len(), "contestant");
        let (kind, message, supposing, advice) = match item.subject {
            Subject::Answer { answer, verdict, ref diagnosis, ruled_right, .. } => {
                let supposing = match ruled_right {
                    None => "If accepted",
                    Some(puzzle) if puzzle == answer.puzzle => "If ruled right",
                    Some(_) => "If that puzzle is ruled right",
                };
                return Worded {
                    supposing,
                    ..Worded::of_answer(board, answer, verdict, diagnosis.as_ref())
                };
            }
            Subject::Notices(ref notices) => {
                return Worded::of_notices(notices, item.is_provisional());
            }
            Subject::Hint(ref hint) => return hints::worded(hint, &people),
            Subject::JustLate => (
                "just-late",
                format!("{people} sent a scoring answer at most two minutes late"),
                "If extended",
                "",
            ),
            Subject::Late => {
                let message = format!("{people} sent answers outside the allowed time");
                (
                    "late",
                    message,
                    "If they counted",
                    "An `extend` or `right` ruling makes one count.",
                )
            }
            Subject::NearTwin { kept, other, shared } => {
                let [kept, other] = [kept, other].map(|who| board.contest().id(who));
                let message = format!(
                    "\"{other}\" and \"{kept}\" may be one person; {}",
                    evidence(kept, shared)
                );
                (
                    "near-twin",
                    message,
                    "If merged",
                    "If they are two people, put both on the roster.",
                )
            }
        };
        Worded { kind, message, supposing, advice, ..Worded::default() }
    }

    fn of_answer(
        board: &'a Leaderboard,
        answer: &'a Answer,
        verdict: Verdict,
        diagnosis: Option<&Diagnosis>,
    ) -> Self {
        let (message, advice) = match (diagnosis, verdict) {
            (Some(diagnosis), _) => {
                let popular = board.popularity(answer).map(Diagnosis::Popular);
                let both = [diagnosis].into_iter().chain(&popular).dedup();
                let advice = "Compare the printed puzzle and its marked cells with the manifest.";
                (
                    both.map(|it| diagnosed(board, answer.puzzle, it)).join(". "),
                    popular.as_ref().map_or("", |_| advice),
                )
            }
            (_, Verdict::Damaged) => (
                format!("a {DAMAGE}"),
                "The form's own export has the whole answer: grade that file if you can.",
            ),
            _ => (
                "this answer could not be decided, and needs checking by hand".into(),
                "If it holds, `accept` it; if not, rule it `wrong` for each contestant.",
            ),
        };
        let key = board.key_parts(answer.puzzle);
        Worded {
            kind: diagnosis.map_or(verdict.name(), Diagnosis::code),
            message,
            advice,
            answer: Some(answer),
            puzzle: Some(&board.round().puzzles[answer.puzzle].id),
            comparison: (!key.is_empty()).then(|| AnswerAndKey::new(&answer.parts, key)),
            ..Worded::default()
        }
    }

    fn of_notices(notices: &'a [&'a Notice], is_provisional: bool) -> Self {
        let (noun, rest, advice) = match notices[0].facts {
            Facts::NoStart { .. } => (
                "contestant",
                " with no start",
                "Give each a `start` ruling, or add it to the roster.",
            ),
            Facts::NotOnRoster { is_closed: true, .. } => (
                "contestant",
                " not on the roster",
                "Add them to the roster, `merge` them into someone on it, or `ignore` their rows.",
            ),
            Facts::EntriesDiffer { .. } => (
                "disagreement",
                " between markers",
                "Look at the paper. Correct the faulty entry, or settle it with a `right`, `wrong`, \
                 `minor`, `points` or `finish` ruling.",
            ),
            Facts::EnteredOnce { .. } => (
                "paper",
                " not wholly entered twice",
                "The second entry goes in another file, or under another name in a `marker` column.",
            ),
            Facts::NotOnRoster { .. } => (
                "contestant",
                " not on the roster",
                "Add them to the roster, or `merge` or `disqualify` them.",
            ),
            Facts::WrongNumber(..) => (
                "wrong answer",
                " that a spreadsheet turned into a number",
                "Look each up in the form's own export.",
            ),
            Facts::UnusedRuling(_) => {
                ("ruling", " with no effect", "Check that its value is what was sent.")
            }
            Facts::IgnoredKey(..) => ("ignored column", " holding a key", ""),
            Facts::NoStarts(_) => ("notice", " about the clock", notices::GIVE_STARTS),
            Facts::EarlyStart { .. } | Facts::EarlyFinish { .. } => {
                ("contestant", " with an unlikely start or finish", "")
            }
            _ if is_provisional && notices[0].loss.is_some() => (
                "row",
                " that could not be read or placed",
                "Keep the file as it is, and settle each with a `place`, `ignore`, `start` or \
                 `finish` ruling. A mark is settled by `right`, `wrong` or `points`.",
            ),
            _ => ("notice", "", ""),
        };
        let message = counted(notices.len(), noun) + rest;
        Worded { kind: notices[0].code(), message, advice, notices, ..Worded::default() }
    }

    /// A line for each of the item's people or rows.
    pub fn details(&self, item: &Item) -> impl Iterator<Item = String> {
        let people = item.everyone().enumerate().map(|(index, person)| {
            let Standing { board, place, .. } = person.standing;
            let origin = person.row.map(|row| board.contest().origin(row).to_string());
            if let Some(hint) = self.hint {
                let origin = origin.map(|origin| format!(" ({origin})")).unwrap_or_default();
                let note = hints::note(hint, index, person);
                return format!("{}: {note}{origin}", person.standing.id());
            }
            let details = origin.into_iter().chain(self.note(index, person)).join(", ");
            let details = if details.is_empty() { details } else { format!(" ({details})") };
            let (total, rank) = (person.standing.total(), place.rank.unwrap_or_default());
            let moves = match person.after {
                Some(new) => format!("{}, rank {}", change(total, new.0), change(rank, new.1)),
                None => format!("{total}, rank {rank} → merged"),
            };
            format!("{}: {moves}{details}", person.standing.id())
        });
        people.chain(self.notices.iter().map(|notice| notices::line(notice)))
    }

    fn note(&self, index: usize, person: &Concerned) -> Option<String> {
        if let Some(hint) = self.hint {
            return Some(hints::note(hint, index, person));
        }
        if person.is_bystander {
            return Some("their place among the finishers changes".into());
        }
        let sent_it_too = self.answer.is_some() && person.row.is_none();
        person.lateness.map(lateness).or(sent_it_too.then(|| "sent it too".into()))
    }
}

fn evidence(kept: &str, shared: Option<usize>) -> String {
    match shared {
        None => format!("\"{kept}\" is on the roster and sent nothing"),
        Some(0) => "they answered different puzzles".into(),
        Some(shared) => format!("they answered {} in common", counted(shared, "puzzle")),
    }
}

/// An item's proposed rulings, each with a reason that the judge can keep.
pub(crate) fn proposals(board: &Leaderboard, item: &Item) -> Vec<RulingText> {
    let reason = |index: usize| match item.subject {
        Subject::Answer { answer, diagnosis: Some(Diagnosis::OtherPuzzle(_)), .. } => {
            format!(
                "Its key was sent for puzzle {} (other-puzzle)",
                board.round().puzzles[answer.puzzle].id
            )
        }
        Subject::Answer { answer, diagnosis: Some(ref it), .. } => {
            format!(
                "{} ({})",
                capitalised(&diagnosed(board, answer.puzzle, it).to_string()),
                it.code()
            )
        }
        Subject::Answer { .. } => format!("A {}", DAMAGE.replace("this", "the")),
        Subject::NearTwin { kept, shared, .. } => format!(
            "The names nearly match; {} (near-twin)",
            evidence(board.contest().id(kept), shared)
        ),
        Subject::Notices(ref notices) => {
            let why = match (&item.proposals[index].1, &notices[0].facts) {
                (Action::Place(_, None), _) => "The row has their name",
                (Action::Place(..), _) => "The answer is this puzzle's key",
                (Action::Ignore(_), _) => "The row holds no key",
                (Action::Finish(_), _)
                    if notices[0].origin.as_ref().is_some_and(|it| it.file().is_none()) =>
                {
                    "The finish is as the server's clock had it"
                }
                (Action::Finish(_), _) => "The finish as given is too early",
                (_, Facts::EarlyStart { .. }) => "The start before the opening was a trial",
                _ => "No start was given; this is the earliest that fits their answers",
            };
            format!("{why} ({})", notices[0].code())
        }
        _ => format!(
            "An answer came {} (just-late)",
            item.people[index].lateness.map(lateness).unwrap_or_default()
        ),
    };
    let proposals = item.proposals.iter().enumerate();
    proposals
        .map(|(at, (who, action))| {
            RulingText::new(board.round(), board.contest(), *who, action, &reason(at))
        })
        .collect()
}

pub(crate) fn proposal_words(board: &Leaderboard, item: &Item) -> Option<String> {
    match &proposals(board, item)[..] {
        [] => None,
        [only] => Some(words::ruling(only)),
        all => {
            let actions = all.iter().map(|it| format!("`{}`", it.action)).unique().join(" and ");
            let each = if matches!(all[0].action, ActionName::Place | ActionName::Ignore) {
                "row"
            } else {
                "contestant"
            };
            Some(format!("{} {actions} rulings, one for each {each}", all.len()))
        }
    }
}

/// A row for each item.
pub(crate) fn table<'a>(board: &'a Leaderboard, items: &'a [Item]) -> Table<'a> {
    let columns = vec![
        Column::number("item").label("#"),
        Column::text("kind"),
        Column::text("puzzle"),
        Column::text("message"),
        Column::text("answer").for_data(false),
        Column::text("answer").for_reading(false),
        Column::text("key").for_reading(false),
        Column::number("points").label("points at stake"),
        Column::number("places").label("places at stake"),
        Column::number("best_rank").label("as high as rank"),
        Column::text("details"),
        Column::text("proposed"),
    ];
    let table = Table::new(title(board), columns, items.len(), |index| {
        let (item, worded) = (&items[index], Worded::new(board, &items[index]));
        let answer = || worded.answer.map(|it| Cell::key(it.text())).into();
        vec![
            Cell::integer(index + 1),
            worded.kind.into(),
            worded.puzzle.into(),
            worded.message.clone().into(),
            worded.comparison.as_ref().map_or_else(answer, |it| it.lines().into()),
            answer(),
            worded.answer.map(|it| Cell::key(board.key_parts(it.puzzle).text())).into(),
            item.stakes.map(|stakes| stakes.points).into(),
            item.stakes.map(|stakes| Cell::integer(stakes.places)).into(),
            item.stakes.and_then(|stakes| stakes.best_rank).map(Cell::integer).into(),
            worded.details(item).join("; ").into(),
            proposal_words(board, item).into(),
        ]
    });
    table.banners(banners(board))
}

pub(crate) fn json<'a>(board: &'a Leaderboard, items: &'a [Item]) -> impl Serialize {
    let items = List(|| items.iter().map(|item| item_json(board, item)));
    document(
        "review",
        object! { title: &board.round().title, provisional: board.is_provisional(), items },
    )
}

fn item_json<'a>(board: &'a Leaderboard, item: &'a Item) -> impl Serialize {
    let worded = Worded::new(board, item);
    let people = item.everyone().enumerate().map(|(index, person)| {
        let origin = person.row.map(|row| board.contest().origin(row));
        // A hint moves nobody, and null would say that they leave the table.
        let (new_total, new_rank) = match worded.hint {
            Some(_) => (Some(person.standing.total()), person.standing.place.rank),
            None => person.after.unzip(),
        };
        object! {
            contestant: person.standing.id(),
            file: origin.as_ref().and_then(Origin::file).map(str::to_owned),
            line: origin.as_ref().and_then(Origin::line),
            note: worded.note(index, person),
            total: person.standing.total(),
            rank: person.standing.place.rank,
            new_total,
            new_rank,
        }
    });
    let contestants = people.collect_vec();
    object! {
        kind: worded.kind,
        puzzle: worded.puzzle,
        message: worded.message,
        answer: worded.answer.map(Answer::text),
        comparison: worded.comparison,
        provisional: item.is_provisional(),
        minor: item.is_minor(),
        hint: worded.hint.map(|hint| hints::json(board, item, hint)),
        at_stake: item.stakes,
        contestants,
        notices: worded.notices.iter().map(|notice| notices::json(notice)).collect_vec(),
        proposed: proposals(board, item),
    }
}

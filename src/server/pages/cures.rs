//! Why a table is provisional, each reason with the buttons that settle it.

use itertools::Itertools;
use minijinja::{Value, context};

use super::{file_name, sentence};
use crate::base::diagnostic::Error;
use crate::base::notice::{Entered, Facts, Notice, Pending, RowLoss};
use crate::base::origin::Origin;
use crate::base::text::{clipped, hms};
use crate::contest::Action;
use crate::grade::Leaderboard;
use crate::output::words::notices::{message, provisional_reasons};
use crate::review::worklist::is_about_reading;
use crate::server::http::Call;
use crate::server::setup::Served;
use crate::server::wording::for_a_form;

/// Of one kind. The rest come up as these are settled.
const MOST_SHOWN: usize = 8;

/// One way to settle a notice.
enum Cure {
    /// A ruling's contestant, puzzle, action and value. The judge is asked for the one that is `?`.
    Ruling([String; 4]),
    /// A column's header and its role.
    Column(String, String),
    /// A field of the manifest, and its value as that writes it.
    Setting(&'static str, String),
    /// One of the round's pages, or with a `/` one of the contest's.
    Page(&'static str),
}

pub(super) fn of_round(call: &Call, round: &Served, board: &Leaderboard) -> Value {
    let is_organiser = matches!(call.caller, crate::server::http::Caller::Organiser);
    let button = |(label, cure): (String, Cure)| match cure {
        Cure::Ruling([contestant, puzzle, action, value]) => {
            Some(context! { label, ruling => context! { contestant, puzzle, action, value } })
        }
        Cure::Column(header, role) => is_organiser.then(|| context! { label, header, role }),
        Cure::Setting(place, value) => is_organiser.then(|| context! { label, place, value }),
        Cure::Page(page) if page.starts_with('/') => {
            is_organiser.then(|| context! { label, href => page })
        }
        Cure::Page(page) => (is_organiser || page == "marks")
            .then(|| context! { label, href => format!("{}/{page}", round.href()) }),
    };
    let item = |notice: &Notice| {
        let row = board
            .unplaced()
            .find(|it| it.notice.origin == notice.origin && it.notice.facts == notice.facts);
        let puzzle = row.and_then(|it| Some(&*board.round().puzzles[it.puzzle?].id));
        // Some rows cannot be placed at all, and then only the file can be mended.
        let is_placed = board.contest().rulings.iter().any(
            |it| matches!(&it.action, Action::Place(row, _) if Some(row) == notice.origin.as_ref()),
        );
        let is_untried = |it: &(String, Cure)| {
            !is_placed
                || !matches!(&it.1, Cure::Ruling(cells) if cells[2] == "place" && !cells.contains(&"?".into()))
        };
        let mend = matches!(notice.facts, Facts::MalformedRow(_) | Facts::ErrorCell(..))
            .then(|| ("Mend the row in your file, and replace that".into(), Cure::Page("files")));
        let held = row.map(|it| it.name.iter().chain(&it.texts).map(|it| clipped(it)).join(", "));
        context! {
            words => words(notice),
            name => who(notice).and_then(|id| board.contest().roster.find(id)?.name.as_ref()),
            held => held.filter(|it| !it.is_empty()),
            cures => cures(notice, puzzle).into_iter().filter(is_untried).chain(mend).filter_map(button).collect::<Value>(),
        }
    };
    let kinds = board.notices().iter().filter_map(|it| Some((it.pending()?, it))).into_group_map();
    let reason = |(_, notices): (Pending, Vec<&Notice>)| {
        let reason =
            provisional_reasons(&notices.iter().map(|&it| it.clone()).collect_vec()).concat();
        context! {
            // Its second sentence is the cure, which the buttons give.
            title => reason.split(". ").next().map(sentence),
            items => notices.iter().take(MOST_SHOWN).map(|it| item(it)).collect::<Value>(),
            more => notices.len().saturating_sub(MOST_SHOWN),
        }
    };
    context! {
        reasons => kinds.into_iter().sorted_by_key(|it| it.0).map(reason).collect::<Value>(),
        people => board.contest().contestants.iter().map(|it| &*it.id).filter(|_| board.is_provisional()).collect::<Value>(),
        puzzles => board.round().puzzles.iter().map(|it| &it.id).collect::<Value>(),
    }
}

/// How the files were read, where that leaves the table final.
pub(super) fn remarks(board: &Leaderboard) -> Value {
    let is_remark = |it: &&Notice| {
        is_about_reading(it)
            || matches!(
                it.facts,
                Facts::NoColumn { .. } | Facts::NoTimes | Facts::NoClock | Facts::SummaryRow(_)
            )
    };
    board
        .notices()
        .iter()
        .filter(|it| !it.is_provisional())
        .filter(is_remark)
        .take(20)
        .map(words)
        .collect()
}

/// The rulings that stop a round from being graded, as when their file has been taken out.
pub(super) fn lost_rulings(fault: &Option<Error>) -> Value {
    let places = fault.iter().flat_map(|it| &it.diagnostics).filter_map(|it| it.file());
    places.filter_map(|it| it.strip_prefix("receipt ")).unique().collect()
}

fn words(notice: &Notice) -> String {
    let place = notice
        .origin
        .as_ref()
        .and_then(|it| Some(format!("{}, line {}: ", file_name(it.file()?), it.line()?)));
    let message = match &notice.facts {
        Facts::EntriesDiffer { contestant, what, entries } => {
            format!(
                "the markers differ on {what} of “{contestant}”: {}",
                entries.iter().map(|it| &it.0).join(" and ")
            )
        }
        _ => message(notice),
    };
    place.unwrap_or_default()
        + &sentence(&Some(for_a_form(&message)).filter(|it| !it.is_empty()).unwrap_or(message))
}

fn ruling(label: &str, cells: [&str; 4]) -> (String, Cure) {
    (label.into(), Cure::Ruling(cells.map(str::to_owned)))
}

fn who(notice: &Notice) -> Option<&str> {
    match &notice.facts {
        Facts::EntriesDiffer { contestant, .. }
        | Facts::EnteredOnce { contestant, .. }
        | Facts::EarlyFinish { contestant, .. } => Some(contestant),
        _ => None,
    }
}

/// `puzzle` is given if only that one's cell of a row is at fault.
fn cures(notice: &Notice, puzzle: Option<&str>) -> Vec<(String, Cure)> {
    use Facts::*;
    let page = |label: &str, page| (label.to_owned(), Cure::Page(page));
    let column = |label: &str, header: &str, role: &str| {
        (label.to_owned(), Cure::Column(header.into(), role.into()))
    };
    let verdicts = |who: &str, puzzle: &str| {
        vec![
            ruling("Count it as right", [who, puzzle, "right", ""]),
            ruling("Count it as wrong", [who, puzzle, "wrong", ""]),
        ]
    };
    let whose = match &notice.loss {
        Some(RowLoss::Answers(_, who) | RowLoss::Start(who)) => who.as_deref(),
        Some(RowLoss::Finish(who)) => Some(&**who),
        _ => None,
    };
    let row = notice.origin.as_ref().filter(|it| it.file().is_some()).map(Origin::to_string);
    let of_row = |first: Option<(&str, [&str; 2])>| {
        let Some(row) = row.as_deref() else {
            return vec![page(
                "Put the puzzle back: only a judge's “void” ruling withdraws one",
                "puzzles",
            )];
        };
        let place = first.map(|(label, [who, puzzle])| ruling(label, [who, puzzle, "place", row]));
        place.into_iter().chain([ruling("Leave the row out", ["", "", "ignore", row])]).collect()
    };
    match (&notice.facts, &notice.loss, whose) {
        (Damaged(who, puzzle) | Undecided(who, puzzle), ..) => verdicts(who, puzzle),
        (UnreadableMark { .. } | ErrorCell(..), _, Some(who)) if let Some(label) = puzzle => {
            [ruling("Give these points", [who, label, "points", "?"])]
                .into_iter()
                .chain(verdicts(who, label))
                .collect()
        }
        (UndatedTime(_, header), ..) => {
            vec![column("These are times on each one's own clock", header, "elapsed")]
        }
        (EarlyFinish { contestant, seconds: seconds @ 0.., .. }, ..) => vec![
            ruling("They really were so quick", [contestant, "", "finish", &hms(*seconds)]),
            ruling("Give their finish", [contestant, "", "finish", "?"]),
        ],
        (_, Some(RowLoss::Finish(who)), _) | (EarlyFinish { contestant: who, .. }, ..) => {
            vec![ruling("Give their finish", [who, "", "finish", "?"])]
        }
        (_, Some(RowLoss::Start(Some(who))), _)
        | (
            NoStart { contestant: who, .. }
            | EarlyStart { contestant: who, .. }
            | StartWithoutDate { contestant: who, .. },
            ..,
        ) => {
            vec![ruling("Give their start", [who, "", "start", "?"])]
        }
        (UnknownPuzzle { .. }, ..) => of_row(Some(("Count it for this puzzle", ["", "?"]))),
        (IgnoredKey(header, role), ..) => {
            vec![
                column(&format!("Read it as puzzle {role}"), header, role),
                column("Leave it out", header, "ignore"),
            ]
        }
        (UnreadTimes(header), ..) => {
            vec![
                column("Read it as the time", header, "time"),
                column("Leave it out", header, "ignore"),
            ]
        }
        (NoColumn { .. }, ..) => vec![page("Choose its column", "files")],
        (NoStarts(_) | StartsAreAnswers(_), ..) => {
            vec![page("Add a file of starts", "files"), page("Change the time allowed", "settings")]
        }
        (OddMarks(mark), ..) => {
            let (own, (label, other)) = (
                format!("[\"{mark}\"]"),
                match *mark {
                    "1" => {
                        ("It means one point", Cure::Setting("scoring.right_marks", "[]".into()))
                    }
                    _ => (
                        "It means wrong",
                        Cure::Setting("scoring.wrong_marks", format!("[\"{mark}\"]")),
                    ),
                },
            );
            vec![
                ("It means right".into(), Cure::Setting("scoring.right_marks", own)),
                (label.into(), other),
            ]
        }
        (EveryoneLate, ..) => {
            vec![
                page("Check the round's times", "settings"),
                ruling("They really are late", ["", "", "extend", "0"]),
            ]
        }
        (NoRoster, ..) => vec![page("Add the roster", "/people")],
        (NotOnRoster { contestant, .. }, ..) => {
            vec![
                ruling("They are this person", [contestant, "", "merge", "?"]),
                page("Add them to the roster", "/people"),
            ]
        }
        (EntriesDiffer { contestant, what, entries }, ..) => {
            let cure = |text: &String| {
                let cells = match (what, &**text) {
                    (Entered::Finish, time) => ["", "finish", time],
                    (Entered::Puzzle(id), verdict @ ("right" | "wrong" | "minor")) => {
                        [id, verdict, ""]
                    }
                    (Entered::Puzzle(id), points) => [id, "points", points],
                };
                ruling(
                    &format!("The paper says {text}"),
                    [contestant, cells[0], cells[1], cells[2]],
                )
            };
            entries.iter().map(|it| &it.0).unique().map(cure).collect()
        }
        (EnteredOnce { .. } | NoMarks, ..) => vec![page("Enter marks", "marks")],
        (_, _, Some(who)) => of_row(Some(("Take the row as it stands", [who, ""]))),
        _ => of_row(Some(("Give the row to this person", ["?", ""]))),
    }
}

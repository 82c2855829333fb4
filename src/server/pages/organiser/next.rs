//! What the organiser should do next in a round.

use minijinja::{Value, context};

use crate::base::path::Shown;
use crate::base::text::counted;
use crate::series::{Outlook, Standings};
use crate::server::http::Call;
use crate::server::pages::form_faults;
use crate::server::papers::rivals;
use crate::server::setup::{Served, Way};
use crate::server::standings::added_up;
use crate::server::status::Phase;

/// Some words, and the label and page of a button.
pub(crate) fn step(call: &Call, round: &Served) -> Value {
    let (words, label, page) = choose(call, round);
    let href = if page.starts_with('/') { page.into() } else { format!("{}/{page}", round.href()) };
    let is_proving = call.app.prover.current() == Some(round.manifest.shown());
    context! { words, label, href, is_proving, is_done => call.status(round).is_final }
}

fn choose(call: &Call, round: &Served) -> (String, &'static str, &'static str) {
    let graded = round.edition.as_ref().map(|_| round.table(&call.app.store, call.now));
    let (status, setup, ledger) = (call.status(round), call.app.setup(), call.app.store.ledger());
    let (log, way) = (ledger.round(&round.key), round.outline.way);
    let offer = |words: &str, label, page| (words.to_owned(), label, page);
    let board = match graded {
        _ if round.is_new() => {
            return offer("This round has no puzzles yet.", "Add puzzles", "puzzles");
        }
        _ if round.waiting.is_some() => {
            return offer("A change waits for your consent.", "See who would move", "desk#consent");
        }
        Some(Ok(graded)) if round.fault.is_none() => graded.board.clone(),
        Some(Err(_)) if round.fault.is_none() => {
            return offer("One of this round's files cannot be read.", "See why", "files");
        }
        _ => {
            return offer("Something in the puzzles needs mending.", "Mend the puzzles", "puzzles");
        }
    };
    let (entered, has_files) =
        (board.contest().roster.entrants().count(), !round.files.submissions.is_empty());
    let unmarked = entered.saturating_sub(board.standings().len());
    let has_codes = ledger.contestants().next().is_some() || setup.is_open_to_all();
    match (way, status.phase) {
        _ if status.is_final => offer("This round is final.", "Downloads", "/downloads"),
        (Way::Online, Phase::Waiting | Phase::Open) if !has_codes => {
            offer("Nobody has a code to log in with.", "Add contestants", "/people")
        }
        (Way::Online, Phase::Waiting) if status.timing.opens.is_some() => {
            offer("The round is ready, and opens by itself.", "Print the booklets", "/downloads")
        }
        (Way::Online, Phase::Waiting) => {
            offer("Every puzzle is proven.", "Open the round", "desk#open")
        }
        (Way::Online, Phase::Open | Phase::Closing) => {
            offer("The round is under way.", "See who is playing", "desk#players")
        }
        (Way::Form, _) if !has_files => {
            offer("When the form has closed, bring its export here.", "Add the answers", "files")
        }
        (Way::Paper, _) if entered == 0 && !has_files => {
            offer("Markers need a list of who is playing.", "Add the roster", "/people")
        }
        (Way::Paper, Phase::Waiting) if log.papers.is_empty() && !has_files => offer(
            "Print the booklets, and start the hall's clock when the round begins.",
            "Start the clock",
            "desk#open",
        ),
        _ if !rivals(log, board.round()).is_empty() => {
            offer("Two markers have entered a paper differently.", "See which", "marks")
        }
        (Way::Paper, Phase::Waiting | Phase::Open) if unmarked > 0 => (
            format!(
                "{} still to be marked. Close the round once the rest are absent.",
                counted(unmarked, "paper")
            ),
            "Enter marks",
            "marks",
        ),
        _ if board.is_provisional() => offer("The table is provisional.", "Settle it", "judge"),
        _ if log.unanswered().next().is_some() => {
            offer("Someone is waiting for a reply.", "Reply", "judge")
        }
        (_, Phase::Waiting | Phase::Open) if status.timing.closes.is_none() => {
            offer("The table is complete.", "Close the round", "desk#close")
        }
        _ if !status.are_results_out => {
            offer("Only you and the judges see the table.", "Release the results", "desk#release")
        }
        (_, Phase::Closed) if !status.is_revealed && way != Way::Paper => {
            offer("Contestants cannot see the keys yet.", "Reveal keys and answers", "desk#reveal")
        }
        _ => offer(
            "Once nobody has a claim, make the table final.",
            "Finalise the results",
            "desk#finalise",
        ),
    }
}

/// What the contest as a whole waits for, once its rounds need nothing more.
pub(crate) fn of_contest(call: &Call) -> Value {
    let setup = call.app.setup();
    let Some(series) = setup.series.clone() else { return context! {} };
    let has_playoffs = !series.playoffs.is_empty();
    match added_up(call, series, is_playoff_due) {
        Some(Err(fault)) => context! { stuck => form_faults(&Some(fault)), has_playoffs },
        Some(Ok(true)) => context! {
            next => context! { words => "Every round is played.", label => "Go to the play-off", href => "/playoffs" },
        },
        _ => context! {},
    }
}

fn is_playoff_due(season: &Standings) -> bool {
    let mut open = season.playoffs.iter().filter(|it| !it.is_decided());
    open.any(|it| Outlook::of(season, it.rule.of, it.rule.category()).has_all_rounds())
}

//! `gridmark publish`.

use std::path::PathBuf;
use std::time::Duration;

use itertools::Itertools;

use super::inputs::Inputs;
use super::notices::{print_notices, refuse_provisional};
use super::{Exit, Stop, console, standings};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::path::Shown;
use crate::base::text::counted;
use crate::base::watch::Watch;
use crate::intake::series_paths;
use crate::output::public::{PublicView, Reveal, Scope};
use crate::output::site::Published;
use crate::output::words::tally;
use crate::output::{reports, site};
use crate::series::{Competitors, Outlook, Results, Series, Standings};

const RETRY: Duration = Duration::from_secs(1);
/// How many files that cannot be replaced are named.
const MOST_STUCK: usize = 5;

/// Builds a results site for a round or a series, ready to put on the web
///
/// The site is plain files that also work from a folder, offline. It shows no e-mail address, and
/// of the roster only name, country, team and category.
#[derive(clap::Args)]
#[command(
    override_usage = "gridmark publish ROUND SUBMISSIONS... --to DIR [OPTIONS]
       gridmark publish SERIES --to DIR [OPTIONS]",
    mut_arg("round", |arg| arg.value_name("ROUND_OR_SERIES").help("A round's manifest, or a series file")),
    mut_arg("submissions", |arg| arg.required(false)),
    after_help = "Examples:
  gridmark publish round.toml responses.csv --roster roster.csv --to site --watch
  gridmark publish season.toml --to site --reveal"
)]
pub(super) struct Args {
    #[command(flatten)]
    inputs: Inputs,
    /// The site's folder. Files there that gridmark did not write are never touched
    #[arg(long, value_name = "DIR")]
    to: PathBuf,
    /// Also shows keys, solutions, contestants' answers and the reasons for rulings
    #[arg(long)]
    reveal: bool,
    /// Also shows this column of the roster; may be repeated
    #[arg(long, value_name = "COLUMN")]
    show: Vec<String>,
    /// Keeps running, and rebuilds the site whenever an input changes
    #[arg(long)]
    watch: bool,
    /// Publishes nothing, and exits with 1, if the table is provisional
    #[arg(long)]
    strict: bool,
}

pub(super) fn run(args: Args) -> Exit {
    let Inputs { submissions, roster, rulings, starts, columns, .. } = &args.inputs;
    let names_files = roster.is_some() || rulings.is_some() || starts.is_some();
    if submissions.is_empty() && (names_files || !columns.is_empty()) {
        let cause = "--roster, --rulings, --starts and --column need a round and its submissions";
        let hint = "add the submissions after the manifest; a series names its files itself";
        return Err(Stop::Usage(Diagnostic::error(cause, hint)));
    }
    loop {
        let mut watch = Watch::default();
        watch.add(args.inputs.paths());
        let built = if submissions.is_empty() {
            series(&args, &mut watch)
        } else {
            round(&args, &mut watch)
        };
        match built {
            built if !args.watch => return if built? { Ok(()) } else { Err(Stop::Failed) },
            Ok(_) => {}
            Err(error) => {
                console::report(&error.diagnostics);
                console::note("The site was left as it was.");
            }
        }
        console::note("Watching for changes. Press Ctrl+C to stop.");
        watch.wait_while(|| true);
    }
}

fn round(args: &Args, watch: &mut Watch) -> Result<bool> {
    let board = args.inputs.grade()?;
    print_notices(board.notices());
    console::note(&tally(board.tally()));
    publish(args, None, &[Results::of_board(&board)], watch)
}

fn series(args: &Args, watch: &mut Watch) -> Result<bool> {
    let series = Series::load(&args.inputs.round, args.inputs.options.encoding.stated)?;
    watch.add(series_paths(&series));
    let season = standings::read(series, &args.inputs.options)?;
    let standings = standings::add_up(&season, args.inputs.category.as_deref())?;
    publish(args, Some(&standings), &standings.rounds, watch)
}

/// Those of every table that the site has: the main one, the teams', and each that a play-off decides.
fn series_banners(season: &Standings) -> Vec<String> {
    let category = season.category.as_deref();
    let teams = season.series.teams.as_ref().map(|_| (Competitors::Teams, category));
    let decided = season.playoffs.iter().map(|it| (it.rule.of, it.rule.category()));
    let decided = decided.filter(|it| it.0 == Competitors::Contestants && category.is_none());
    let tables = [(Competitors::Contestants, category)].into_iter().chain(teams).chain(decided);
    let outlooks = tables.map(|(of, category)| Outlook::of(season, of, category)).collect_vec();
    let playoffs = outlooks.iter().filter(|it| it.has_all_rounds()).filter_map(|it| it.playoff);
    print_notices(playoffs.unique_by(|it| &it.rule.id).flat_map(|it| &it.notices));
    outlooks.iter().flat_map(reports::outlook::banners).unique().collect()
}

/// Returns whether the whole site is in place.
fn publish(
    args: &Args,
    season: Option<&Standings>,
    rounds: &[Results],
    watch: &mut Watch,
) -> Result<bool> {
    let boards = || rounds.iter().filter_map(|round| round.board);
    let banners = season
        .map_or_else(|| boards().flat_map(reports::leaderboard::banners).collect(), series_banners);
    banners.iter().for_each(|banner| console::note(banner));
    refuse_provisional(args.strict && !banners.is_empty(), "a round's")?;
    watch.add(boards().flat_map(|board| board.round().files()));
    let scope = Scope {
        reveal: &|_| args.reveal.then_some(Reveal),
        show: &args.show,
        category: args.inputs.category.as_deref(),
    };
    let (view, warnings) = PublicView::new(season, rounds, &scope)?;
    let write = || site::publish(&view, &args.to, &watch.paths());
    let mut changes = console::with_progress("Publishing", None, |_| write())?;
    console::report(&[warnings, changes.warnings.clone()].concat());
    if !changes.stuck.is_empty() {
        report_stuck(&changes, args.watch);
        while args.watch && !changes.stuck.is_empty() && watch.is_current() {
            std::thread::sleep(RETRY);
            // Whatever else goes wrong now, the site is still as was just said.
            changes = write().unwrap_or(changes);
        }
        if !changes.stuck.is_empty() {
            return Ok(false);
        }
    }
    console::note(&format!(
        "Published {} ({} written, {} removed), {} keys and answers. Open {}",
        counted(changes.files, "file"),
        changes.written,
        changes.removed,
        if args.reveal { "with" } else { "without" },
        args.to.join("index.html").shown(),
    ));
    Ok(true)
}

fn report_stuck(Published { stuck, .. }: &Published, is_watching: bool) {
    console::report(&stuck[..stuck.len().min(MOST_STUCK)]);
    console::note(&format!(
        "The site is only partly replaced, with {} out of date. Do not post it yet. {}",
        counted(stuck.len(), "file"),
        if is_watching {
            "Trying again every second."
        } else {
            "Publish again once that is mended."
        },
    ));
}

//! `gridmark print`.

use std::path::PathBuf;

use itertools::Itertools;

use super::inputs::Inputs;
use super::notices::print_notices;
use super::{Exit, Stop, console, standings};
use crate::base::diagnostic::{Diagnostic, Result, every};
use crate::base::fields;
use crate::base::text::{counted, fold, suggest};
use crate::contest::PRIVATE_COLUMNS;
use crate::intake::{Files, read_entrants, round_files, series_paths};
use crate::output::paper::{self, MarksSheet};
use crate::output::public::{PublicText, PublicView, Scope};
use crate::output::reports::{leaderboard, outlook};
use crate::output::{self, Format, Screen, file, picture};
use crate::round::Round;
use crate::series::{Results, RoundFiles, Series, Standings, Teams};

/// Makes paper for the hall: markers' sheets, score slips, start lists and certificates
///
/// Each is one HTML file: open it in a browser and print it on A4 or Letter.
#[derive(clap::Args)]
#[command(
    override_usage = "gridmark print KIND SERIES --output FILE [OPTIONS]
       gridmark print KIND ROUND [SUBMISSIONS]... --output FILE [OPTIONS]",
    mut_arg("round", |arg| arg.value_name("SERIES_OR_ROUND").help("A series file, or a round's manifest").index(2)),
    mut_arg("submissions", |arg| arg.required(false).index(3)),
    after_help = "Examples:
  gridmark print marks round.toml --roster roster.csv --output marks.xlsx
  gridmark print slips championship.toml --round 2 --output slips.html
  gridmark print starts championship.toml --output starts.html
  gridmark print certificates championship.toml --logo logo.png --output certificates.html"
)]
pub(super) struct Args {
    #[arg(index = 1)]
    kind: Kind,
    #[command(flatten)]
    inputs: Inputs,
    /// The file to write: .html, or for marks .xlsx
    #[arg(long, short, value_name = "FILE")]
    output: PathBuf,
    /// For marks and slips: only this round of the series
    #[arg(long = "round", value_name = "ID")]
    only_round: Option<String>,
    /// For starts: only this play-off
    #[arg(long, value_name = "ID")]
    playoff: Option<String>,
    /// For certificates: those of the teams
    #[arg(long)]
    teams: bool,
    /// For certificates: only as far down as this place
    #[arg(long, value_name = "PLACE")]
    top: Option<u32>,
    /// For certificates: a PNG or SVG picture
    #[arg(long, value_name = "FILE")]
    logo: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Kind {
    /// An empty sheet for a round's markers, from the roster
    Marks,
    /// Each contestant's points, puzzle by puzzle, to check before protests close
    Slips,
    /// A play-off's start list
    Starts,
    /// One a page, with the final place
    Certificates,
}

pub(super) fn run(args: Args) -> Exit {
    let is_workbook = args.check_options()?;
    file::refuse_input(&args.output, args.inputs.paths().iter().chain(&args.logo))?;
    let source = fields::load(&args.inputs.round, args.inputs.options.encoding.stated)?;
    let series =
        Series::is_one(&source).then(|| Series::read(&args.inputs.round, &source)).transpose()?;
    args.check_inputs(series.is_some())?;
    file::refuse_input(&args.output, series.iter().flat_map(series_paths))?;
    let (bytes, what) = match (args.kind, series) {
        (Kind::Marks, series) => marks(&args, series.as_ref(), is_workbook)?,
        (_, Some(series)) => {
            let season = standings::read(series, &args.inputs.options)?;
            let standings = standings::add_up(&season, args.inputs.category.as_deref())?;
            from_results(&args, Some(&standings), &standings.rounds)?
        }
        (_, None) => {
            let board = args.inputs.grade()?;
            print_notices(board.notices());
            from_results(&args, None, &[Results::of_board(&board)])?
        }
    };
    file::replace(&args.output, |out| out.write_all(&bytes))?;
    console::note(&format!("Wrote {what} to {}.", args.output.display()));
    Ok(())
}

impl Args {
    /// Says whether the output is a workbook.
    fn check_options(&self) -> Result<bool, Stop> {
        let (kind, is_certificate) = (self.kind, self.kind == Kind::Certificates);
        let options = [
            (
                self.only_round.is_some() && !matches!(kind, Kind::Marks | Kind::Slips),
                "--round",
                "marks and slips",
            ),
            (
                self.inputs.category.is_some() && kind == Kind::Starts,
                "--category",
                "marks, slips and certificates",
            ),
            (self.playoff.is_some() && kind != Kind::Starts, "--playoff", "starts"),
            (self.teams && !is_certificate, "--teams", "certificates"),
            (self.top.is_some() && !is_certificate, "--top", "certificates"),
            (self.logo.is_some() && !is_certificate, "--logo", "certificates"),
        ];
        if let Some((_, option, kinds)) = options.into_iter().find(|it| it.0) {
            return usage(format!("{option} is only for {kinds}"), "leave it out");
        }
        match &*self.output.extension().unwrap_or_default().to_string_lossy().to_lowercase() {
            "html" | "htm" => Ok(false),
            "xlsx" if kind == Kind::Marks => Ok(true),
            _ => usage(
                "the output must be an .html file, or for marks an .xlsx",
                "for a PDF, print the .html file from a browser",
            ),
        }
    }

    fn check_inputs(&self, is_series: bool) -> Exit {
        let Inputs { submissions, columns, .. } = &self.inputs;
        match self.kind {
            _ if is_series && (self.inputs.paths().len() > 1 || !columns.is_empty()) => usage(
                "a series names its files itself",
                "leave out the submissions, --roster, --rulings, --starts and --column",
            ),
            _ if is_series => Ok(()),
            _ if self.kind == Kind::Starts || self.teams || self.only_round.is_some() => usage(
                "this is one round's manifest, and has no play-off, teams or other rounds",
                "name the series file",
            ),
            Kind::Slips | Kind::Certificates if submissions.is_empty() => usage(
                "this needs the round's submissions",
                "add them after the manifest, as for `gridmark grade`",
            ),
            _ => Ok(()),
        }
    }

    /// The position of the round that --round names.
    fn round_in(&self, series: &Series) -> Result<Option<usize>> {
        let ids = series.rounds.iter().map(|round| &*round.id).collect_vec();
        self.only_round.as_ref().map(|id| position("round", id, &ids)).transpose()
    }
}

fn usage<T>(cause: impl Into<String>, hint: &str) -> Result<T, Stop> {
    Err(Stop::Usage(Diagnostic::error(cause, hint)))
}

fn refuse<T>(cause: impl Into<String>, hint: impl Into<String>) -> Result<T> {
    Err(Diagnostic::error(cause, hint).into())
}

fn position(noun: &str, id: &str, ids: &[&str]) -> Result<usize> {
    let found = ids.iter().position(|own| fold(own) == fold(id));
    found.map_or_else(|| refuse(format!("this series has no {noun} `{id}`"), suggest(id, ids)), Ok)
}

/// The file, and what it holds.
type Paper = (Vec<u8>, String);

fn marks(args: &Args, series: Option<&Series>, is_workbook: bool) -> Result<Paper> {
    let options = &args.inputs.options;
    let mut rounds = vec![(args.inputs.round.clone(), args.inputs.files())];
    if let Some(series) = series {
        let only = args.round_in(series)?;
        let wanted =
            series.rounds.iter().enumerate().filter(|it| only.is_none_or(|only| only == it.0));
        let graded = wanted.filter_map(|(_, round)| match &round.files {
            RoundFiles::Graded { manifest, .. } => Some((
                manifest.clone(),
                Files { encoding: options.encoding.stated, ..round_files(series, round) },
            )),
            _ => None,
        });
        rounds = graded.collect();
    }
    let rounds: Vec<(Round, _)> =
        every(rounds.into_iter().map(|(path, files)| Ok((options.load(&path)?, files))))?;
    let sheets = every(rounds.into_iter().filter(|it| it.0.settings.scoring.marks).map(
        |(round, files)| {
            let mut roster =
                read_entrants(&round, &files, series.map_or(&[], |it| &it.categories))?;
            if !roster.is_given {
                return refuse(
                    "a sheet of marks needs a roster",
                    "give one with --roster, or as the series' `roster`",
                );
            }
            if let Some(category) =
                args.inputs.category.as_ref().filter(|_| files.teams_by.is_none())
            {
                roster = roster.of_category(category)?;
            }
            Ok(MarksSheet { round, roster })
        },
    ))?;
    let what = format!("the marks' sheet for {}", counted(sheets.len(), "round"));
    match &sheets[..] {
        [] => refuse(
            "there is no round here that is marked on paper",
            "such a round has a manifest with `input = \"marks\"` under [scoring]",
        ),
        [only] if is_workbook => {
            let mut bytes = Vec::new();
            output::write(&mut bytes, Format::Xlsx, Screen::PLAIN, &[only.table()], &())
                .map_err(|error| file::unwritable(&args.output, &error))?;
            Ok((bytes, what))
        }
        _ if is_workbook => {
            refuse("a workbook of marks is for one round", "say which with --round")
        }
        [first, ..] => Ok((
            MarksSheet::html(series.map_or(&first.round.title, |it| &it.title), &sheets)?.into(),
            what,
        )),
    }
}

fn from_results(args: &Args, season: Option<&Standings>, rounds: &[Results]) -> Result<Paper> {
    // A team's own paper needs its name, whichever column that is from.
    let teams = season.and_then(|it| it.series.teams.as_ref()).map(|rule| rule.by.clone());
    let show = Vec::from_iter(teams.filter(|column| !PRIVATE_COLUMNS.contains(&&*fold(column))));
    let scope = Scope { reveal: &|_| None, show: &show, category: args.inputs.category.as_deref() };
    let (view, warnings) = PublicView::new(season, rounds, &scope)?;
    console::report(&warnings);
    let (count, noun, page) = match (args.kind, season) {
        (Kind::Starts, Some(season)) => {
            let ids = season.playoffs.iter().map(|it| &*it.rule.id).collect_vec();
            if ids.is_empty() {
                return refuse(
                    "this series has no play-off",
                    "add a [[playoff]] with `id` and `qualify`",
                );
            }
            let only =
                args.playoff.as_ref().map(|id| position("play-off", id, &ids)).transpose()?;
            let playoffs = season
                .playoffs
                .iter()
                .enumerate()
                .filter(|it| only.is_none_or(|only| only == it.0));
            print_notices(playoffs.flat_map(|it| &it.1.notices));
            let lists = view.start_lists(only);
            (lists.len(), "start list", paper::starts(&view.title, &lists)?)
        }
        (Kind::Certificates, _) => {
            let (count, page) = certificates(args, &view, season, rounds)?;
            (count, "certificate", page)
        }
        _ => {
            let slips =
                view.slips(season.map(|it| args.round_in(it.series)).transpose()?.flatten());
            (slips.len(), "slip", paper::slips(&view.title, &slips)?)
        }
    };
    if count == 0 {
        return refuse(
            format!("nobody has a result for a {noun}"),
            "check that the round has been played, and the options",
        );
    }
    Ok((page.into(), counted(count, noun)))
}

fn certificates(
    args: &Args,
    view: &PublicView,
    season: Option<&Standings>,
    rounds: &[Results],
) -> Result<(usize, String)> {
    let boards = || rounds.iter().filter_map(|round| round.board);
    let (title, banners) = match season {
        Some(season) if args.teams => {
            (&*season.series.title, outlook::banners(&Teams::of(season)?.outlook))
        }
        Some(season) => (&*season.series.title, outlook::banners(&season.outlook())),
        None => (
            boards().next().map_or("", |it| &it.round().title),
            boards().flat_map(leaderboard::banners).collect(),
        ),
    };
    if !banners.is_empty() {
        return refuse(
            format!("certificates need a final table\n{}", banners.join("\n")),
            "print them once that is settled",
        );
    }
    let mut all = if args.teams { view.team_certificates() } else { view.certificates() };
    all.retain(|it| args.top.is_none_or(|top| it.place.is_some_and(|place| place <= top)));
    let table =
        args.inputs.category.as_deref().into_iter().chain(args.teams.then_some("Teams")).join(": ");
    let logo = args.logo.as_ref().map(|path| picture::embed(path, None)).transpose()?;
    Ok((all.len(), paper::certificates(&PublicText::new(title), &table, logo, &all)?))
}

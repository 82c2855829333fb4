//! `gridmark print`.

mod marks;
mod results;

use std::path::PathBuf;

use itertools::Itertools;

use super::inputs::Inputs;
use super::notices::print_notices;
use super::{Exit, Stop, console, standings};
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::fields;
use crate::base::path::Shown;
use crate::base::text::{fold, suggest};
use crate::intake::series_paths;
use crate::output::file;
use crate::series::{Results, Series};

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
        (Kind::Marks, series) => marks::paper(&args, series.as_ref(), is_workbook)?,
        (_, Some(series)) => {
            let season = standings::read(series, &args.inputs.options)?;
            let standings = standings::add_up(&season, args.inputs.category.as_deref())?;
            results::paper(&args, Some(&standings), &standings.rounds)?
        }
        (_, None) => {
            let board = args.inputs.grade()?;
            print_notices(board.notices());
            results::paper(&args, None, &[Results::of_board(&board)])?
        }
    };
    file::replace(&args.output, |out| out.write_all(&bytes))?;
    console::note(&format!("Wrote {what} to {}.", args.output.shown()));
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

//! `gridmark standings`.

use std::path::{Path, PathBuf};

use super::inputs::{grade_round, role_and_header};
use super::notices::{print_notices, refuse_provisional};
use super::options::RoundArgs;
use super::output::OutputArgs;
use super::{Exit, console};
use crate::base::diagnostic::Result;
use crate::base::language::Language;
use crate::intake::{Files, SeriesReader, series_paths};
use crate::output::Format;
use crate::output::reports::{outlook, playoff, standings, teams};
use crate::output::words::tally;
use crate::series::{ScoreColumn, Season, Series, Standings, Teams};

/// Adds up the rounds of a season or championship
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridmark standings season.toml
  gridmark standings season.toml --category \"Under 18\" -o juniors.xlsx
  gridmark standings season.toml --teams")]
pub(super) struct Args {
    /// The series file, which lists the rounds
    series: PathBuf,
    /// Lists only this category of the roster, ranked afresh
    #[arg(long, value_name = "NAME")]
    category: Option<String>,
    /// Lists the teams, as the series' [teams] defines them
    #[arg(long)]
    teams: bool,
    /// Says what a column of the score tables holds, as in total="Score"; may be repeated
    ///
    /// ROLE is contestant, name, total, rank, official or bonus. A round's own `columns` come first.
    #[arg(long = "column", value_name = "ROLE=HEADER", value_parser = score_column)]
    columns: Vec<(ScoreColumn, String)>,
    /// Exit with 1 if the table is provisional
    #[arg(long)]
    strict: bool,
    #[command(flatten)]
    options: RoundArgs,
    #[command(flatten)]
    output: OutputArgs,
}

pub(super) fn run(args: Args) -> Exit {
    let output = args.output.open([&args.series])?;
    let mut series = Series::load(&args.series, args.options.encoding.stated)?;
    series.columns = args.columns;
    output.refuse_inputs(series_paths(&series))?;
    let season = read(series, &args.options)?;
    let standings = add_up(&season, args.category.as_deref())?;
    let teams = args.teams.then(|| Teams::of(&standings)).transpose()?;
    let table = match &teams {
        Some(teams) => {
            let members = &standings.members;
            teams::table(teams, Language::english(), |index| {
                members[index].name.unwrap_or(members[index].id).into()
            })
        }
        None => standings::table(&standings),
    };
    let outlook = teams.as_ref().map_or_else(|| standings.outlook(), |teams| teams.outlook.clone());
    print_notices(
        outlook.playoff.iter().filter(|_| outlook.has_all_rounds()).flat_map(|it| &it.notices),
    );
    let tables = [vec![table], playoff::tables(outlook.playoff)].concat();
    output.write_main(&tables, &standings::json(&standings, teams.as_ref()))?;
    if output.format != Format::Table {
        outlook::banners(&outlook).iter().for_each(|banner| console::note(banner));
    }
    Ok(refuse_provisional(args.strict && outlook.is_provisional(), "a round's")?)
}

fn score_column(text: &str) -> Result<(ScoreColumn, String), &'static str> {
    let (role, header) = role_and_header(text)?;
    Ok((
        role.parse().map_err(|_| "the role is contestant, name, total, rank, official or bonus")?,
        header,
    ))
}

/// Reads a series' files and grades its rounds, showing progress and warnings.
pub(super) fn read(series: Series, options: &RoundArgs) -> Result<Season> {
    console::report(&series.warnings);
    let grade = &|manifest: &Path, files: &Files| Ok(grade_round(manifest, files, options)?.into());
    SeriesReader { encoding: options.encoding.stated, grade, live: None }.read(series)
}

/// Makes the standings, and accounts for each round's rows on standard error.
pub(super) fn add_up<'a>(season: &'a Season, category: Option<&str>) -> Result<Standings<'a>> {
    let standings = Standings::of(season, category)?;
    print_notices(&standings.notices);
    for (round, results) in season.series.rounds.iter().zip(&standings.rounds) {
        if let Some(board) = &results.board {
            console::note(&format!("Round {}: {}", round.id, tally(board.tally())));
        }
    }
    Ok(standings)
}

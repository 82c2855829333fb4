//! `gridmark print marks`, which needs a roster and no results.

use super::{Args, Paper, refuse};
use crate::base::diagnostic::{Result, every};
use crate::base::text::counted;
use crate::intake::{Files, read_entrants, round_files};
use crate::output::paper::MarksSheet;
use crate::output::{self, Format, file};
use crate::round::Round;
use crate::series::{RoundFiles, Series};

pub(super) fn paper(args: &Args, series: Option<&Series>, is_workbook: bool) -> Result<Paper> {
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
            let bytes = output::bytes(Format::Xlsx, &[only.table()])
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

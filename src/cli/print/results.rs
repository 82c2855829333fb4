//! The papers that come from results: slips, start lists and certificates.

use itertools::Itertools;

use super::{Args, Kind, Paper, position, refuse};
use crate::base::diagnostic::Result;
use crate::base::language::say;
use crate::base::text::counted;
use crate::cli::console;
use crate::cli::notices::print_notices;
use crate::output::public::{PublicText, PublicView};
use crate::output::reports::{leaderboard, outlook};
use crate::output::{paper, picture};
use crate::series::{Results, Standings, Teams};

pub(super) fn paper(args: &Args, season: Option<&Standings>, rounds: &[Results]) -> Result<Paper> {
    let (view, warnings) = PublicView::for_paper(season, rounds, args.inputs.category.as_deref())?;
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
            (lists.len(), "start list", paper::starts(&view, &lists)?)
        }
        (Kind::Certificates, _) => {
            let (count, page) = certificates(args, &view, season, rounds)?;
            (count, "certificate", page)
        }
        _ => {
            let slips =
                view.slips(season.map(|it| args.round_in(it.series)).transpose()?.flatten());
            (slips.len(), "slip", paper::slips(&view, &slips)?)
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
    let teams = args.teams.then(|| say!(view.language, "site-teams"));
    let table = args.inputs.category.iter().chain(&teams).join(": ");
    let logo = args.logo.as_ref().map(|path| picture::embed(path, None)).transpose()?;
    Ok((
        all.len(),
        paper::certificates(&PublicText::new(title), &table, view.language, logo, &all)?,
    ))
}

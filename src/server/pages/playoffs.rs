//! The play-offs' page: who plays, the hall's countdown, and each stage's results.

use itertools::Itertools;
use minijinja::{Value, context};
use toml_edit::value;

use super::organiser::settings::boxes;
use super::{map, page_with, time};
use crate::base::notice::Facts;
use crate::base::path::Shown;
use crate::base::text::hms;
use crate::output::{self, Cell, Column, Format, Table};
use crate::series::{Playoff, Series, Standings};
use crate::server::editing::{self, Edit};
use crate::server::http::{Call, Fields, Refusal, Reply, redirect};
use crate::server::papers::read_time;
use crate::server::standings::{fault_in, with_standings};
use crate::server::store::{Event, Ledger, Record};

/// From the button to the first start.
const LEAD_MILLIS: i64 = 15_000;

/// The seeds give the rounds' order away, so a marker sees them only once everyone does.
fn is_public(call: &Call) -> bool {
    let setup = call.app.setup();
    let deciding = setup.series.iter().flat_map(|series| {
        series.rounds.iter().enumerate().filter(|it| series.is_decided_by(it.0))
    });
    deciding.filter_map(|it| setup.round(&it.1.id)).all(|round| call.status(round).are_results_out)
}

/// The countdown that the hall shows.
pub(super) fn countdown(ledger: &Ledger) -> Option<&Record> {
    let log = ledger.round("");
    let last = log.decisions.iter().rfind(|it| matches!(it.event, Event::Countdown { .. }));
    last.filter(|it| log.holds(it)).map(|it| &**it)
}

pub(crate) fn show(call: &Call) -> Reply {
    page(call, None)
}

fn page(call: &Call, refusal: Option<Refusal>) -> Reply {
    let (is_public, setup) = (is_public(call), call.app.setup());
    let is_shown = (is_public || call.caller.is_judge())
        && setup.series.iter().any(|it| !it.playoffs.is_empty());
    let listed = is_shown.then(|| {
        with_standings(call, |season, _| {
            let all = season
                .iter()
                .flat_map(|season| season.playoffs.iter().enumerate().map(move |it| (season, it)));
            Ok(all.map(|(season, (at, it))| playoff(call, season, at, it)).collect::<Value>())
        })
    });
    let (playoffs, fault) = listed.transpose().map_or_else(|it| (None, Some(it)), |it| (it, None));
    let content = context! {
        playoffs,
        is_public,
        is_stuck => fault.is_some(),
        entered => fault.as_ref().map(|_| entered(call)),
        typed => map(call.form().0),
        ..boxes(&call.app.options.paths.contest)
    };
    page_with(
        call,
        "playoffs.html",
        content,
        refusal.or(fault.filter(|_| call.caller.is_judge())).as_ref(),
    )
}

fn playoff(call: &Call, season: &Standings, at: usize, playoff: &Playoff) -> Value {
    let (rule, ledger) = (playoff.rule, call.app.store.ledger());
    let outlook = crate::series::Outlook::of(season, rule.of, rule.category());
    let stage = |stage: &crate::series::Stage| {
        let seat = |seat: &crate::series::Seat| {
            let (who, result) = (seat.seed.map(|seed| playoff.seeds[seed]), seat.result.as_ref());
            context! {
                seed => seat.seed.map(|seed| seed + 1),
                id => who.map(|it| it.id),
                name => who.map(|it| it.name.unwrap_or(it.id)),
                awaited => seat.from.map(|it| &playoff.stages[it.0].rule.id),
                start => hms(seat.start_seconds),
                place => seat.place,
                rank => result.and_then(|it| it.rank),
                solved => result.and_then(|it| it.solved),
                elapsed => result.and_then(|it| it.elapsed).map(|millis| hms(millis / 1000)),
            }
        };
        let running = countdown(&ledger).and_then(|record| match &record.event {
            Event::Countdown { playoff, stage: own, from }
                if *playoff == rule.id && *own == stage.rule.id =>
            {
                Some(*from)
            }
            _ => None,
        });
        context! {
            id => &stage.rule.id,
            is_played => stage.is_played,
            is_seated => stage.seats.iter().all(|it| it.seed.is_some()) && !stage.seats.is_empty(),
            file => results_name(stage.rule),
            seats => stage.seats.iter().map(seat).collect::<Value>(),
            since => running.map(|from| time(from, &Default::default())),
        }
    };
    let ties = playoff.notices.iter().filter_map(|it| match &it.facts {
        Facts::PlayoffTie(_, tied) => Some(tied),
        _ => None,
    });
    context! {
        index => at,
        id => &rule.id,
        has_all_rounds => outlook.has_all_rounds(),
        is_unsettled => !outlook.unsettled.is_empty(),
        tied => ties.clone().flatten().collect::<Value>(),
        ties => ties.map(Value::from_iter).collect::<Value>(),
        names => map(season.members.iter().map(|it| (it.id, it.name.unwrap_or(it.id)))),
        stages => playoff.stages.iter().map(stage).collect::<Value>(),
    }
}

/// The stages that have results. These can be withdrawn even when they no longer fit the seeds.
fn entered(call: &Call) -> Value {
    let setup = call.app.setup();
    let stages = setup.series.iter().flat_map(|it| &it.playoffs).flat_map(|playoff| {
        let played = playoff.stages.iter().filter(|it| it.results.is_some());
        played.map(
            |it| context! { playoff => &playoff.id, stage => &it.id, file => results_name(it) },
        )
    });
    stages.collect()
}

fn results_name(rule: &crate::series::StageRule) -> String {
    rule.results.as_ref().map(|it| super::file_name(&it.shown())).unwrap_or_default()
}

pub(crate) fn count_down(call: &Call) -> Reply {
    let (form, _desk) = (call.form(), call.app.desk());
    let event = match form.raw("stop") {
        Some(_) => countdown(&call.app.store.ledger()).map(|it| Event::Undo { record: it.number }),
        None => {
            let (playoff, stage) = (form.text("playoff").into(), form.text("stage").into());
            Some(Event::Countdown { playoff, stage, from: call.now + LEAD_MILLIS })
        }
    };
    call.record(None, event)?;
    redirect("/playoffs")
}

pub(crate) fn enter(call: &Call) -> Reply {
    match editing::change(call, || store(call, &call.form())) {
        Ok(()) => redirect("/playoffs?done=saved"),
        Err(refusal) => page(call, Some(refusal)),
    }
}

/// Each entry is a file of its own, so a correction overwrites nothing.
fn store(call: &Call, form: &Fields) -> Result<(), Refusal> {
    let (mut edit, path) = (Edit::of_series(call)?, &call.app.options.paths.contest);
    let filed = Series::read(path, &edit.old).map_err(Refusal::of_files)?;
    let found = filed.playoffs.iter().enumerate().filter(|it| it.1.id == form.text("playoff"));
    let found =
        found.flat_map(|(at, it)| it.stages.iter().enumerate().map(move |stage| (at, stage)));
    let found = found
        .filter(|_| call.caller.is_judge() || is_public(call))
        .find(|it| it.1.1.id == form.text("stage"));
    let (at, (index, stage)) = found.ok_or_else(|| {
        Refusal::conflict("there is no such stage now", "look at this page again")
    })?;
    if results_name(stage) != form.text("file") {
        let hint = "theirs are in the table; save again to put yours in their place";
        return Err(Refusal::conflict(
            "someone else has entered this stage's results meanwhile",
            hint,
        ));
    }
    let staged = Some(format!("playoff.{at}.stage.{index}")).filter(|it| edit.get(it).is_some());
    let place = format!("{}.results", staged.unwrap_or(format!("playoff.{at}")));
    let name = format!("play-off {} {}.csv", form.text("playoff"), form.text("stage"));
    let name = form
        .raw("withdraw")
        .is_none()
        .then(|| editing::upload(call, &name, &sheet(form)?))
        .transpose()?;
    edit.set(&place, name.as_ref().map(value))?;
    let is_followed =
        filed.playoffs[at].stages.iter().any(|it| it.results.is_some() && it.from.contains(&index));
    let was_sound = fault_in(call, filed.clone()).is_none();
    let fault = Series::read(path, &edit.new_source()).map_or_else(Some, |it| fault_in(call, it));
    let saved = match fault.filter(|_| was_sound || name.is_some()) {
        Some(_) if is_followed && was_sound => Err(Refusal::conflict(
            "this does not fit the results of the stage after it",
            "withdraw those first",
        )),
        Some(fault) => Err(Refusal::of_form(fault)),
        None => Ok(()),
    };
    saved.and_then(|()| edit.save(call)).inspect_err(|_| {
        name.map(|name| std::fs::remove_file(call.app.options.paths.folder().join(name)));
    })
}

/// The boxes are `rank:ID`, `solved:ID` and `elapsed:ID`.
fn sheet(form: &Fields) -> Result<Vec<u8>, Refusal> {
    let ids = form.0.iter().filter_map(|it| it.0.strip_prefix("solved:"));
    let row = |id: &str| {
        let [rank, solved, elapsed] =
            ["rank", "solved", "elapsed"].map(|name| form.text(&format!("{name}:{id}")));
        let hint = "type minutes and seconds since the first start, as in 12:30";
        let seconds = Some(elapsed).filter(|it| !it.is_empty()).map(|text| {
            read_time(text).ok_or_else(|| Refusal::bad(format!("“{text}” is no time"), hint))
        });
        let cells = [
            id.into(),
            rank.into(),
            solved.into(),
            seconds.transpose()?.map(hms).unwrap_or_default(),
        ];
        Ok::<_, Refusal>(cells.map(|it: String| Cell::text(it)).into())
    };
    let columns = ["contestant", "rank", "solved", "elapsed"].map(Column::text).into();
    let table = Table::of_rows("", columns, ids.map(row).try_collect()?);
    Ok([output::BOM, &output::bytes(Format::Csv, &[table]).map_err(Refusal::bug)?].concat())
}

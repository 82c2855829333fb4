//! The contest's roster, as a file: uploaded, pasted or corrected.

use std::path::Path;

use itertools::Itertools;
use minijinja::{Value, context};
use toml_edit::value;

use crate::base::diagnostic::Error;
use crate::contest::Roster;
use crate::intake::{KNOWN_COLUMNS, check_entries, read_roster};
use crate::output::{self, Format, Screen};
use crate::server::accounts::digest;
use crate::server::editing::{self, Edit};
use crate::server::export::roster_table;
use crate::server::http::{Call, Fields, Refusal, Reply, redirect};
use crate::server::pages::{file_name, people, verbatim};

const NAME: &str = "roster.csv";

/// The roster in a file, as comma-separated text.
fn as_text(path: &Path) -> Result<String, Refusal> {
    let (roster, mut bytes) = (read_roster(Some(path), None, &[]).map_err(refused)?, Vec::new());
    output::write(&mut bytes, Format::Csv, Screen::PLAIN, &[roster_table(&roster)], &())
        .map_err(Refusal::bug)?;
    Ok(String::from_utf8_lossy(&bytes).into())
}

fn refused(mut fault: Error) -> Refusal {
    for it in fault
        .diagnostics
        .iter_mut()
        .filter(|it| it.hint.iter().any(|hint| hint.contains("--column")))
    {
        it.hint = Some(
            "put the word “contestant” above the column of start numbers, addresses or names"
                .into(),
        );
    }
    Refusal::of_input(fault)
}

fn filed(call: &Call) -> String {
    call.app.setup().roster().and_then(|path| as_text(path).ok()).unwrap_or_default()
}

pub(crate) fn form(call: &Call) -> Value {
    let (filed, form, setup) = (filed(call), call.form(), call.app.setup());
    context! {
        name => call.app.setup().roster().map(|it| file_name(&it.display().to_string())),
        count => call.app.setup().filed_roster().entrants().count(),
        text => verbatim(&form.raw("table").filter(|it| !it.is_empty()).unwrap_or(&filed).replace("\r\n", "\n")),
        digest => digest(&filed),
        first => setup.filed_roster().entrants().next().map(|it| &it.id),
        other_ids => other_ids(call, setup.filed_roster()),
    }
}

/// The columns by which people could go instead, while nothing is stored under their present ids.
fn other_ids(call: &Call, roster: &Roster) -> Value {
    let ledger = call.app.store.ledger();
    let is_free =
        ledger.contestants().next().is_none() && !ledger.rounds.values().any(|it| it.has_entries());
    let cells = |at: usize| roster.entrants().map(move |it| &it.cells[at]);
    let will_do = |&(at, name): &(usize, &String)| {
        !KNOWN_COLUMNS.contains(&&**name)
            && cells(at).all_unique()
            && cells(at).all(|it| !it.is_empty())
    };
    roster.columns.iter().enumerate().filter(will_do).filter(|_| is_free).map(|it| it.1).collect()
}

/// The roster's text with another column as `contestant`.
fn going_by(text: &str, roster: &Roster, column: &str) -> Result<String, Refusal> {
    let free = ["name", "aliases"].into_iter().find(|it| roster.column(it).is_none());
    let header = |name: &String| if name == column { "contestant".into() } else { name.clone() };
    let mut out = csv::Writer::from_writer(Vec::new());
    let headers = [free.unwrap_or("earlier id").to_owned()]
        .into_iter()
        .chain(roster.columns.iter().map(header));
    out.write_record(headers).map_err(Refusal::bug)?;
    let header = String::from_utf8_lossy(&out.into_inner().map_err(Refusal::bug)?).into_owned();
    Ok(header + text.split_once('\n').unwrap_or_default().1)
}

pub(crate) fn save(call: &Call) -> Reply {
    match editing::change(call, || replace(call, &call.form())) {
        Ok(()) => redirect("/people?done=saved"),
        Err(refusal) => people::list(call, Some(refusal)),
    }
}

fn replace(call: &Call, form: &Fields) -> Result<(), Refusal> {
    let (mut series, setup) = (Edit::of_series(call)?, call.app.setup());
    let categories = setup.series.as_ref().map_or(&[][..], |it| &it.categories);
    let check = |path: &Path| check_entries(Some(path), &[], categories).map_err(refused);
    let name = if let Some(table) = form.raw("table") {
        if form.text("digest") != digest(&filed(call)) {
            let hint =
                "save again to put yours in its place, or load this page afresh to see theirs";
            return Err(Refusal::conflict(
                "nothing was saved, because the roster was changed elsewhere",
                hint,
            ));
        }
        let other =
            form.raw("by").map(|column| going_by(&filed(call), setup.filed_roster(), column));
        let pasted = people::as_file(other.transpose()?.as_deref().unwrap_or(table))?;
        check(pasted.path())?;
        let bytes = [output::BOM, as_text(pasted.path())?.as_bytes()].concat();
        match setup
            .roster()
            .filter(|it| it.ends_with(NAME) && editing::check_inside(call, it).is_ok())
        {
            Some(path) => return editing::write(call, path, &bytes),
            None => editing::create(call, NAME, &bytes)?,
        }
    } else {
        check(&editing::uploaded(call, form.text("file"))?)?;
        form.text("file").into()
    };
    series.set("roster", Some(value(name)))?;
    series.save(call)
}

//! The organiser's page of people: the roster, codes and invitations.

use base64::Engine;
use itertools::Itertools;
use minijinja::{Value, context};

use super::{page, page_with};
use crate::base::text::quoted;
use crate::contest::{Entrant, Roster};
use crate::intake::{Entry, read_roster};
use crate::output::{self, Cell, Column, Format, Table};
use crate::server::accounts::{hash, new_code};
use crate::server::http::{Call, Refusal, Reply, redirect};
use crate::server::setup::Way;
use crate::server::store::{Account, Event, NewAccount, Role};

pub(crate) fn show(call: &Call) -> Reply {
    list(call, None)
}

pub(super) fn list(call: &Call, refusal: Option<Refusal>) -> Reply {
    let (filed, form) = (filed_roster(call), call.form());
    let lacks_code = |entrant: &&Entrant| call.app.code_holder(&entrant.id).is_none();
    let without_code = filed.iter().flat_map(Roster::entrants).filter(lacks_code).count();
    let (roster, setup) = (super::organiser::roster::form(call), call.app.setup());
    let contest = super::organiser::next::of_contest(call);
    let ledger = call.app.store.ledger();
    let person = |account: &std::sync::Arc<Account>| {
        let details =
            account.entry.cells.iter().filter(|(name, text)| name != "name" && !text.is_empty());
        context! {
            number => account.number,
            role => <&str>::from(account.role),
            id => &account.entry.id,
            name => account.name(),
            details => details.map(|(_, text)| text).join(" · "),
            is_revoked => ledger.is_revoked(account.number),
            has_signed_up => account.has_signed_up,
        }
    };
    let content = context! {
        people => ledger.accounts.values().map(person).collect::<Value>(),
        without_code,
        roster,
        contest,
        needs_codes => setup.rounds.iter().any(|it| it.outline.way == Way::Online),
        address => call.shared_address(),
        typed => context! { roster => super::verbatim(&form.raw("roster").unwrap_or_default().replace("\r\n", "\n")), id => form.text("id"), name => form.text("name") },
    };
    drop(ledger);
    page_with(call, "people.html", content, refusal.or(filed.err()).as_ref())
}

fn filed_roster(call: &Call) -> Result<Roster, Refusal> {
    read_roster(call.app.setup().roster(), None, &[]).map_err(Refusal::of_files)
}

/// One contestant, judge or marker.
pub(crate) fn add(call: &Call) -> Reply {
    let (form, _desk) = (call.form(), call.app.desk());
    let role = [Role::Judge, Role::Marker]
        .into_iter()
        .find(|&role| <&str>::from(role) == form.text("role"));
    let id = Some(form.text("id")).filter(|id| !id.is_empty()).unwrap_or(form.text("name"));
    let account = call.app.new_account(
        role.unwrap_or(Role::Contestant),
        id,
        vec![("name".into(), form.text("name").into())],
    );
    account.and_then(|it| hand_out(call, vec![it], 0)).or_else(|refusal| list(call, Some(refusal)))
}

/// Everyone in a pasted table, or else in the series' roster, who has no code yet.
pub(crate) fn add_roster(call: &Call) -> Reply {
    let (form, _desk) = (call.form(), call.app.desk());
    let add = || {
        let roster = form.raw("roster").map_or_else(|| filed_roster(call), pasted_roster)?;
        let is_new = |entrant: &&Entrant| call.app.code_holder(&entrant.id).is_none();
        let account = |entrant: &Entrant| {
            let cells = roster.columns.iter().cloned().zip(entrant.cells.iter().cloned());
            let cells = cells.filter(|(name, _)| !["start", "finish"].contains(&&**name));
            call.app.new_account(Role::Contestant, &entrant.id, cells.collect())
        };
        let accounts: Vec<_> = roster.entrants().filter(is_new).map(account).try_collect()?;
        if form.raw("roster").is_some() {
            check_details(call, &accounts)?;
        }
        let known = roster.entrants().count() - accounts.len();
        hand_out(call, accounts, known)
    };
    add().or_else(|refusal| list(call, Some(refusal)))
}

/// An account cannot be edited, so a fault in a pasted table must not get into one.
fn check_details(call: &Call, accounts: &[(NewAccount, String)]) -> Result<(), Refusal> {
    let known: Vec<_> = call.app.store.ledger().contestants().cloned().collect();
    let entry = |(it, _): &(NewAccount, _)| Entry {
        receipt: 0,
        id: it.id.clone(),
        cells: it.cells.clone(),
    };
    let new = accounts.iter().map(entry).collect_vec();
    let entries = known.iter().map(|account| &account.entry).chain(&new).collect_vec();
    call.app.setup().check_entries(&entries).map_err(Refusal::of_input)
}

/// The reader takes only files.
pub(super) fn as_file(text: &str) -> Result<tempfile::NamedTempFile, Refusal> {
    let file =
        tempfile::NamedTempFile::new().and_then(|file| std::fs::write(&file, text).map(|()| file));
    Ok(file.map_err(|_| crate::server::store::NotSaved)?)
}

fn pasted_roster(text: &str) -> Result<Roster, Refusal> {
    let file = as_file(text)?;
    let roster = read_roster(Some(file.path()), None, &[]).map_err(Refusal::of_input)?;
    match ["start", "finish"].into_iter().find(|name| roster.column(name).is_some()) {
        Some(name) => Err(Refusal::bad(
            format!("this table has a {} column", quoted(name)),
            "leave it out: the server keeps each round's times",
        )),
        None => Ok(roster),
    }
}

fn hand_out(call: &Call, accounts: Vec<(NewAccount, String)>, known: usize) -> Reply {
    let slip = |(account, code): &(NewAccount, String)| {
        let name = account.cells.iter().find(|(column, _)| column == "name").map(|it| it.1.clone());
        (account.role, [account.id.clone(), name.unwrap_or_default(), code.clone()])
    };
    let slips = accounts.iter().map(slip).collect();
    call.record(None, accounts.into_iter().map(|(account, _)| Event::Account(account.into())))?;
    codes(call, slips, known)
}

/// Codes are shown this once, since only their hashes are kept.
fn codes(call: &Call, slips: Vec<(Role, [String; 3])>, known: usize) -> Reply {
    let rows = slips.iter().map(|(_, cells)| {
        cells.iter().cloned().chain([call.link(&cells[2])]).map(Cell::from).collect()
    });
    let table = Table::of_rows(
        "",
        ["contestant", "name", "code", "link"].map(Column::text).into(),
        rows.collect(),
    );
    let csv = [output::BOM, &output::bytes(Format::Csv, &[table]).map_err(Refusal::bug)?].concat();
    let slips = slips.iter().map(|(role, [id, name, code])| {
        let link = call.link(code);
        context! { role => <&str>::from(role), id, name, code, qr => output::live::qr_code(&link), link }
    });
    let csv = base64::engine::general_purpose::STANDARD.encode(csv);
    page(call, "codes.html", context! { slips => slips.collect::<Value>(), csv, known })
}

/// Ends someone's code, password and sessions, and gives them a new code unless it only revokes.
pub(crate) fn replace_code(call: &Call) -> Reply {
    let form = call.form();
    let account = form
        .number("account")
        .and_then(|number| call.app.store.ledger().accounts.get(&number).cloned());
    let account =
        account.ok_or_else(|| Refusal::bad("nobody was chosen", "go back, and choose someone"))?;
    let code = form.raw("revoke").is_none().then(new_code);
    call.record(None, [Event::Code { account: account.number, hash: code.as_deref().map(hash) }])?;
    match code {
        Some(code) => codes(
            call,
            vec![(account.role, [account.entry.id.clone(), account.name().into(), code])],
            0,
        ),
        None => redirect("/people?done=revoked"),
    }
}

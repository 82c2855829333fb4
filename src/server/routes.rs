//! Every route, and who may use it.

use axum::http::Method;

use super::calls;
use super::http::Handler::{Quick, Slow, Table, Upload};
use super::http::{Access, Handler, Refusal, Route};
use super::pages::organiser::{
    answers, computer, downloads, puzzles, roster, rounds, settings, standings,
};
use super::pages::{
    self, claims, desk, edit, hall, judge, login, marks, people, play, playoffs, ruling, steps,
};
use super::store::Role;
use crate::base::language::phrase;

const ANYONE: Access = Access::Anyone;
const CONTESTANT: Access = Access::Only(&[Role::Contestant]);
const READERS: Access = Access::Only(&[Role::Contestant, Role::Judge, Role::Organiser]);
const MARKER: Access = Access::Only(&[Role::Marker, Role::Judge, Role::Organiser]);
const JUDGE: Access = Access::Only(&[Role::Judge, Role::Organiser]);
const ORGANISER: Access = Access::Only(&[Role::Organiser]);

macro_rules! quick {
    ($handler:path) => {
        Quick(|call| Box::pin($handler(call)))
    };
}

const fn get(path: &'static str, access: Access, handler: Handler) -> Route {
    Route { method: Method::GET, path, access, handler }
}

const fn post(path: &'static str, access: Access, handler: Handler) -> Route {
    Route { method: Method::POST, path, access, handler }
}

pub(super) static ROUTES: &[Route] = &[
    get("/api/health", ANYONE, quick!(calls::health)),
    post("/api/contestants", ORGANISER, Slow(calls::enter)),
    post("/api/rounds/{round}/start", CONTESTANT, quick!(calls::start)),
    get("/api/rounds/{round}/booklet", CONTESTANT, quick!(calls::booklet)),
    post("/api/rounds/{round}/answers", CONTESTANT, quick!(calls::answers)),
    post("/api/rounds/{round}/finish", CONTESTANT, quick!(calls::finish)),
    get("/api/rounds/{round}/me", CONTESTANT, quick!(calls::me)),
    get("/api/rounds/{round}/results", ANYONE, Table(calls::results)),
    post("/api/rounds/{round}/rulings", JUDGE, Slow(calls::rule)),
    get("/", ANYONE, Slow(pages::home)),
    get("/assets/{name}", ANYONE, quick!(pages::asset)),
    get("/login", ANYONE, quick!(login::show)),
    post("/login", ANYONE, quick!(login::log_in)),
    post("/sign-up", ANYONE, quick!(login::sign_up)),
    post("/logout", ANYONE, Slow(login::log_out)),
    get("/results", ANYONE, Table(pages::results_index)),
    get("/results/", ANYONE, Table(pages::results_index)),
    get("/results/{*name}", ANYONE, Table(pages::results)),
    get("/rounds/{round}/results", ANYONE, Table(pages::round_results)),
    get("/rounds/{round}", CONTESTANT, Slow(play::show)),
    post("/rounds/{round}/practice", CONTESTANT, Slow(play::practise)),
    post("/rounds/{round}/start", CONTESTANT, quick!(play::start)),
    post("/rounds/{round}/answers", CONTESTANT, quick!(play::send)),
    post("/rounds/{round}/messages", CONTESTANT, Slow(claims::write)),
    get("/rounds/{round}/card", CONTESTANT, Table(claims::card)),
    get("/rounds/{round}/booklet", READERS, quick!(calls::booklet)),
    get("/rounds/{round}/instructions", READERS, Slow(play::instruction_booklet)),
    get("/rounds/{round}/pictures/{puzzle}", READERS, Slow(play::picture)),
    get("/rounds/{round}/judge", JUDGE, Slow(judge::show)),
    get("/rounds/{round}/table", JUDGE, Slow(judge::table)),
    post("/rounds/{round}/replies", JUDGE, Slow(judge::reply)),
    get("/rounds/{round}/ruling", JUDGE, Slow(ruling::show)),
    post("/rounds/{round}/ruling", JUDGE, Slow(ruling::rule)),
    get("/rounds/{round}/desk", ORGANISER, Slow(desk::show)),
    post("/rounds/{round}/steps", ORGANISER, Slow(steps::step)),
    post("/rounds/{round}/announcements", ORGANISER, Slow(desk::announce)),
    post("/rounds/{round}/undo", ORGANISER, Slow(steps::undo)),
    post("/rounds/{round}/edit", ORGANISER, Slow(edit::confirm)),
    get("/people", ORGANISER, Slow(people::show)),
    post("/people", ORGANISER, Slow(people::add)),
    post("/people/roster", ORGANISER, Upload(people::add_roster)),
    post("/people/code", ORGANISER, Slow(people::replace_code)),
    get("/hall", ANYONE, Table(hall::show)),
    get("/rounds/{round}/marks", MARKER, Slow(marks::show)),
    get("/rounds/{round}/papers", MARKER, Slow(marks::state)),
    post("/rounds/{round}/papers", MARKER, Slow(marks::enter)),
    post("/rounds/{round}/papers/undo", MARKER, Slow(marks::withdraw)),
    get("/playoffs", MARKER, Slow(playoffs::show)),
    post("/playoffs/results", MARKER, Slow(playoffs::enter)),
    post("/playoffs/countdown", JUDGE, Slow(playoffs::count_down)),
    get("/standings", JUDGE, Slow(standings::show)),
    get("/new", ORGANISER, Slow(rounds::show)),
    post("/new", ORGANISER, Slow(rounds::add)),
    get("/settings", ORGANISER, Slow(settings::of_contest)),
    post("/settings", ORGANISER, Upload(settings::save_contest)),
    get("/rounds/{round}/settings", ORGANISER, Slow(settings::of_round)),
    post("/rounds/{round}/settings", ORGANISER, Slow(settings::save_round)),
    get("/rounds/{round}/puzzles", ORGANISER, Slow(puzzles::show)),
    post("/rounds/{round}/puzzles", ORGANISER, Upload(puzzles::save)),
    post("/rounds/{round}/draft", ORGANISER, Upload(puzzles::draft)),
    post("/rounds/{round}/draft/proof", ORGANISER, Upload(puzzles::prove)),
    post("/rounds/{round}/proof", ORGANISER, Slow(computer::prove)),
    get("/rounds/{round}/files", ORGANISER, Slow(answers::show)),
    post("/rounds/{round}/files", ORGANISER, Slow(answers::files)),
    post("/rounds/{round}/columns", ORGANISER, Upload(answers::columns)),
    post("/people/file", ORGANISER, Upload(roster::save)),
    post("/uploads", ORGANISER, Upload(computer::upload)),
    post("/network", ORGANISER, Slow(computer::let_in)),
    get("/downloads", ORGANISER, Slow(downloads::show)),
    get("/downloads/{download}", ORGANISER, Slow(downloads::of_contest)),
    get("/rounds/{round}/downloads/{download}", ORGANISER, Slow(downloads::of_round)),
];

pub(super) static NOT_FOUND: Route = get(
    "",
    ANYONE,
    Quick(|_| Box::pin(async { Err(Refusal::missing(phrase!("refused-no-call"))) })),
);

//! The real server on loopback, with a clock that each test moves. Every contestant is made up.
//! What needs a process of its own, such as a kill or a full disk, is in `tests/serve/`.

mod championships;
#[path = "../../../tests/serve/client.rs"]
mod client;
mod clocks;
mod desk;
mod edits;
#[path = "../../../tests/common/english.rs"]
mod english;
mod exports;
mod judging;
mod languages;
mod limits;
mod papers;
mod roles;
mod secrecy;
mod sendings;

use std::collections::BTreeMap;
use std::net::Ipv4Addr;
use std::path::PathBuf;
use std::sync::Arc;
use std::sync::atomic::{AtomicI64, Ordering};
use std::thread::JoinHandle;
use std::time::Duration;

use client::{Answer, Client, bearer};
use serde_json::{Value, json};
use tokio::sync::oneshot;

use super::{App, Clock, Options, Paths, listen, serve};
use crate::base::path::Shown;

const ORGANISER: &str = "the organiser's secret";
/// 2026-01-16T12:00:00Z, when the round opens.
const NOON: i64 = 1_768_564_800_000;
const TIMING: &str =
    "[timing]\nopens = 2026-01-16T12:00:00Z\ncloses = 2026-01-16T14:00:00Z\nminutes = 30\n";
const PUZZLES: &str = r#"
[[puzzle]]
id = "1"
points = 12
key = ["row 2", "row 8"]
grid = "..18.24...6..9..1.8.......91..985..6.4.3.7.8.9..426..17.......4.8..4..6...62.83.."
link = "https://solve.example.org/one"
[[puzzle]]
id = "2"
points = 5
answer = "Heron"
"#;
const KEY: [&str; 2] = ["367594218", "283749165"];
const CLOSE: i64 = 7200;

fn manifest(settings: &str) -> String {
    format!("format = 1\ntitle = \"Club night\"\n{settings}\n{PUZZLES}")
}

fn key() -> Value {
    json!({ "1A": KEY[0], "1B": KEY[1] })
}

struct Contest {
    folder: tempfile::TempDir,
    time: Arc<AtomicI64>,
    port: u16,
    patience: Duration,
    running: Option<(oneshot::Sender<()>, JoinHandle<()>)>,
}

impl Contest {
    /// A round of half an hour, open from noon to two, with more `settings`.
    fn new(settings: &str) -> Contest {
        Contest::of(&[("round.toml", &manifest(&format!("{TIMING}{settings}")))])
    }

    fn of(files: &[(&str, &str)]) -> Contest {
        let (folder, time) = (tempfile::tempdir().unwrap(), Arc::new(NOON.into()));
        let mut contest =
            Contest { folder, time, port: 0, patience: Duration::from_secs(60), running: None };
        files.iter().for_each(|(name, text)| contest.write(name, text));
        contest.restart();
        contest
    }

    fn paths(&self) -> Paths {
        Paths::find(self.folder.path(), None).unwrap()
    }

    fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    fn write(&self, name: &str, text: &str) {
        std::fs::write(self.path(name), text).unwrap();
    }

    fn options(&self) -> Options {
        let time = self.time.clone();
        Options {
            paths: self.paths(),
            secret: ORGANISER.into(),
            port: 1,
            public_url: "https://contest.example.org".parse().ok(),
            own_address: || Some(Ipv4Addr::new(127, 0, 0, 2).into()),
            clock: Clock(Arc::new(move || time.load(Ordering::SeqCst))),
            patience: self.patience,
            report: |_| {},
        }
    }

    fn restart(&mut self) {
        self.stop();
        let listener = listen((Ipv4Addr::LOCALHOST, 0).into()).unwrap();
        self.port = listener.local_addr().unwrap().port();
        let (app, (stop, stopped)) = (App::open(self.options()).unwrap(), oneshot::channel());
        self.running =
            Some((stop, std::thread::spawn(|| serve(app, listener, || stopped).unwrap())));
    }

    fn stop(&mut self) {
        if let Some((stop, thread)) = self.running.take() {
            drop(stop);
            thread.join().unwrap();
        }
    }

    /// Sets the clock to so many seconds after noon.
    fn at(&self, seconds: i64) -> &Contest {
        self.time.store(NOON + seconds * 1000, Ordering::SeqCst);
        self
    }

    fn ask(&self, line: &str, headers: &[&str], body: &str) -> Answer {
        Client::new(self.port).unwrap().ask(line, headers, body).unwrap()
    }

    /// An empty token is a visitor's.
    fn get(&self, token: &str, path: &str) -> Answer {
        self.ask(&format!("GET {path}"), &[&bearer(token)], "")
    }

    fn post(&self, token: &str, path: &str, body: Value) -> Answer {
        self.ask(&format!("POST {path}"), &[&bearer(token)], &body.to_string())
    }

    fn form(&self, token: &str, path: &str, fields: &[(&str, &str)]) -> Answer {
        self.ask(&format!("POST {path}"), &[&bearer(token)], &encoded(fields))
    }

    /// Applies the rulings that `page` proposes.
    fn confirm(&self, token: &str, page: &Answer) -> Answer {
        let (rulings, seen) = (page.field("rulings"), page.field("seen"));
        self.form(token, "/rounds/1/ruling", &[("rulings", &rulings), ("seen", &seen)])
    }

    /// Gives the code of `name@example.org`.
    fn enter(&self, name: &str) -> String {
        let entry =
            json!({ "contestant": format!("{name}@example.org"), "name": name.to_uppercase() });
        self.post(ORGANISER, "/api/contestants", entry).json()["code"].as_str().unwrap().into()
    }

    fn started(&self, name: &str) -> String {
        let code = self.enter(name);
        self.start(&code).is(200);
        code
    }

    fn invite(&self, role: &str) -> String {
        let page = self.form(ORGANISER, "/people", &[("name", role), ("role", role)]).is(200);
        page.between("class=\"code\">", "<")
    }

    fn start(&self, code: &str) -> Answer {
        self.post(code, "/api/rounds/1/start", json!({}))
    }

    fn send(&self, code: &str, id: &str, answers: Value) -> Answer {
        self.post(code, "/api/rounds/1/answers", json!({ "id": id, "answers": answers }))
    }

    fn me(&self, code: &str) -> Value {
        self.get(code, "/api/rounds/1/me").json()
    }

    /// Its contestant, puzzle, action and value, between commas.
    fn rule(&self, cells: &str) -> Answer {
        let mut ruling: Value =
            ["contestant", "puzzle", "action", "value"].into_iter().zip(cells.split(',')).collect();
        ruling["reason"] = "As the jury decided".into();
        self.post(ORGANISER, "/api/rounds/1/rulings", ruling)
    }

    fn step(&self, step: &str) -> Answer {
        self.form(ORGANISER, "/rounds/1/steps", &[("step", step)])
    }

    fn results(&self) -> Value {
        self.get(ORGANISER, "/api/rounds/1/results").json()
    }

    /// As in `ada 12, ben 5`.
    fn totals(&self) -> String {
        let results = self.results();
        let line = |it: &Value| {
            format!(
                "{} {}",
                it["contestant"].as_str().unwrap().replace("@example.org", ""),
                it["total"]
            )
        };
        results["standings"].as_array().unwrap().iter().map(line).collect::<Vec<_>>().join(", ")
    }

    /// Waits until the server has noticed an edit, as the organiser's page shows.
    #[track_caller]
    fn edit(&self, name: &str, text: &str, words: &str) -> Answer {
        self.write(name, text);
        for _ in 0..600 {
            match self.get(ORGANISER, "/rounds/1/desk") {
                page if page.text.contains(words) => return page,
                _ => std::thread::sleep(Duration::from_millis(50)),
            }
        }
        self.get(ORGANISER, "/rounds/1/desk").says(words)
    }

    /// Every file of an export, by its name.
    fn export(&self) -> (PathBuf, BTreeMap<String, String>) {
        let to = tempfile::tempdir_in(self.folder.path()).unwrap().keep();
        super::export(&self.paths(), &to).unwrap();
        let (mut files, mut folders) = (BTreeMap::new(), vec![to.clone()]);
        while let Some(folder) = folders.pop() {
            for path in folder.read_dir().unwrap().map(|entry| entry.unwrap().path()) {
                match std::fs::read_to_string(&path) {
                    Ok(text) => _ = files.insert(path.strip_prefix(&to).unwrap().shown(), text),
                    Err(_) => folders.push(path),
                }
            }
        }
        (to, files)
    }
}

impl Drop for Contest {
    fn drop(&mut self) {
        self.stop();
    }
}

fn encoded(fields: &[(&str, &str)]) -> String {
    form_urlencoded::Serializer::new(String::new()).extend_pairs(fields).finish()
}

//! `gridmark serve` as a process: promise 1, and what goes wrong around a server.
//! The other promises are tested in `src/server/tests/`, where the clock can be moved.
#![cfg(feature = "server")]

mod client;
#[path = "../common/mod.rs"]
mod common;

use std::collections::BTreeSet;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;

use client::{Answer, Client, bearer};
use common::{Folder, Run, shipped};
use serde_json::{Value, json};

const ORGANISER: &str = "a-secret-for-these-tests-only";
const SERVE: [&str; 4] = ["serve", "round.toml", "--listen", "127.0.0.1:0"];
const ROUND: &str = "format = 1\ntitle = \"Quiz\"\n[timing]\nopens = 2026-01-01T00:00:00Z\n\
                     [[puzzle]]\nid = 1\npoints = 5\nanswer = \"Heron\"\n";

struct Server {
    child: Child,
    port: u16,
}

impl Server {
    fn new(folder: &Folder) -> Server {
        Server::of(folder.command(&SERVE))
    }

    fn of(mut command: Command) -> Server {
        command.env("GRIDMARK_TOKEN", ORGANISER).stdout(Stdio::piped()).stderr(Stdio::piped());
        let (mut child, mut link) = (command.spawn().unwrap(), String::new());
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut link).unwrap();
        let port =
            link.split_once("127.0.0.1:").and_then(|(_, rest)| rest.split_once("/login?code="));
        let Some((port, _)) = port else { panic!("{:?}", child.wait_with_output()) };
        Server { port: port.parse().unwrap(), child }
    }

    fn ask(&self, line: &str, token: &str, body: Value) -> std::io::Result<Answer> {
        Client::new(self.port)?.ask(line, &[&bearer(token)], &body.to_string())
    }

    fn started(&self, name: &str) -> String {
        let entry = self.ask("POST /api/contestants", ORGANISER, json!({ "contestant": name }));
        let code = entry.unwrap().json()["code"].as_str().unwrap().to_owned();
        self.ask("POST /api/rounds/1/start", &code, json!({})).unwrap().is(200);
        code
    }

    fn send(&self, code: &str, id: &str, text: &str) -> std::io::Result<Answer> {
        self.ask("POST /api/rounds/1/answers", code, json!({ "id": id, "answers": { "1": text } }))
    }

    #[cfg(unix)]
    fn interrupt(mut self) -> Run {
        let kill = format!("kill -INT {}", self.child.id());
        assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
        let stderr = std::io::read_to_string(self.child.stderr.take().unwrap()).unwrap();
        Run { code: self.child.wait().unwrap().code(), stdout: String::new(), stderr }
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}

/// A server that should not start. If it does, it is killed, and the test goes on to fail.
fn refused(folder: &Folder) -> Run {
    let mut child =
        folder.command(&SERVE).stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
    let mut stdout = String::new();
    if BufReader::new(child.stdout.take().unwrap()).read_line(&mut stdout).unwrap() > 0 {
        child.kill().unwrap();
    }
    let output = child.wait_with_output().unwrap();
    Run {
        code: output.status.code(),
        stdout,
        stderr: String::from_utf8_lossy(&output.stderr).into(),
    }
}

fn quiz() -> Folder {
    let folder = Folder::new();
    folder.write("round.toml", ROUND);
    folder
}

fn exported_answers(folder: &Folder) -> Vec<String> {
    folder.run(&["export", "round.toml", "--to", "out"]).succeeds();
    let text = folder.read("out/1/submissions.csv");
    text.lines().skip(1).map(|line| line.split(',').nth(2).unwrap().to_owned()).collect()
}

#[test]
fn every_acknowledged_answer_outlives_a_kill() {
    let (folder, acknowledged) = (quiz(), Mutex::new(BTreeSet::new()));
    for round in 0..3 {
        let mut server = Server::new(&folder);
        let (codes, port) =
            ([0, 1, 2, 3, 4, 5].map(|n| server.started(&format!("p{round}{n}"))), server.port);
        std::thread::scope(|scope| {
            for (lane, code) in codes.iter().enumerate() {
                let (acknowledged, mut line) = (&acknowledged, Client::new(port).unwrap());
                scope.spawn(move || {
                    for text in (0..60).map(|n| format!("r{round}l{lane}n{n}")) {
                        let body = json!({ "id": text, "answers": { "1": text } }).to_string();
                        let Ok(reply) =
                            line.ask("POST /api/rounds/1/answers", &[&bearer(code)], &body)
                        else {
                            return;
                        };
                        reply.is(200);
                        acknowledged.lock().unwrap().insert(text);
                    }
                });
            }
            while acknowledged
                .lock()
                .unwrap()
                .iter()
                .filter(|it| it.starts_with(&format!("r{round}")))
                .count()
                < 100
            {
                std::thread::yield_now();
            }
            server.child.kill().unwrap();
        });
    }
    let stored = exported_answers(&folder);
    let distinct = BTreeSet::from_iter(stored.clone());
    assert_eq!(distinct.len(), stored.len());
    assert!(distinct.is_superset(&acknowledged.lock().unwrap()));
}

/// A limit on the size of files fails a write as a full disk does.
#[cfg(unix)]
#[test]
fn on_a_full_disk_the_reply_says_not_saved_and_nothing_acknowledged_is_lost() {
    let (folder, mut shell) = (quiz(), Command::new("sh"));
    shell
        .args(["-c", "ulimit -f 400; exec \"$0\" \"$@\"", env!("CARGO_BIN_EXE_gridmark")])
        .args(SERVE);
    shell.current_dir(folder.path(""));
    let server = Server::of(shell);
    let (ada, long) = (server.started("ada"), "x".repeat(20_000));
    let mut replies = (0..50)
        .map(|n| server.send(&ada, &n.to_string(), &format!("{n}{long}")).unwrap())
        .enumerate();
    let (saved, refusal) = replies.find(|(_, reply)| reply.status != 200).unwrap();
    refusal.is(507).says("not saved");
    let me = server.ask("GET /api/rounds/1/me", &ada, json!({})).unwrap().json();
    assert_eq!(me["answers"]["1"], format!("{}{long}", saved - 1));
    server.ask("GET /rounds/1/desk", ORGANISER, json!({})).unwrap().says("the disk has room");
    server.interrupt().says(&["cannot use this database"]);

    let server = Server::new(&folder);
    server.send(&ada, &saved.to_string(), "Heron").unwrap().is(200);
    assert_eq!(exported_answers(&folder).len(), saved + 1);
}

#[cfg(unix)]
#[test]
fn ctrl_c_stops_cleanly_and_leaves_one_file_to_copy() {
    let folder = quiz();
    let server = Server::new(&folder);
    server.send(&server.started("ada"), "a", "Heron").unwrap().is(200);
    let _idle = Client::new(server.port).unwrap();
    server.interrupt().succeeds().says(&["Stopped", "round.sqlite"]);
    assert!(!folder.path("round.sqlite-wal").exists());
    assert_eq!(exported_answers(&folder), ["Heron"]);
}

#[test]
fn a_port_in_use_and_a_second_server_are_refused_and_harm_nothing() {
    let folder = quiz();
    let server = Server::new(&folder);
    let (ada, taken) = (server.started("ada"), format!("127.0.0.1:{}", server.port));
    folder
        .run(&["serve", "round.toml", "--listen", &taken, "--data", "new.sqlite"])
        .refuses(&["is in use", "--listen"]);
    assert!(!folder.path("new.sqlite").exists());
    refused(&folder).refuses(&["another gridmark server", "round.sqlite"]);
    server.send(&ada, "a", "Heron").unwrap().is(200);
}

#[cfg(unix)]
#[test]
fn naming_the_folder_in_place_of_the_manifest_points_to_the_earlier_database() {
    let folder = quiz();
    drop(Server::new(&folder));
    Server::of(folder.command(&["serve", "--listen", "127.0.0.1:0"]))
        .interrupt()
        .says(&["a new, empty contest", "round.sqlite"]);
}

#[test]
fn a_damaged_newer_or_foreign_database_is_refused_and_left_as_it_is() {
    let sound = std::fs::read(shipped("tests/serve/database-1/gridmark.sqlite")).unwrap();
    let with = |at: usize, bytes: &[u8]| [&sound[..at], bytes, &sound[at + bytes.len()..]].concat();
    let mut garbled = sound.clone();
    (0..sound.len())
        .filter(|&at| sound[at..].starts_with(b"\"finish\""))
        .for_each(|at| garbled[at] = b'}');
    for (bytes, words) in [
        (b"contestant,total\n".repeat(100), "damaged"),
        (sound[..sound.len() - 4096].to_vec(), "damaged"),
        (with(4096, &[0xff; 64]), "damaged"),
        (garbled, "cannot be read"),
        // The header holds the schema's version at byte 60, and the program's mark at 68.
        (with(60, &[0, 0, 0, 99]), "newer gridmark"),
        (with(68, b"ELSE"), "another program's"),
    ] {
        let folder = quiz();
        folder.write("round.sqlite", &bytes);
        refused(&folder).refuses(&[words, "round.sqlite", "hint"]);
        folder.run(&["export", "round.toml", "--to", "out"]).refuses(&[words]);
        assert!(
            std::fs::read(folder.path("round.sqlite")).unwrap() == bytes
                && !folder.path("out").exists()
        );
    }
}

#[test]
fn a_wrong_path_address_or_destination_is_explained() {
    let folder = quiz();
    folder.write("empty/notes.txt", "");
    folder.write("other/a.toml", "");
    folder
        .run(&["serve", "other", "--listen", "127.0.0.1:0"])
        .refuses(&["no series.toml or round.toml"]);
    folder.run(&["serve", "other.toml"]).refuses(&["no such file"]);
    folder.run(&["export", "round.toml", "--to", "out"]).refuses(&["no such database"]);
    folder.run(&["export", "round.toml", "--to", "empty"]).refuses(&["overwrites nothing"]);
    for option in [["--listen", "8080"], ["--public-url", "https://example.org/contest"]] {
        assert_eq!(folder.run(&["serve", option[0], option[1]]).code, Some(2));
    }
}

/// `database-1/` is never edited: it is what the first release with a server stored.
#[test]
fn the_first_releases_database_opens_whole() {
    let folder = Folder::new();
    for name in ["round.toml", "gridmark.sqlite", "expected.json"] {
        folder.write(
            name,
            std::fs::read(shipped(&format!("tests/serve/database-1/{name}"))).unwrap(),
        );
    }
    let expected: Value = serde_json::from_str(&folder.read("expected.json")).unwrap();
    let server = Server::of(folder.command(&["serve", "--listen", "127.0.0.1:0"]));
    for case in expected.as_array().unwrap() {
        let text = |name: &str| case[name].as_str().unwrap_or_default();
        let token = case["token"].as_str().unwrap_or(ORGANISER);
        let reply = Client::new(server.port)
            .unwrap()
            .ask(text("request"), &[&bearer(token)], text("body"))
            .unwrap();
        let reply = reply.is(case["status"].as_u64().unwrap() as u16);
        let reply = case["says"]
            .as_array()
            .into_iter()
            .flatten()
            .fold(reply, |reply, words| reply.says(words.as_str().unwrap()));
        if let Some(fields) = case["json"].as_object() {
            let reply = reply.json();
            fields.iter().for_each(|(at, value)| {
                assert_eq!(reply.pointer(at), Some(value), "{at} of {case}")
            });
        }
    }
    folder.run(&["export", ".", "--to", "out"]).succeeds();
    assert_eq!(
        folder.json(&["standings", "out/series.toml"])["standings"].as_array().unwrap().len(),
        3
    );
}

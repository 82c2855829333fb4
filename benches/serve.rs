//! The server under load: synced sendings a second, beside the same server doing nothing, and
//! beside the same disk syncing one sending at a time.
//!
//! `cargo bench --bench serve [-- CONTESTANTS]`. Memory is measured on Linux only.

#[path = "../tests/serve/client.rs"]
mod client;

use std::io::{BufRead, BufReader, Write};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{env, fs, thread};

use client::{Client, bearer, request};

const ORGANISER: &str = "a-secret-for-this-benchmark-only";
const ROUND: &str = r#"format = 1
title = "Load"
timing = { opens = 2026-01-01T00:00:00Z, minutes = 30 }
live = { results = "live" }
[[puzzle]]
id = "1"
points = 12
key = ["row 2", "row 8"]
grid = "..18.24...6..9..1.8.......91..985..6.4.3.7.8.9..426..17.......4.8..4..6...62.83.."
"#;
const THREADS: usize = 8;
/// For each thread.
const CONNECTIONS: usize = 32;
const SPELL: Duration = Duration::from_secs(5);

fn main() {
    let contestants = env::args().find_map(|arg| arg.parse().ok()).unwrap_or(10_000);
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("round.toml"), ROUND).unwrap();
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridmark"));
    command.args(["serve", "--listen", "127.0.0.1:0"]).env("GRIDMARK_TOKEN", ORGANISER);
    command.current_dir(&folder).stdout(Stdio::piped()).stderr(Stdio::null());
    let (mut server, mut link) = (command.spawn().unwrap(), String::new());
    BufReader::new(server.stdout.take().unwrap()).read_line(&mut link).unwrap();
    let port = link.rsplit_once(':').unwrap().1.split('/').next().unwrap().parse().unwrap();
    let ask = |line, token: &str, body: &str| {
        Client::new(port).unwrap().ask(line, &[&bearer(token)], body).unwrap()
    };

    let mut line = Client::new(port).unwrap();
    let enter = |n: usize| {
        let entry = format!(r#"{{ "contestant": "made up {n}" }}"#);
        let reply =
            line.ask("POST /api/contestants", &[&bearer(ORGANISER)], &entry).unwrap().json();
        let header = bearer(reply["code"].as_str().unwrap());
        line.ask("POST /api/rounds/1/start", &[&header], "").unwrap().is(200);
        header
    };
    let headers: Vec<_> = (0..contestants).map(enter).collect();
    let sending = |n: usize| {
        let body =
            format!(r#"{{"id":"{n}","answers":{{"1A":"367594218","1B":"28374916{}"}}}}"#, n % 7);
        request("POST /api/rounds/1/answers", &[&headers[n % contestants]], &body)
    };
    let health = flood(port, |_| request("GET /api/health", &[], ""), || {});
    let sent = flood(port, sending, || _ = ask("GET /api/rounds/1/results", "", "").is(200));
    let rows = ask("GET /api/rounds/1/results", ORGANISER, "").json()["rows"]["read"].as_u64();
    let status = fs::read_to_string(format!("/proc/{}/status", server.id())).unwrap_or_default();
    server.kill().unwrap();
    server.wait().unwrap();
    assert_eq!(rows, Some(2 * sent as u64), "each sending is graded");

    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
    let peak = peak.map_or(f64::NAN, |kib| kib.parse::<f64>().unwrap() / 1024.0);
    let [health, sent, synced] = [health, sent, one_at_a_time(folder.path(), &sending(0))]
        .map(|count| count as f64 / SPELL.as_secs_f64());
    println!(
        "{contestants} contestants, {} connections, the live table read twice a second",
        THREADS * CONNECTIONS
    );
    println!("synced sendings   {sent:8.0} a second, in {peak:.0} MiB");
    println!("/api/health       {health:8.0} a second; sendings reach {:.2} of it", sent / health);
    println!(
        "write and sync    {synced:8.0} a second; sendings reach {:.1} times it",
        sent / synced
    );
}

/// How many requests were answered in one spell, during which `meanwhile` runs twice a second.
fn flood(port: u16, request: impl Fn(usize) -> String + Sync, meanwhile: impl Fn()) -> usize {
    let end = Instant::now() + SPELL;
    let lane = |first: usize| {
        let mut lines: Vec<_> = (0..CONNECTIONS).map(|_| Client::new(port).unwrap()).collect();
        let (mut numbers, mut count) = ((first..).step_by(THREADS), 0);
        while Instant::now() < end {
            lines
                .iter_mut()
                .zip(&mut numbers)
                .for_each(|(line, n)| line.write(&request(n)).unwrap());
            count +=
                lines.iter_mut().map(|line| line.read().unwrap().is(200)).fold(0, |sum, _| sum + 1);
        }
        count
    };
    thread::scope(|scope| {
        let lanes: Vec<_> = (0..THREADS).map(|first| scope.spawn(move || lane(first))).collect();
        while Instant::now() < end {
            meanwhile();
            thread::sleep(Duration::from_millis(500));
        }
        lanes.into_iter().map(|lane| lane.join().unwrap()).sum()
    })
}

/// How many times in one spell the disk takes a text and syncs it.
fn one_at_a_time(folder: &std::path::Path, text: &str) -> usize {
    let (mut file, end) = (fs::File::create(folder.join("plain")).unwrap(), Instant::now() + SPELL);
    let mut sync = || file.write_all(text.as_bytes()).and_then(|()| file.sync_all()).unwrap();
    std::iter::from_fn(|| (Instant::now() < end).then(&mut sync)).count()
}

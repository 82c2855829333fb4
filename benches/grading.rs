//! Grading at scale: speed and memory beside peers, and how each command grows with the rows.
//!
//! `cargo bench --bench grading [-- CONTESTANTS]`. The DuckDB and Polars peers need
//! `pip install duckdb polars`, and are left out without it. Memory is measured on Linux only.

use std::fmt::Write as _;
use std::path::Path;
use std::process::{Command, ExitCode, Stdio};
use std::time::Instant;
use std::{env, fs};

use tempfile::TempDir;

/// Makes this program a child that does one job and reports its own peak memory.
const JOB: &str = "GRIDMARK_BENCH_JOB";
const PUZZLES: usize = 15;
const RUNS: usize = 5;
const SEASON_ROUNDS: usize = 8;
const COMMANDS: [&str; 6] = [
    "grade round.toml answers.csv --output gridmark.csv",
    "review round.toml answers.csv --rulings rulings.csv --roster roster.csv",
    "stats round.toml answers.csv",
    "standings season.toml --output season.csv",
    "publish round.toml answers.csv --roster roster.csv --to site",
    "publish long-season.toml --to site",
];
const SEASON: &str = "format = 1\ntitle = \"Season\"\nroster = \"roster.csv\"\n\
    [[round]]\nid = 1\nmanifest = \"round.toml\"\nsubmissions = [\"answers.csv\"]\nrulings = \"rulings.csv\"\n\
    [[round]]\nid = 2\nscores = \"scores.csv\"\n";

#[derive(Clone, Copy)]
struct Cost {
    seconds: f64,
    mebibytes: f64,
}

/// The same as in the program.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> ExitCode {
    if let Ok(job) = env::var(JOB) {
        let code = if job == "gridmark" { gridmark::run_program() } else { read_only() };
        let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
        let peak =
            status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.split_whitespace().next());
        fs::write("cost.txt", peak.unwrap_or("NaN")).unwrap();
        return code;
    }
    let contestants = env::args().find_map(|arg| arg.parse().ok()).unwrap_or(100_000);
    let (small, large) = (tempfile::tempdir().unwrap(), tempfile::tempdir().unwrap());
    let rows =
        [write_round(small.path(), contestants / 10), write_round(large.path(), contestants)];
    beside_peers(large.path(), rows[1]);
    println!("\n{:26} {:>14} rows {:>14} rows   growth", "", rows[0], rows[1]);
    for command in COMMANDS {
        let run = |folder: &TempDir| child("gridmark", command, folder.path()).expect(command);
        // Turns are taken, so that a slow minute slows both sizes.
        let runs = if command.starts_with("publish") { 3 } else { RUNS };
        let (few, many) = (0..runs).map(|_| (run(&small), run(&large))).unzip();
        let (few, many) = (median(few), median(many));
        let (time, memory) = (many.seconds / few.seconds, many.mebibytes / few.mebibytes);
        let name = command.split(' ').take(2).collect::<Vec<_>>().join(" ");
        println!("{name:26} {few} {many}   time {time:4.1}, memory {memory:4.1}");
    }
    ExitCode::SUCCESS
}

impl std::fmt::Display for Cost {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(f, "{:7.3} s {:5.0} MiB", self.seconds, self.mebibytes)
    }
}

fn beside_peers(folder: &Path, rows: usize) {
    let mut runs: [Vec<Cost>; 4] = Default::default();
    for _ in 0..RUNS {
        runs[0].push(child("gridmark", COMMANDS[0], folder).expect("grade failed"));
        runs[1].push(child("csv", "", folder).expect("reading failed"));
        runs[2].extend(python("duckdb", folder));
        runs[3].extend(python("polars", folder));
    }
    let [ours, reading, duckdb, polars] = runs;
    let (ours, reading) = (median(ours), median(reading));
    println!("grade, {rows} rows, median of {RUNS} runs\n{:28} {ours}", "gridmark");
    println!(
        "{:28} {reading}   gridmark takes {:.2} times as long",
        "only reading, with `csv`",
        ours.seconds / reading.seconds
    );
    for (peer, runs) in [("duckdb", duckdb), ("polars", polars)] {
        if runs.len() < RUNS {
            println!("{peer:28} did not run");
            continue;
        }
        assert!(totals(folder, peer) == totals(folder, "gridmark"), "{peer} gives another table");
        let theirs = median(runs);
        let (speed, memory) = (theirs.seconds / ours.seconds, ours.mebibytes / theirs.mebibytes);
        println!(
            "{peer:28} {theirs}   gridmark has {speed:.2} times its speed, {memory:.2} of its memory"
        );
    }
}

fn median(mut costs: Vec<Cost>) -> Cost {
    costs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    costs[costs.len() / 2]
}

fn child(job: &str, args: &str, folder: &Path) -> Option<Cost> {
    let _ = fs::remove_dir_all(folder.join("site"));
    measure(
        Command::new(env::current_exe().ok()?).env(JOB, job).args(args.split_whitespace()),
        folder,
    )
}

fn python(peer: &str, folder: &Path) -> Option<Cost> {
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("benches/grading_peers.py");
    measure(Command::new("python3").arg(script).arg(peer), folder)
}

/// `cost.txt` holds the child's peak in KiB, then its own timing if it leaves out starting up.
fn measure(command: &mut Command, folder: &Path) -> Option<Cost> {
    let started = Instant::now();
    let status = command.current_dir(folder).stdout(Stdio::null()).stderr(Stdio::null()).status();
    let seconds = started.elapsed().as_secs_f64();
    status.ok().filter(|status| status.success())?;
    let cost = fs::read_to_string(folder.join("cost.txt")).ok()?;
    let mut figures = cost.split_whitespace().filter_map(|figure| figure.parse::<f64>().ok());
    Some(Cost { mebibytes: figures.next()? / 1024.0, seconds: figures.next().unwrap_or(seconds) })
}

fn read_only() -> ExitCode {
    let (mut reader, mut row) =
        (csv::Reader::from_path("answers.csv").unwrap(), csv::ByteRecord::new());
    while reader.read_byte_record(&mut row).unwrap() {
        std::hint::black_box(&row);
    }
    ExitCode::SUCCESS
}

/// Each row's rank, contestant and total.
fn totals(folder: &Path, program: &str) -> Vec<[String; 3]> {
    let mut reader = csv::Reader::from_path(folder.join(format!("{program}.csv"))).unwrap();
    let headers = reader.headers().unwrap().clone();
    let columns = ["rank", "contestant", "total"]
        .map(|name| headers.iter().position(|header| header == name).unwrap());
    reader.records().map(Result::unwrap).map(|row| columns.map(|at| row[at].to_owned())).collect()
}

/// A round in which a third of the answers are sent twice and one in sixteen is wrong.
/// Returns how many rows it has.
fn write_round(folder: &Path, contestants: usize) -> usize {
    let mut random = fastrand::Rng::with_seed(1);
    let write = |name: &str, text: &str| fs::write(folder.join(name), text).unwrap();
    let keys: Vec<_> = (0..PUZZLES).map(|_| [line(&mut random), line(&mut random)]).collect();
    let (mut round, mut key_table) =
        ("format = 1\ntitle = \"Round\"\n".to_owned(), "puzzle,key,points\n".to_owned());
    for (id, [first, second]) in (1..).zip(&keys) {
        let points = random.u32(10..90);
        writeln!(
            round,
            "[[puzzle]]\nid = {id}\npoints = {points}\nanswer = [\"{first}\", \"{second}\"]"
        )
        .unwrap();
        writeln!(key_table, "{id},{first}{second},{points}").unwrap();
    }
    let names: Vec<_> = (0..contestants).map(|number| format!("solver{number:07}")).collect();
    let mut rows: Vec<_> =
        names.iter().flat_map(|name| answers_of(name, &keys, &mut random)).collect();
    random.shuffle(&mut rows);
    let table = |header: &str, step: usize, row: &dyn Fn(usize, &str) -> String| {
        let rows = names.iter().enumerate().step_by(step).map(|(at, name)| row(at, name) + "\n");
        format!("{header}\n{}", rows.collect::<String>())
    };
    write("round.toml", &round);
    write("keys.csv", &key_table);
    write("season.toml", SEASON);
    write("answers.csv", &format!("contestant,puzzle,answer,time\n{}", rows.concat()));
    write(
        "roster.csv",
        &table("contestant,country", 1, &|at, name| format!("{name},C{}", at % 40)),
    );
    write(
        "scores.csv",
        &table("contestant,total", 1, &|at, name| format!("{name},{}", at * 7 % 600)),
    );
    write(
        "rulings.csv",
        &table("contestant,puzzle,action,value,reason", 50, &|_, name| {
            format!("{name},1,right,,Checked")
        }),
    );
    let mut season = "format = 1\ntitle = \"Long season\"\nroster = \"roster.csv\"\n".to_owned();
    for id in 1..=SEASON_ROUNDS {
        write(&format!("round-{id}.toml"), &round);
        fs::hard_link(folder.join("answers.csv"), folder.join(format!("answers-{id}.csv")))
            .unwrap();
        let files = format!("manifest = 'round-{id}.toml'\nsubmissions = ['answers-{id}.csv']");
        writeln!(season, "[[round]]\nid = {id}\n{files}").unwrap();
    }
    write("long-season.toml", &season);
    rows.len()
}

fn answers_of(name: &str, keys: &[[String; 2]], random: &mut fastrand::Rng) -> Vec<String> {
    let mut rows = Vec::new();
    for (id, [first, second]) in (1..).zip(keys) {
        // The two tries fall in different hours, so that the peers need no rule for equal times.
        for hour in 10..11 + usize::from(random.u8(..3) == 0) {
            let first = if random.u8(..16) == 0 { line(random) } else { first.clone() };
            let (minute, second_hand) = (random.u8(..60), random.u8(..60));
            rows.push(format!(
                "{name},{id},{first}{second},2026-03-14T{hour}:{minute:02}:{second_hand:02}Z\n"
            ));
        }
    }
    rows
}

fn line(random: &mut fastrand::Rng) -> String {
    let mut digits: Vec<_> = ('1'..='9').collect();
    random.shuffle(&mut digits);
    digits.into_iter().collect()
}

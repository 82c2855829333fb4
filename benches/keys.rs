//! Times `gridmark keys` on each shipped round, beside a plain CP-SAT model of the same round.
//!
//!     cargo bench --bench keys

use std::path::Path;
use std::process::{Command, ExitCode};
use std::time::Instant;

use serde_json::Value;

const ROUNDS: [&str; 2] = ["rounds/gp-2017-r7.toml", "rounds/russia-2010.toml"];
const OUR_RUNS: usize = 31;
const PEER_RUNS: usize = 3;

fn main() -> ExitCode {
    // `cargo test --all-targets` runs this too, in a build whose times mean nothing.
    if !std::env::args().any(|argument| argument == "--bench") {
        return ExitCode::SUCCESS;
    }
    let has_ortools = |python: &&str| {
        let tried = Command::new(python).args(["-c", "import ortools, tomllib"]).output();
        tried.is_ok_and(|output| output.status.success())
    };
    let python = ["python3", "python"].into_iter().find(has_ortools);
    println!(
        "Median wall time. gridmark's is the whole program; the peer's leaves out starting Python."
    );
    let mut all_agree = true;
    for round in ROUNDS {
        let (one_thread, keys) = time_gridmark(round, "1");
        let (all_threads, _) = time_gridmark(round, "0");
        println!(
            "\n{round}\n  gridmark, one thread  {one_thread:9.2} ms\n  gridmark, all threads {all_threads:9.2} ms"
        );
        let Some(python) = python else { continue };
        let (peer, peer_keys) = time_peer(python, round);
        let agrees = keys == peer_keys;
        all_agree &= agrees;
        println!("  CP-SAT, one worker    {peer:9.2} ms");
        println!("  one thread is {:.0} times as fast", peer / one_thread);
        println!(
            "  the keys {}",
            if agrees { "agree".into() } else { format!("DIFFER:\n{keys}\n{peer_keys}") }
        );
    }
    if python.is_none() {
        println!(
            "\nNo ratio: the peer needs Python 3.11 or later with ortools (pip install ortools)."
        );
    }
    if all_agree { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Milliseconds, and the key of each id. With 0 threads, it uses all cores.
fn time_gridmark(round: &str, threads: &str) -> (f64, Value) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridmark"));
    command.args(["keys", round, "--format", "json"]).env("RAYON_NUM_THREADS", threads);
    let (milliseconds, document) = median(OUR_RUNS, || {
        let started = Instant::now();
        let document = json_of(&mut command);
        (started.elapsed().as_secs_f64() * 1000.0, document)
    });
    let puzzles = document["puzzles"].as_array().expect("a list of puzzles").iter();
    let keys = puzzles.map(|puzzle| (puzzle["id"].as_str().expect("an id"), puzzle["key"].clone()));
    (milliseconds, keys.collect())
}

fn time_peer(python: &str, round: &str) -> (f64, Value) {
    median(PEER_RUNS, || {
        let mut document = json_of(Command::new(python).args(["benches/keys_cpsat.py", round]));
        (document["milliseconds"].as_f64().expect("a time"), document["keys"].take())
    })
}

fn median(runs: usize, mut run: impl FnMut() -> (f64, Value)) -> (f64, Value) {
    let mut results: Vec<_> = (0..runs).map(|_| run()).collect();
    results.sort_by(|a, b| a.0.total_cmp(&b.0));
    results.swap_remove(runs / 2)
}

fn json_of(command: &mut Command) -> Value {
    let output =
        command.current_dir(Path::new(env!("CARGO_MANIFEST_DIR"))).output().expect("a program");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    serde_json::from_slice(&output.stdout).expect("JSON")
}

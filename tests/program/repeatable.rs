use std::collections::BTreeMap;
use std::fmt::Write;
use std::io::Read;
use std::path::PathBuf;
use std::process::Stdio;

use crate::common::{Folder, Run, files_under, shipped};

/// Enough for several batches wherever work is split: in reading, scoring, sorting and writing.
const CONTESTANTS: usize = 5_000;

/// Shuffled rows with ties, second tries, wrong answers, unknown puzzles and names that are alike.
fn many_answers() -> String {
    let keys = Folder::new().json(&["keys", &shipped("rounds/gp-2017-r7.toml")]);
    let (mut rng, mut rows) = (fastrand::Rng::with_seed(1), Vec::new());
    for _ in 0..CONTESTANTS {
        let name: String = (0..6).map(|_| rng.char('a'..='m')).collect();
        for _ in 0..4 {
            let puzzle = &keys["puzzles"][rng.usize(..5)];
            let mut key = puzzle["key"].as_array().unwrap().iter().map(|it| it.as_str().unwrap());
            let (first, second) = (key.next().unwrap(), key.next().unwrap());
            let id = if rng.u16(..2000) == 0 { "99" } else { puzzle["id"].as_str().unwrap() };
            let mut row = format!("{name},{id},");
            match rng.u8(..10) {
                0 => write!(row, "{second} {first}"),
                1 => write!(row, "{first} {}", rng.u32(..)),
                _ => write!(row, "{first} {second}"),
            }
            .unwrap();
            rows.push(format!("{row},{}:00\n", rng.u8(10..90)));
        }
    }
    rng.shuffle(&mut rows);
    format!("contestant,puzzle,answer,elapsed\n{}", rows.concat())
}

/// Everything that the commands write and print on a machine with these settings.
fn outputs(answers: &str, threads: &str, locale: &str, zone: &str) -> BTreeMap<PathBuf, Vec<u8>> {
    let [round, russia, season] =
        ["rounds/gp-2017-r7.toml", "rounds/russia-2010.toml", "rounds/season.toml"].map(shipped);
    let commands: [&[&str]; 11] = [
        &["check", &round, &russia],
        &["keys", &russia, "--format", "json"],
        &["booklet", &russia, "--solutions", "--output", "booklet.html"],
        &["grade", &round, "answers.csv"],
        &["grade", &round, "answers.csv", "--format", "json"],
        &["grade", &round, "answers.csv", "--output", "table.xlsx"],
        &["review", &round, "answers.csv", "--draft", "draft.csv"],
        &["stats", &round, "answers.csv"],
        &["publish", &round, "answers.csv", "--to", "round"],
        &["standings", &season, "--teams"],
        &["publish", &season, "--reveal", "--to", "season"],
    ];
    let folder = Folder::new();
    folder.write("answers.csv", answers);
    for (number, args) in commands.iter().enumerate() {
        let settings =
            [("RAYON_NUM_THREADS", threads), ("LC_ALL", locale), ("LANG", locale), ("TZ", zone)];
        let run = Run::of(folder.command(args).envs(settings)).succeeds();
        folder.write(&format!("printed-{number}"), run.stdout + &run.stderr);
    }
    files_under(&folder.path(""))
}

#[test]
fn output_is_the_same_for_any_threads_locale_and_time_zone() {
    let answers = many_answers();
    let here = outputs(&answers, "1", "C", "UTC");
    let there = outputs(&answers, "7", "tr_TR.UTF-8", "Pacific/Chatham");
    assert!(here.len() > CONTESTANTS && here.keys().eq(there.keys()));
    for (path, bytes) in &here {
        assert!(*bytes == there[path], "{} differs", path.to_string_lossy());
    }
}

#[test]
fn a_pipe_that_closes_in_a_long_table_is_a_quiet_exit() {
    let (folder, round) = (Folder::new(), shipped("rounds/gp-2017-r7.toml"));
    folder.write("answers.csv", many_answers());
    for format in ["table", "csv", "json"] {
        let mut command = folder.command(&["grade", &round, "answers.csv", "--format", format]);
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        child.stdout.take().unwrap().read_exact(&mut [0; 100]).unwrap();
        let ended = child.wait_with_output().unwrap();
        let said = String::from_utf8(ended.stderr).unwrap();
        assert!(ended.status.success() && !said.contains("error:"), "{format}: {said}");
    }
}

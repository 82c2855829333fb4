use std::io::{BufRead, BufReader, Write};
use std::process::Stdio;

use crate::common::{Folder, Run, shipped};

const PUZZLE: &str =
    "6...1.....1527...8.....36..35..498....67.51....963..45..38.....4...9758.....2...4";
const SOLUTION: &str =
    "634918257915276438872453619357149826246785193189632745523864971461397582798521364";

fn solve(content: impl AsRef<[u8]>) -> Run {
    Folder::new().write("p.txt", content).run(&["solve", "p.txt"])
}

#[test]
fn each_line_gets_its_solution_or_none_or_multiple() {
    let (repeated, empty) = (PUZZLE.replacen('.', "6", 1), ".".repeat(256));
    let run = solve(format!("{PUZZLE}\n{repeated}\n{empty}\n1.3..4.22..3.32.\n")).succeeds();
    assert_eq!(run.stdout, format!("{SOLUTION}\nnone\nmultiple\n1234341221434321\n"));
}

#[test]
fn a_file_as_people_save_it_gives_the_same_answers() {
    let utf16 =
        format!("\u{feff}{PUZZLE}\r\n{PUZZLE}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let rows: Vec<_> = (0..9).map(|row| &PUZZLE[row * 9..][..9]).collect();
    let texts = [
        format!("\u{feff}# two puzzles\r\n\r\n{PUZZLE}\r\n  {PUZZLE}  \r\n\r\n"),
        format!("{}\r{}\r", PUZZLE.replace('.', "0"), PUZZLE.replace('.', "-")),
        format!("{PUZZLE} ED=7.1/1.2 by A. Setter\n\"{PUZZLE}\",easy"),
        format!("{}\n{} # hard", rows.join("/"), rows.join(" ")),
    ];
    for saved in texts.map(String::into_bytes).into_iter().chain([utf16]) {
        assert_eq!(solve(saved).succeeds().stdout, format!("{SOLUTION}\n{SOLUTION}\n"));
    }
}

#[test]
fn answers_keep_their_order_on_any_number_of_threads() {
    let (mut puzzles, mut answers) = (String::new(), String::new());
    for shift in (0..9).cycle().take(4000) {
        let rename = |c: char| {
            c.to_digit(10).map_or(c, |digit| char::from(b'1' + (digit as u8 + shift) % 9))
        };
        puzzles.extend(PUZZLE.chars().map(rename).chain(['\n']));
        answers.extend(SOLUTION.chars().map(rename).chain(['\n']));
    }
    for threads in ["1", "5"] {
        let run =
            Folder::new().write("p.txt", &puzzles).run(&["solve", "p.txt", "--threads", threads]);
        assert!(run.succeeds().stdout == answers, "on {threads} threads");
    }
}

#[test]
fn a_faulty_line_is_named_after_the_answers_before_it() {
    let run =
        solve(format!("{PUZZLE}\n\n{}\n", &PUZZLE[1..])).refuses(&["p.txt:3", "80 cells", "hint"]);
    assert_eq!(run.stdout, format!("{SOLUTION}\n"));
    solve(PUZZLE.replace('8', "x")).refuses(&["p.txt:1", "`x`"]);
    solve("1".repeat(100_000)).refuses(&["p.txt:1", "64 KiB"]);
}

#[test]
fn a_manifest_is_pointed_to_keys() {
    Folder::new().run(&["solve", &shipped("rounds/russia-2010.toml")]).refuses(&["gridmark keys"]);
}

#[test]
fn standard_input_is_answered_as_it_comes_and_a_closed_pipe_is_a_quiet_exit() {
    let folder = Folder::new();
    let mut command = folder.command(&["solve", "-"]);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let (mut input, mut answer) = (child.stdin.take().unwrap(), String::new());
    writeln!(input, "{PUZZLE}").unwrap();
    BufReader::new(child.stdout.take().unwrap()).read_line(&mut answer).unwrap();
    assert_eq!(answer.trim_end(), SOLUTION);
    writeln!(input, "{PUZZLE}").unwrap();
    drop(input);
    let ended = child.wait_with_output().unwrap();
    assert_eq!((ended.status.code(), &ended.stderr[..]), (Some(0), &[][..]));
}

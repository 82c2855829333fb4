//! A program written against the released library. Add to it, but change no line: each is a promise.

use std::collections::HashSet;
use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::path::PathBuf;

use gridmark::{Error, Files, Format, Keys, Leaderboard, Points, Round, Standing, Submissions};

const MANIFEST: &str = r#"
format = 1
title = "Made up"

[timing]
minutes = 30

[[puzzle]]
id = "A"
points = 10.5
answer = ["1234", "4321"]

[[puzzle]]
id = "B"
points = 20
answer = ["2143"]
"#;

/// A scratch folder with `tables` in it, and their paths.
fn write<const N: usize>(tables: [&str; N]) -> (tempfile::TempDir, [PathBuf; N]) {
    let folder = tempfile::tempdir().unwrap();
    let paths = std::array::from_fn(|at| {
        let path = folder.path().join(format!("{at}.csv"));
        std::fs::write(&path, tables[at]).unwrap();
        path
    });
    (folder, paths)
}

fn inputs(files: &Files) -> gridmark::Result<(Round, Keys, Submissions)> {
    let round = Round::parse("round.toml", MANIFEST)?;
    let keys = Keys::derive(&round)?;
    let submissions = Submissions::read(&round, &keys, files)?;
    Ok((round, keys, submissions))
}

/// Names the lifetime, as programs do.
fn graded<'a>((round, keys, submissions): &'a (Round, Keys, Submissions)) -> Leaderboard<'a> {
    gridmark::grade(round, keys, submissions).unwrap()
}

fn lines(board: &Leaderboard<'_>) -> Vec<String> {
    let line = |it: Standing<'_>| format!("{:?} {} {}", it.rank(), it.contestant(), it.total());
    board.standings().map(line).collect()
}

#[test]
fn a_shipped_round_is_proved_and_graded_as_the_program_does_it() {
    let (manifest, answers) = ("rounds/gp-2017-r7.toml", "submissions/gp-2017-r7.csv");
    let round = Round::load(manifest).unwrap();
    let keys = Keys::derive(&round).unwrap();
    assert_eq!(keys.parts("1").unwrap(), ["367594218", "283749165"]);
    let submissions = Submissions::read(&round, &keys, &Files::new([answers])).unwrap();
    let board = gridmark::grade(&round, &keys, &submissions).unwrap();
    for (format, name) in [
        (Format::Table, "table"),
        (Format::Csv, "csv"),
        (Format::Json, "json"),
        (Format::Markdown, "markdown"),
        (Format::Html, "html"),
    ] {
        let mut program = std::process::Command::new(env!("CARGO_BIN_EXE_gridmark"));
        program.args(["grade", manifest, answers, "--format", name]).env_remove("COLUMNS");
        let mut rendered = Vec::new();
        board.render(format, &mut rendered).unwrap();
        assert!(rendered == program.output().unwrap().stdout, "{name} differs");
    }
    let mut workbook = Vec::new();
    board.render(Format::Xlsx, &mut workbook).unwrap();
    assert!(workbook.starts_with(b"PK"));
}

#[test]
fn every_file_and_column_choice_counts() {
    let (_folder, [answers, roster, starts, rulings]) = write([
        "Handle,puzzle,answer,time\nann,A,1234 4321,2026-03-14T10:10:00Z\n\
         ann,B,2143,2026-03-14T10:40:00Z\nbo,B,2143,2026-03-14T10:40:00Z\n\
         cy,B,2143,2026-03-14T10:05:00Z\n",
        "contestant\nAnn\nBo\nCy\n",
        "contestant,time\nann,2026-03-14T10:00:00Z\nbo,2026-03-14T10:30:00Z\n\
         cy,2026-03-14T10:00:00Z\n",
        "contestant,puzzle,action,value,reason\ncy,,disqualify,,Made up\n",
    ]);
    let files = Files::new([answers]).column("contestant", "Handle");
    let inputs = inputs(&files.roster(roster).starts(starts).rulings(rulings)).unwrap();
    assert_eq!((inputs.0.title(), inputs.1.parts("z")), ("Made up", None));
    let board = graded(&inputs);
    assert_eq!(lines(&board), ["Some(1) Bo 20", "Some(2) Ann 10.5", "None Cy 0"]);
    assert_eq!((board.standings().len(), board.is_provisional()), (3, false));

    let totals: Vec<Points> = board.standings().map(|it| it.total()).collect();
    let (twenty, mut half) = (totals[0], totals[1]);
    assert_eq!(totals.iter().copied().sum::<Points>().millionths(), 30_500_000);
    assert_eq!(format!("{:>6}|{}", -(twenty - half), twenty + Points::default()), "  -9.5|20");
    assert_eq!(serde_json::to_string(&totals).unwrap(), "[20,10.5,0]");
    assert_eq!((HashSet::<Points>::from_iter(totals).len(), half.max(twenty)), (3, twenty));
    half += half;
    assert_eq!(half.to_string(), "21");
}

#[test]
fn a_row_that_cannot_be_placed_makes_the_table_provisional() {
    let (_folder, files) = write(["contestant,puzzle,answer\nann,B,2143\nann,Z,2143\n"]);
    assert!(graded(&inputs(&Files::new(files)).unwrap()).is_provisional());
}

#[test]
fn a_leaderboard_is_shared_between_threads() {
    let (_folder, files) = write(["contestant,puzzle,answer\nann,B,2143\n"]);
    let inputs = inputs(&Files::new(files)).unwrap();
    let board = graded(&inputs);
    let there = std::thread::scope(|scope| scope.spawn(|| lines(&board)).join().unwrap());
    assert_eq!(there, ["Some(1) ann 20"]);
}

#[test]
fn errors_name_their_place_and_a_cure() {
    let error: Box<dyn std::error::Error + Send + Sync> =
        Round::parse("mine.toml", &MANIFEST.replace("points = 20", "pionts = 20"))
            .unwrap_err()
            .into();
    let text = error.to_string();
    assert!(text.contains("mine.toml:15") && text.contains("`points`"), "{text}");
    let missing = inputs(&Files::new(["no-such.csv"])).unwrap_err().to_string();
    assert!(missing.contains("no-such.csv") && missing.contains("hint"), "{missing}");
}

/// Programs may rely on these traits, most of which a private field can take away unnoticed.
const _: fn() = || {
    fn shared<T: Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    fn copied<T: Copy + Debug + Send + Sync>() {}
    fn has_default<T: Default>() {}
    fn error<T: Clone + Display>() {}
    shared::<(Keys, Submissions, Files, Error, Points, Format)>();
    fn sent<T: Debug + Send + Sync + Unpin>() {}
    sent::<(Round, Leaderboard<'static>)>();
    copied::<(Standing<'static>, Format, Points)>();
    has_default::<(Submissions, Files)>();
    error::<Error>();
};

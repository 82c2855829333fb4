//! There is one grader: the command line gets the server's table from an export.

use std::path::Path;

use crate::intake::{Files, SeriesReader};
use crate::output::reports::leaderboard;
use crate::series::{Played, Series, Standings};
use crate::server::setup::grade_files;
use crate::server::tests::*;

/// All of `grade`'s JSON for the first round, but for where its rows are.
#[track_caller]
pub(super) fn assert_same(contest: &Contest) {
    let (folder, files) = contest.export();
    let series = Series::load(&folder.join("series.toml"), None).unwrap();
    let grade = &|manifest: &Path, files: &Files| Ok(grade_files(manifest, files)?.into());
    let season = SeriesReader { encoding: None, grade, live: None }.read(series);
    let season = season.unwrap_or_else(|error| panic!("{error}\n{files:#?}"));
    let Played::Here(board) = &season.rounds[0] else { panic!() };
    let exported: Value =
        serde_json::from_str(&serde_json::to_string(&leaderboard::json(board)).unwrap()).unwrap();
    if season.rounds.len() == 1 {
        let standings = Standings::of(&season, None).unwrap();
        let lines: Vec<_> = standings
            .listed
            .iter()
            .map(|&(at, place)| (standings.members[at].id, place, standings.members[at].total))
            .collect();
        assert_eq!(
            lines,
            Vec::from_iter(board.standings().map(|it| (it.id(), it.place, it.total())))
        );
    }
    let served = contest.results();
    for field in ["standings", "rows", "provisional_reasons", "puzzles"] {
        assert_eq!(exported[field], served[field], "{field} of {files:#?}");
    }
}

#[test]
fn an_export_has_the_promised_files_even_of_an_empty_contest() {
    let contest = Contest::new("[columns]\ncontestant = \"Your address\"");
    let names: Vec<_> = contest.export().1.into_keys().collect();
    assert_eq!(
        names,
        [
            "1/round.toml",
            "1/rulings.csv",
            "1/starts.csv",
            "1/submissions.csv",
            "roster.csv",
            "series.toml"
        ]
    );
    assert_same(&contest);
}

#[test]
fn random_rounds_of_odd_names_and_answers_grade_alike() {
    const NAMES: [&str; 8] = ["Total", "007", "=1+1", "O'Neil, \"Bo\"", "李", "-5", "name", "a;b"];
    const TEXTS: [&str; 20] = [
        KEY[0],
        KEY[1],
        "367594218283749165",
        "Heron",
        "'heron",
        "=\"Heron\"",
        "#N/A",
        "####",
        "Err:502",
        "(no answer)",
        "'367594218",
        "'=x",
        "-",
        "@x",
        "3.67594E+8",
        "He\nron",
        "a,\"b\"\r\n;",
        "\u{1}He\0ron\u{1a}",
        "\u{202e}Heron",
        "1/2/2026",
    ];
    const SETTINGS: [&str; 3] = [
        "[bonus]\nper_minute = 1\n[scoring]\ntie_break = [\"last-correct\"]",
        "zone = \"Asia/Kolkata\"\n[scoring]\nretry_percent = [100, 50]\nattempt = \"best\"",
        "[scoring]\nwrong = 1\nattempt = \"first\"",
    ];
    for seed in 0..9 {
        let (mut random, contest) =
            (fastrand::Rng::with_seed(seed), Contest::new(SETTINGS[seed as usize % 3]));
        let codes = NAMES.map(|name| {
            let entry =
                contest.post(ORGANISER, "/api/contestants", json!({ "contestant": name })).json();
            entry["code"].as_str().unwrap().to_owned()
        });
        for id in 0..70 {
            contest.time.fetch_add(random.i64(0..90_000) * random.i64(0..2), Ordering::SeqCst);
            let code = random.choice(&codes).unwrap();
            contest.start(code).is(200);
            let answers = (0..random.usize(1..4)).map(|_| {
                (random.choice(["1", "1A", "1B", "2"]).unwrap(), random.choice(TEXTS).unwrap())
            });
            contest.send(code, &id.to_string(), answers.collect()).is(200);
            if random.u8(..15) == 0 {
                contest.post(code, "/api/rounds/1/finish", json!({})).is(200);
            }
        }
        for ruling in [
            ",2,accept,0012",
            "=1+1,,adjust,-2.5",
            "007,,extend,90",
            "李,,merge,-5",
            "Total,2,points,1.1250",
        ] {
            contest.rule(ruling).is(200);
        }
        assert_same(&contest);
    }
}

#[test]
fn no_typed_answer_passes_for_a_spreadsheets_work_or_spoils_the_export() {
    let contest = Contest::new("");
    let long = "\u{7f}".repeat(60_000);
    for (n, text) in
        ["Response", "3.68", "3.67594E+8", "367,594,218.00", "#N/A", &long].into_iter().enumerate()
    {
        let code = contest.started(&format!("p{n}"));
        contest.send(&code, "a", key()).is(200);
        contest.send(&code, "b", json!({ "1A": text })).is(200);
    }
    let results = contest.results();
    assert_eq!((&results["standings"][0]["total"], &results["notices"]), (&json!(0), &json!([])));
    assert_same(&contest);
    for id in ["Contestant", "Response", "anonymous", "2.5E+11", "a\nb"] {
        contest.post(ORGANISER, "/api/contestants", json!({ "contestant": id })).is(400);
    }
}

#[test]
fn the_series_own_files_are_graded_and_exported_with_the_rest() {
    let series = "# Our season\nformat = 1\ntitle = \"Season\"\nroster = \"people.csv\"\n\
                  [[round]]\nid = 1\nmanifest = \"a.toml\"\nsubmissions = [\"submissions.csv\"]\n\
                  starts = \"starts.csv\"\nrulings = \"rulings.csv\"\n[[round]]\nid = \"../up\"\nscores = \"old.csv\"\n";
    let contest = Contest::of(&[
        ("series.toml", series),
        ("a.toml", &manifest(TIMING)),
        ("people.csv", "E-mail,Name,Country\ncal@example.org,Cal Example,FRA\n"),
        (
            "submissions.csv",
            "contestant,time,2\ncal@example.org,2026-01-16 12:50,Heron\n,2026-01-16 12:51,Heron\n",
        ),
        ("starts.csv", "contestant,time\ncal@example.org,2026-01-16 12:40\n"),
        ("rulings.csv", "contestant,puzzle,action,value,reason\ncal@example.org,,adjust,2,Noise\n"),
        ("old.csv", "contestant,total\ncal@example.org,30\n"),
    ]);
    let ada = contest.at(3600).started("ada");
    contest.at(4200).send(&ada, "a", key()).is(200);
    contest.rule(",,ignore,submissions.csv:3").is(200);
    assert_eq!(contest.totals(), "ada 12, cal 7");
    assert_same(&contest);
    let files = contest.export().1;
    assert!(
        files["series.toml"].starts_with("# Our season") && files.contains_key("___up/scores.csv"),
        "{files:#?}"
    );

    let page = contest.form(ORGANISER, "/people/roster", &[]).says("Cal Example");
    contest
        .at(CLOSE + 1)
        .get(&page.between("class=\"code\">", "<"), "/rounds/1/card")
        .says("2 of 2");
}

#[test]
fn a_pasted_roster_gives_categories_and_a_faulty_one_gives_no_code() {
    let contest = Contest::new("");
    let paste = |text| contest.form(ORGANISER, "/people/roster", &[("roster", text)]);
    paste("Name\tOfficial\nAda\tyes\nada\tno\n").is(400).says("Line 3").says("ada\tno");
    let ada = paste("Name\tCategory\tOfficial\nAda\tU18\tno\n").between("class=\"code\">", "<");
    paste("Name\tCountry\nada\tFRA\nBen\tSWE\n").says("New codes: 1");
    contest.start(&ada).is(200);
    contest.send(&ada, "a", key()).is(200);
    let line = &contest.results()["standings"][0];
    assert_eq!(
        (&line["official_rank"], &line["roster"]["category"]),
        (&Value::Null, &json!("U18"))
    );
    assert_same(&contest);
}

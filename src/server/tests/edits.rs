//! Promise 8: an unsound round cannot be opened, and a change under way needs confirming.

use crate::server::tests::*;

fn ambiguous(manifest: &str) -> String {
    manifest.replace("..18.24...6..9..1.8.......9", &".".repeat(27))
}

#[test]
fn an_unsound_round_opens_neither_by_its_time_nor_by_hand_until_it_is_mended() {
    for timing in [TIMING, ""] {
        let contest = Contest::of(&[("round.toml", &ambiguous(&manifest(timing)))]);
        let ada = contest.enter("ada");
        contest.step("open").is(409);
        contest.start(&ada).is(403).lacks("solution");
        contest.get(&ada, "/rounds/1").is(200).lacks("solution");
        contest.get(ORGANISER, "/rounds/1/desk").says("cannot be opened").says("solution");
        contest.edit("round.toml", &manifest(timing), "/rounds/1/table");
        contest.step("open");
        contest.start(&ada).is(200);
    }
}

#[test]
fn a_faulty_edit_keeps_the_last_good_round_even_through_a_restart() {
    let mut contest = Contest::new("");
    let ada = contest.started("ada");
    for (id, text, words) in [
        ("a", ambiguous(&manifest(TIMING)), "solution"),
        ("b", "title = ".into(), "round.toml, line 1"),
    ] {
        contest.edit("round.toml", &text, words).says("goes on as it last stood");
        contest.restart();
        contest.send(&ada, id, key()).is(200);
        assert_eq!(contest.totals(), "ada 12");
    }
}

#[test]
fn a_change_of_key_points_or_timing_waits_for_a_preview_and_is_logged() {
    let mut contest = Contest::new("");
    let ada = contest.started("ada");
    contest.at(1700).send(&ada, "a", json!({ "2": "Egret" })).is(200);
    let mut text = manifest(TIMING);
    for (old, new, what, before, after) in [
        ("Heron", "Egret", "changes the keys", "ada 0", "ada 5"),
        ("points = 5", "points = 7", "changes the points", "ada 5", "ada 7"),
        ("minutes = 30", "minutes = 20", "changes the timing", "ada 7", "ada 0"),
    ] {
        text = text.replace(old, new);
        let desk = contest.edit("round.toml", &text, what).says("1 total changed");
        contest.restart();
        assert_eq!(contest.totals(), before);
        exports::assert_same(&contest);
        contest.form(ORGANISER, "/rounds/1/edit", &[("digest", "of another edit")]).is(409);
        contest.form(ORGANISER, "/rounds/1/edit", &[("digest", &desk.field("digest"))]).is(303);
        assert_eq!(contest.totals(), after);
    }
    let log = contest.get(ORGANISER, "/rounds/1/desk").text;
    assert_eq!(log.matches("the organiser</td><td class=\"text\">manifest in force").count(), 3);
}

#[test]
fn other_edits_and_any_before_the_opening_show_at_once() {
    let contest = Contest::new("");
    let text = manifest(TIMING).replace("Heron", "Egret");
    contest.at(-60).edit("round.toml", &text.replace("Club night", "First"), "<h1><bdi>First");
    let ada = contest.at(0).started("ada");
    contest
        .edit("round.toml", &text.replace("Club night", "Second"), "<h1><bdi>Second")
        .lacks("Confirm the edit");
    contest.send(&ada, "a", json!({ "2": "Egret" })).is(200);
    assert_eq!(contest.totals(), "ada 5");
}

#[test]
fn answers_to_a_puzzle_that_was_removed_are_accounted_for() {
    let contest = Contest::new("");
    let ada = contest.started("ada");
    contest.send(&ada, "a", json!({ "2": "Heron" })).is(200);
    let desk = contest.edit(
        "round.toml",
        &manifest(TIMING).replace("id = \"2\"", "id = \"3\""),
        "changes the keys",
    );
    contest
        .form(ORGANISER, "/rounds/1/edit", &[("digest", &desk.says("not placed").field("digest"))])
        .is(303);
    let results = contest.results();
    assert_eq!(
        (&results["rows"]["not_placed"], &results["provisional"]),
        (&json!(1), &json!(true))
    );
}

#[test]
fn a_faulty_series_file_or_rulings_file_stops_nobody_from_sending() {
    let series = "format = 1\ntitle = \"Season\"\n[[round]]\nid = 1\nmanifest = \"a.toml\"\nrulings = \"rulings.csv\"\n";
    let rulings = "contestant,puzzle,action,value,reason\n,,extend,600,Power cut\n";
    let contest = Contest::of(&[
        ("series.toml", series),
        ("a.toml", &manifest(TIMING)),
        ("rulings.csv", rulings),
    ]);
    let ada = contest.started("ada");
    contest.edit("series.toml", &series.replace("id = 1", "id = 2"), "People have played round");
    contest.edit("rulings.csv", &rulings.replace("extend", "extnd"), "Unknown action");
    assert_eq!(contest.at(2000).send(&ada, "a", key()).json()["late"], false);
    contest.get(ORGANISER, "/api/rounds/1/results").is(409).says("rulings.csv");
    contest.edit(
        "rulings.csv",
        &format!("{rulings},2,void,,Misprint\n"),
        "People have played round",
    );
    contest.edit("series.toml", &series.replace("Season", "Mended"), "Mended");
    assert_eq!(contest.totals(), "ada 12");
}

const WITH_FILES: &str = "format = 1\ntitle = \"Season\"\n[[round]]\nid = 1\nmanifest = \"a.toml\"\n\
                          submissions = \"form.csv\"\nrulings = \"rulings.csv\"\n";
const NO_RULINGS: &str = "contestant,puzzle,action,value,reason\n";

fn with_files(manifest: &str) -> Contest {
    let form = "contestant,time,2\ncal,2026-01-16 12:10,Heron\n";
    Contest::of(&[
        ("series.toml", WITH_FILES),
        ("a.toml", manifest),
        ("form.csv", form),
        ("rulings.csv", NO_RULINGS),
    ])
}

#[test]
fn a_table_is_final_only_while_it_is_the_one_that_was_finalised() {
    let contest = with_files(&manifest(TIMING));
    contest.at(CLOSE + 1).step("finalise").is(303);
    contest.edit(
        "a.toml",
        &manifest(TIMING).replace("points = 5", "points = 6"),
        "This round is final",
    );
    assert_eq!(contest.totals(), "cal 5");
    contest.edit(
        "rulings.csv",
        &format!("{NO_RULINGS},2,void,,Misprint\n"),
        "has changed since it was finalised",
    );
    contest.get("", "/results/index.html").says("Provisional");
    contest.edit("rulings.csv", NO_RULINGS, "chip\">Final");
    contest.get("", "/results/index.html").lacks("Provisional");
}

#[test]
fn a_server_does_not_start_with_clocks_that_it_cannot_know() {
    let mut contest = with_files(&manifest(TIMING));
    contest.started("ada");
    contest.stop();
    contest.write("rulings.csv", &format!("{NO_RULINGS},,extnd,600,Power cut\n"));
    let refusal = App::open(contest.options()).err().unwrap().to_string();
    assert!(refusal.contains("rulings.csv:2") && refusal.contains("its clocks"), "{refusal}");
}

#[test]
fn a_picture_that_has_gone_stops_neither_the_booklet_nor_the_export() {
    let round = manifest(TIMING) + "picture = \"own.svg\"\n";
    let mut contest = Contest::of(&[("round.toml", &round), ("own.svg", "<svg></svg>")]);
    let ada = contest.started("ada");
    assert!(contest.export().1["1/round.toml"].contains("picture-2.svg"));
    std::fs::remove_file(contest.path("own.svg")).unwrap();
    contest.restart();
    contest.get(&ada, "/api/rounds/1/booklet").is(200);
    contest.get(ORGANISER, "/rounds/1/desk").says("does not exist");
    exports::assert_same(&contest);
}

#[test]
fn a_manifests_columns_do_not_reach_the_exported_answers() {
    let contest =
        with_files(&manifest(&format!("{TIMING}[columns]\nignore = \"Time\"\n2 = \"#3\"")));
    let ada = contest.started("ada");
    contest.at(1801).send(&ada, "a", key()).is(200);
    assert_eq!(contest.totals(), "cal 5, ada 0");
    exports::assert_same(&contest);
}

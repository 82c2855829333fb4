//! Play-offs, team rounds and aliases in a served series.

use std::path::Path;

use crate::intake::{Files, SeriesReader};
use crate::series::{Series, Standings};
use crate::server::setup::grade_files;
use crate::server::tests::*;

const ROSTER: &str =
    "contestant,name,team,aliases\nana@example.org,ANA,Owls,17\nben@example.org,BEN,Foxes,23\n";

/// A series whose round 1 is served, with `rest` after that round's id and manifest.
fn series(settings: &str, rest: &str, more: &[(&str, &str)]) -> Contest {
    let series = format!(
        "format = 1\ntitle = \"Cup\"\nroster = \"roster.csv\"\n[[round]]\nid = 1\nmanifest = \"round.toml\"\n{rest}"
    );
    let round = manifest(&format!("{TIMING}{settings}"));
    let files = [("series.toml", &*series), ("round.toml", &round), ("roster.csv", ROSTER)];
    Contest::of(&[&files, more].concat())
}

/// Each line of the export's table as `ana 12 1`: id, total and final rank. Then whether it is provisional.
fn exported(contest: &Contest) -> (String, bool) {
    let series = Series::load(&contest.export().0.join("series.toml"), None).unwrap();
    let grade = &|manifest: &Path, files: &Files| Ok(grade_files(manifest, files)?.into());
    let season = SeriesReader { encoding: None, grade, live: None }.read(series).unwrap();
    let standings = Standings::of(&season, None).unwrap();
    let line = |at: usize| {
        let (index, outlook) = (standings.listed[at].0, standings.outlook());
        let member = &standings.members[index];
        format!("{} {} {}", &member.id[..3], member.total, outlook.final_rank(index).unwrap_or(0))
    };
    (
        Vec::from_iter(standings.order().into_iter().map(line)).join(", "),
        standings.outlook().is_provisional(),
    )
}

#[test]
fn a_playoff_waits_for_the_rounds_that_seed_it_and_is_exported() {
    let inner = "format = 1\ntitle = \"Online\"\n[[round]]\nid = 1\nmanifest = \"q-round.toml\"\nsubmissions = \"q.csv\"";
    let contest = series(
        "",
        "[[round]]\nid = \"Q\"\nseries = \"q.toml\"\n[[playoff]]\nid = 1\nqualify = 2\nresults = \"final.csv\"",
        &[
            ("q.toml", inner),
            ("q-round.toml", &manifest("").replace("points = 5", "points = 1.125")),
            ("q.csv", "contestant,2\n17,Heron\n23,Stork\n"),
            ("final.csv", "contestant,rank\n23,1\n17,2\n"),
        ],
    );
    contest.send(&contest.started("ana"), "a", key()).is(200);
    contest
        .get("", "/results/index.html")
        .is(200)
        .says("after 1 of 2 rounds")
        .lacks("medal")
        .lacks("13.125");
    let page =
        contest.at(CLOSE + 1).get("", "/results/index.html").says("13.125").lacks("after 1 of");
    assert!(page.between("place-1", "</b>").contains("BEN"));
    assert_eq!(exported(&contest), ("ben 0 1, ana 13.125 2".into(), false));
}

#[test]
fn an_export_is_provisional_while_a_round_is_to_come_in_it_or_in_a_series_within_it() {
    let inner = "format = 1\ntitle = \"Online\"\n[[round]]\nid = 1\nscores = \"q.csv\"\n\
                 [[round]]\nid = 2\nmanifest = \"later.toml\"";
    let files =
        [("q.toml", inner), ("q.csv", "contestant,total\n17,4\n"), ("later.toml", &manifest(""))];
    let contest = series("", "[[round]]\nid = 2\nseries = \"q.toml\"", &files);
    assert_eq!(exported(&contest), ("ana 4 0".into(), true));
    let rest =
        "[[round]]\nid = 2\nscores = \"q.csv\"\n[[round]]\nid = 3\nmanifest = \"later.toml\"";
    assert_eq!(exported(&series("", rest, &files)), ("ana 4 0".into(), true));
}

#[test]
fn a_playoff_also_waits_for_a_round_that_only_parts_ties() {
    let rest = "counts = false\n[[round]]\nid = 2\nscores = \"r2.csv\"\n[total]\ntie_break = \"round 1\"\n\
                [[playoff]]\nid = 1\nqualify = 1\nresults = \"f.csv\"";
    let files =
        [("r2.csv", "contestant,total\n17,4\n23,4\n"), ("f.csv", "contestant,rank\n23,1\n")];
    let contest = series("", rest, &files);
    contest.send(&contest.started("ben"), "a", key()).is(200);
    contest.get("", "/results/index.html").is(200).lacks("medal");
    contest.at(CLOSE + 1).get("", "/results/index.html").says("medal");
}

#[test]
fn a_team_plays_its_round_under_its_own_code_and_no_other_round() {
    let rest = "teams = true\n[[round]]\nid = 2\nmanifest = \"r2.toml\"\n[teams]\nby = \"team\"";
    let contest = series("", rest, &[("r2.toml", &manifest(TIMING))]);
    let team = contest.post(ORGANISER, "/api/contestants", json!({ "contestant": "owls" })).json();
    let (team, ana) = (team["code"].as_str().unwrap(), contest.enter("ana"));
    contest.start(&ana).is(403).says("for teams");
    contest.post(team, "/api/rounds/2/start", json!({})).is(403).says("not for teams");
    contest.post(&ana, "/api/rounds/2/start", json!({})).is(200);
    contest.start(team).is(200);
    contest.send(team, "a", key()).is(200);
    contest.at(CLOSE + 1).get("", "/results/teams.html").says("Owls").says(">12<");
    assert_eq!(contest.get("", "/api/rounds/1/results").json()["standings"][0]["name"], "Owls");
    contest.get("", "/results/index.html").is(200).lacks(">12<");
}

#[test]
fn nobody_signs_up_under_an_alias_and_no_pasted_table_stops_the_grading() {
    let settings =
        "[live]\nregistration = \"open\"\n[[category]]\nname = \"U18\"\nborn_from = 2008-01-01";
    let contest = series(settings, "", &[]);
    let paste = |table| contest.form(ORGANISER, "/people/roster", &[("roster", table)]);
    paste("contestant,aliases\ncal,kestrel\n").is(200);
    paste("contestant,aliases\ndee,kestrel\n").is(400).says("stands for two people");
    paste("contestant,born\ndee,soon\n").is(400).says("date of birth");
    for name in ["17", "Kestrel"] {
        contest
            .form("", "/sign-up", &[("name", name), ("password", "long enough")])
            .is(409)
            .says("taken");
    }
    contest.enter("ana");
    for id in ["kestrel", "17"] {
        contest
            .post(ORGANISER, "/api/contestants", json!({ "contestant": id }))
            .is(409)
            .says("already, as");
    }
    assert_eq!(contest.totals(), "");
}

#[test]
fn a_claim_names_the_finisher_who_would_lose_a_place() {
    let contest = series("[bonus]\nby_place = [1]", "", &[]);
    let [ana, ben] = ["ana", "ben"].map(|name| contest.started(name));
    contest.at(300).send(&ben, "a", json!({ "1A": KEY[0], "1B": KEY[1], "2": "Herons" })).is(200);
    contest.at(400).send(&ana, "a", json!({ "1A": KEY[0], "1B": KEY[1], "2": "Heron" })).is(200);
    contest.at(CLOSE + 1).get(&ana, "/rounds/1/card").says("first to finish");
    let query = "contestant=23&puzzle=2&action=right&reason=Slip";
    contest
        .get(ORGANISER, &format!("/rounds/1/ruling?{query}"))
        .says("bonus 1 → 0: second to finish");
    contest.rule("23,2,right");
    assert_eq!(contest.totals(), "ben 18, ana 17");
    super::exports::assert_same(&contest);
}

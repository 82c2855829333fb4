//! Markers' entries, the play-off's results, and what the hall shows of them.

use crate::server::tests::*;

fn championship(scoring: &str) -> Contest {
    let series = "format = 1\ntitle = 'Cup'\nroster = 'roster.csv'\n[[round]]\nid = 1\nmanifest = 'a.toml'\n\
                  [[playoff]]\nid = 'Title'\nqualify = 2\nstagger = { per_place = 30 }\n";
    let round = manifest(&format!(
        "[timing]\nminutes = 30\n[live]\nresults = 'released'\n[scoring]\ninput = 'marks'\n{scoring}"
    ));
    let roster = "contestant,name\n1,Ada\n2,Ben\ncai@example.org,\n";
    Contest::of(&[("series.toml", series), ("a.toml", &round), ("roster.csv", roster)])
}

impl Contest {
    fn mark(&self, code: &str, id: &str, who: &str, [first, second]: [&str; 2]) -> Answer {
        let paper = json!({ "id": id, "contestant": who, "marks": [["1", first], ["2", second]] });
        self.post(code, "/rounds/1/papers", paper)
    }

    /// As the command line grades the export.
    fn exported_totals(&self) -> String {
        let folder = self.export().0;
        let files = crate::intake::Files::new([folder.join("1/marks.csv")])
            .roster(folder.join("roster.csv"));
        let board =
            crate::server::setup::grade_files(&folder.join("1/round.toml"), &files).unwrap();
        board
            .standings()
            .map(|it| format!("{} {}", it.id(), it.total()))
            .collect::<Vec<_>>()
            .join(", ")
    }
}

#[test]
fn a_paper_is_stored_once_corrected_and_taken_back() {
    let mut contest = championship("right_marks = ['1']");
    let mia = contest.invite("marker");
    contest.mark(&mia, "a", "1", ["right", "2.5"]).is(200);
    contest.mark(&mia, "b", "1", ["1", ""]).is(200);
    // A repeat of the first, whose reply was lost.
    contest.mark(&mia, "a", "1", ["right", "2.5"]).is(200);
    contest.mark(&mia, "c", "2", ["", ""]).is(200);
    contest.restart();
    assert_eq!(
        (contest.totals(), contest.exported_totals()),
        ("1 12, 2 0".into(), "1 12, 2 0".into())
    );
    let latest = contest.get(&mia, "/rounds/1/papers").json()["papers"][1]["number"].clone();
    contest.post(&contest.invite("marker"), "/rounds/1/papers/undo", latest.clone()).is(409);
    contest.post(&mia, "/rounds/1/papers/undo", latest).is(200);
    assert_eq!(contest.totals(), "1 14.5, 2 0");
}

#[test]
fn a_faulty_paper_is_refused_whole() {
    let contest = championship("");
    contest.mark(ORGANISER, "a", "9", ["right", ""]).is(400).says("not on the roster");
    contest.mark(ORGANISER, "a", "1", ["right", "6"]).is(400).says("from 0 to 5 points");
    let late = json!({ "id": "a", "contestant": "1", "marks": [], "finish": "25:00:00" });
    contest.post(ORGANISER, "/rounds/1/papers", late).is(400).says("is past");
    let early = json!({ "id": "a", "contestant": "1", "marks": [], "finish": "1:05" });
    contest.post(ORGANISER, "/rounds/1/papers", early).is(400).says("after only");
    assert_eq!(contest.totals(), "");
}

#[test]
fn in_double_entry_neither_marker_sees_the_others_marks() {
    let contest = championship("double_entry = true");
    let [mia, max] = ["marker"; 2].map(|role| contest.invite(role));
    contest.mark(&mia, "a", "1", ["right", "3.25"]).is(200);
    contest.get(&max, "/rounds/1/papers").lacks("3.25");
    contest.mark(&max, "a", "1", ["right", "4"]).is(200);
    contest.at(5).get(&max, "/rounds/1/papers").says("differ").lacks("3.25");
    contest.get(ORGANISER, "/rounds/1/judge").says("The paper says 3.25");
    contest.mark(&max, "b", "1", ["right", "3.25"]).is(200);
    assert_eq!(contest.results()["provisional"], false);
}

#[test]
fn the_hall_and_the_markers_see_no_seed_until_the_results_are_out() {
    let contest = championship("");
    let mia = contest.invite("marker");
    contest.mark(&mia, "a", "cai@example.org", ["right", "right"]).is(200);
    contest.mark(&mia, "b", "2", ["right", ""]).is(200);
    let stage = [("playoff", "Title"), ("stage", "Title")];
    let enter = |ranks: [&str; 2]| {
        let boxes = [
            ("solved:2", ""),
            ("rank:2", ranks[0]),
            ("solved:cai@example.org", ""),
            ("rank:cai@example.org", ranks[1]),
        ];
        contest.form(&mia, "/playoffs/results", &[&stage[..], &boxes].concat())
    };
    contest.form(ORGANISER, "/playoffs/countdown", &stage).is(303);
    contest.get(ORGANISER, "/hall").lacks("Ben");
    contest.get(&mia, "/playoffs").lacks("Ben");
    enter(["1", "2"]).is(409).lacks("Ben");
    contest.step("release");
    contest.at(5).get("", "/hall").says("Ben</bdi><b data-start=\"30\"").lacks("example.org");
    enter(["1", "first"]).is(400).says("value=\"first\"");
    enter(["1", "2"]).is(303);
    enter(["2", "1"]).is(409).says("meanwhile");
    contest.get("", "/hall").lacks("data-start").lacks("example.org");
    assert_eq!(contest.path("files").read_dir().unwrap().count(), 1);
}

#[test]
fn an_entry_joins_another_markers_for_other_puzzles_and_otherwise_replaces_it() {
    let contest = championship("");
    let [mia, max] = ["marker"; 2].map(|role| contest.invite(role));
    contest.mark(&mia, "a", "1", ["right", ""]).is(200);
    contest.mark(&max, "a", "1", ["", "right"]).is(200);
    contest.mark(&mia, "b", "2", ["right", "right"]).is(200);
    contest.mark(&max, "b", "2", ["3", ""]).is(200);
    assert_eq!(
        (contest.totals(), contest.exported_totals()),
        ("1 17, 2 3".into(), "1 17, 2 3".into())
    );
    contest.get(&mia, "/rounds/1/papers").says("rival");
    ["close", "release"].into_iter().for_each(|step| _ = contest.at(60).step(step).is(303));
    contest.at(99).step("finalise").is(409).says("differently");
    contest.mark(&mia, "c", "2", ["3", ""]).is(200);
    contest.step("finalise").is(303);
}

#[test]
fn results_that_a_correction_has_put_out_of_joint_can_be_withdrawn() {
    let contest = championship("");
    contest.mark(ORGANISER, "a", "1", ["right", "right"]).is(200);
    contest.mark(ORGANISER, "b", "2", ["", "right"]).is(200);
    contest
        .form(ORGANISER, "/settings", &[("words:playoff.0.absent", "Nobody")])
        .is(400)
        .says("Unknown contestant");
    let stage = [("playoff", "Title"), ("stage", "Title")];
    let ranks = [("solved:1", ""), ("rank:1", "2"), ("solved:2", ""), ("rank:2", "1")];
    contest.form(ORGANISER, "/playoffs/results", &[&stage[..], &ranks].concat()).is(303);
    contest.mark(ORGANISER, "c", "cai@example.org", ["right", ""]).is(200);
    contest.get(ORGANISER, "/").says("cannot be added up");
    let file = contest.get(ORGANISER, "/playoffs").says("Withdraw the results").field("file");
    contest
        .form(
            ORGANISER,
            "/playoffs/results",
            &[&stage[..], &[("file", &file), ("withdraw", "")]].concat(),
        )
        .is(303);
    contest.get(ORGANISER, "/").says("Go to the play-off");
}

#[test]
fn a_timekeepers_entry_takes_no_mark_away_and_two_finishes_are_pointed_out() {
    let contest = championship("");
    let finish = |code: &str, minutes| {
        contest
            .post(
                code,
                "/rounds/1/papers",
                json!({ "id": "t", "contestant": "1", "marks": [], "finish": minutes }),
            )
            .is(200)
    };
    contest.mark(ORGANISER, "a", "1", ["right", "right"]).is(200);
    finish(&contest.invite("marker"), "20");
    assert_eq!(contest.totals(), "1 17");
    contest.get(ORGANISER, "/standings").lacks("differently");
    finish(&contest.invite("marker"), "25");
    contest.get(ORGANISER, "/standings").says("differently");
}

#[test]
fn entries_stay_with_someone_whose_id_becomes_an_alias() {
    let contest = championship("");
    contest.mark(ORGANISER, "a", "cai@example.org", ["right", "right"]).is(200);
    let (table, digest) = (
        "contestant,name,aliases\n1,Ada,\n2,Ben,\n3,Cai,cai@example.org",
        contest.get(ORGANISER, "/people").field("digest"),
    );
    contest.form(ORGANISER, "/people/file", &[("table", table), ("digest", &digest)]).is(303);
    assert_eq!(
        contest.at(5).get(ORGANISER, "/rounds/1/papers").json()["papers"][0]["contestant"],
        "3"
    );
    contest.mark(ORGANISER, "b", "3", ["", "right"]).is(200);
    assert_eq!(contest.totals(), "3 5");
}

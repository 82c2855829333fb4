//! Claims, rulings and the steps to a final table.

use crate::server::tests::*;

/// Ada and Ben have each mistyped a digit, and the round has closed.
fn with_typos() -> (Contest, String, String) {
    let contest = Contest::new("[live]\nclaims_hours = 2");
    let (ada, judge) = (contest.started("ada"), contest.invite("judge"));
    for code in [&ada, &contest.started("ben")] {
        contest.at(600).send(code, "a", json!({ "1A": "367594281", "1B": KEY[1] })).is(200);
    }
    contest.at(CLOSE + 1);
    (contest, ada, judge)
}

fn claim(contest: &Contest, code: &str) -> Answer {
    contest.form(code, "/rounds/1/messages", &[("puzzle", "1"), ("text", "I mistyped it")])
}

#[test]
fn a_claim_is_ruled_and_answered_in_one_step_and_only_once() {
    let (contest, ada, judge) = with_typos();
    claim(&contest, &ada).is(303);
    claim(&contest, &ada).is(303);
    let page = contest.get(&judge, "/rounds/1/judge").says("without a reply: 1").says("0 → 12");
    let [rulings, seen, number] = ["rulings", "seen", "claim"].map(|name| page.field(name));
    let form =
        [("rulings", &*rulings), ("seen", &seen), ("claim", &number), ("reason", "Plainly solved")];
    contest.form(&judge, "/rounds/1/ruling", &form).is(303);
    contest.form(&judge, "/rounds/1/ruling", &form).is(409).says("in force already");
    assert_eq!(contest.totals(), "ada 12, ben 0");
    contest.at(CLOSE + 3).get(&ada, "/rounds/1/card").says("Plainly solved").says("1 of 2");
}

#[test]
fn a_preview_stores_nothing_and_an_undoing_is_a_new_record() {
    let (contest, _, judge) = with_typos();
    let query = "/rounds/1/ruling?action=adjust&contestant=BEN&value=1.1250&reason=Noise";
    let page = contest
        .get(&judge, query)
        .says("Adjust the total of ben@example.org by 1.125")
        .says("passed by ben");
    assert_eq!(contest.totals(), "ada 0, ben 0");
    contest.confirm(&judge, &page).is(303);
    assert_eq!(contest.totals(), "ben 1.125, ada 0");
    exports::assert_same(&contest);
    let number = contest.get(&judge, "/rounds/1/judge").between("ruling?undo=", "\"");
    let page = contest.get(&judge, &format!("/rounds/1/ruling?undo={number}")).says("-1.125");
    contest
        .form(&judge, "/rounds/1/ruling", &[("undo", &number), ("seen", &page.field("seen"))])
        .is(303);
    assert_eq!(contest.totals(), "ada 0, ben 0");
    contest
        .get(ORGANISER, "/rounds/1/desk")
        .says("<s>ruling: ben@example.org")
        .says(&format!("undo {number}"));
}

#[test]
fn a_faulty_ruling_gets_the_readers_message_and_is_not_kept() {
    let (contest, ..) = with_typos();
    contest
        .rule("adda@example.org,1,right,")
        .is(400)
        .says("unknown contestant")
        .says("did you mean");
    contest.rule(",1 and 2,void,").is(400).says("unknown puzzle");
    contest.rule("ada@example.org,,merge,ben@example.org").is(200);
    contest.rule("ben@example.org,,merge,ada@example.org").is(400);
    let mistyped = json!({ "contestnt": "ada@example.org", "action": "extend", "value": 60, "reason": "Late" });
    contest.post(ORGANISER, "/api/rounds/1/rulings", mistyped).is(400).says("contestnt");
    assert_eq!(contest.results()["rulings"].as_array().unwrap().len(), 1);
}

#[test]
fn claims_are_open_from_the_results_for_their_hours() {
    let (contest, ada, _) = with_typos();
    assert_eq!(
        [CLOSE, CLOSE + 7201, CLOSE + 7200].map(|at| claim(contest.at(at), &ada).status),
        [403, 403, 303]
    );
}

#[test]
fn a_round_is_finalised_only_when_nothing_is_left_and_then_takes_no_ruling() {
    let (contest, ada, judge) = with_typos();
    claim(&contest, &ada).is(303);
    contest.step("finalise").is(409).says("1 claim without a reply");
    let number = contest.get(&judge, "/rounds/1/judge").field("claim");
    contest
        .form(
            &judge,
            "/rounds/1/replies",
            &[("claim", &number), ("reason", "Two digits are wrong")],
        )
        .is(303);
    contest.get("", "/results/index.html").says("Provisional");
    contest.step("finalise").is(303);
    contest.get("", "/results/index.html").lacks("Provisional");
    contest.rule(",2,void,").is(409);
    claim(&contest, &ada).is(403);
}

#[test]
fn a_very_early_finish_is_proposed_as_the_server_timed_it() {
    let contest = Contest::new("[bonus]\nper_minute = 1");
    let ada = contest.started("ada");
    contest.at(20).send(&ada, "a", json!({ "2": "Heron" })).is(200);
    contest.post(&ada, "/api/rounds/1/finish", json!({})).is(200);
    contest.at(CLOSE + 1).step("finalise").is(409).says("provisional");
    let page =
        contest.get(ORGANISER, "/rounds/1/judge").says("the finish of ada@example.org is 0:00:20");
    contest.confirm(ORGANISER, &page).is(303);
    contest.step("finalise").is(303);
}

#[test]
fn announcements_reach_contestants_until_they_are_withdrawn() {
    let contest = Contest::new("");
    let (ada, ben) = (contest.started("ada"), contest.enter("ben"));
    contest.form(ORGANISER, "/rounds/1/announcements", &[("text", "Mind row 8")]).is(303);
    assert_eq!(contest.me(&ada)["announcements"][0]["text"], "Mind row 8");
    contest.get(&ben, "/rounds/1").says("Mind row 8");
    let number = contest.get(ORGANISER, "/rounds/1/desk").field("record");
    contest.form(ORGANISER, "/rounds/1/undo", &[("record", &number)]).is(303);
    assert_eq!(contest.me(&ada)["announcements"], json!([]));
}

#[test]
fn nothing_is_proposed_for_an_answer_that_came_after_the_reveal() {
    let contest = Contest::new("");
    let ada = contest.at(CLOSE - 600).started("ada");
    contest.at(CLOSE + 1).step("reveal").is(303);
    contest.at(CLOSE + 30).send(&ada, "a", key()).is(200);
    let page = contest.get(ORGANISER, "/rounds/1/judge").says("just late").lacks("Proposed");
    page.says("after the keys were revealed: ada@example.org");
}

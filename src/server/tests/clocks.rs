//! Promises 2 and 4: only the server's clock counts, and a late answer is stored.

use crate::server::tests::*;

#[test]
fn a_round_can_be_started_only_while_it_is_open() {
    let contest = Contest::new("");
    let (ada, ben) = (contest.enter("ada"), contest.enter("ben"));
    contest.at(-1).start(&ada).is(403).says("not open yet");
    let clock = contest.at(CLOSE - 1).start(&ada).json();
    assert_eq!(clock["deadline"], "2026-01-16T14:00:00Z", "the close comes before their minutes");
    contest.at(CLOSE).start(&ben).is(403).says("has closed");
    assert_eq!(contest.start(&ada).json()["start"], clock["start"]);
}

#[test]
fn a_second_start_a_second_finish_and_a_restart_change_nothing() {
    let mut contest = Contest::new("");
    let ada = contest.at(60).started("ada");
    contest.at(600).post(&ada, "/api/rounds/1/finish", json!({})).is(200);
    contest.at(900);
    contest.restart();
    let again = contest.start(&ada).json();
    assert_eq!(
        [&again["start"], &again["deadline"]],
        ["2026-01-16T12:01:00Z", "2026-01-16T12:31:00Z"]
    );
    let finish = contest.post(&ada, "/api/rounds/1/finish", json!({})).json();
    assert_eq!(finish["finish"], "2026-01-16T12:10:00Z");
}

#[test]
fn the_last_second_of_grace_counts_and_the_reply_agrees_with_the_table() {
    let contest = Contest::new("grace_seconds = 5");
    let (ada, ben) = (contest.started("ada"), contest.started("ben"));
    contest.time.store(NOON + 1_805_999, Ordering::SeqCst);
    assert_eq!(contest.send(&ada, "a", key()).json()["late"], false);
    assert_eq!(contest.at(1806).send(&ben, "a", key()).json()["late"], true);
    assert_eq!(contest.totals(), "ada 12, ben 0");
}

#[test]
fn a_request_that_trickles_in_is_timed_by_its_last_byte() {
    let contest = Contest::new("");
    let (ada, mut line) = (contest.started("ada"), Client::new(contest.port).unwrap());
    let body =
        json!({ "id": "a", "answers": key(), "received": "2026-01-16T12:00:01Z" }).to_string();
    let request = client::request("POST /api/rounds/1/answers", &[&bearer(&ada)], &body);
    let (most, last) = request.split_at(request.len() - 1);
    line.write(most).unwrap();
    contest.get("", "/api/health").is(200);
    contest.at(1801);
    line.write(last).unwrap();
    let reply = line.read().unwrap().json();
    assert_eq!(
        (&reply["received"], &reply["late"]),
        (&json!("2026-01-16T12:30:01Z"), &json!(true))
    );
}

#[test]
fn a_clock_that_is_set_back_does_not_reorder_answers() {
    let contest = Contest::new("");
    let ada = contest.at(100).started("ada");
    contest.at(200).send(&ada, "a", json!({ "2": "Egret" })).is(200);
    assert_eq!(contest.at(50).send(&ada, "b", json!({ "2": "Heron" })).json()["late"], false);
    assert_eq!(contest.totals(), "ada 5");
}

#[test]
fn an_extension_brings_in_a_late_answer_and_moves_the_deadline() {
    let contest = Contest::new("");
    let (ada, ben) = (contest.started("ada"), contest.started("ben"));
    let first = contest.at(1830).send(&ada, "a", key()).json();
    assert_eq!((contest.totals(), &first["late"]), ("ada 0".into(), &json!(true)));
    contest.rule("ada@example.org,,extend,60").is(200);
    let me = contest.me(&ada);
    assert_eq!(
        (&me["deadline"], &me["receipts"]["1A"]["late"]),
        (&json!("2026-01-16T12:31:00Z"), &json!(false))
    );
    assert_eq!(contest.send(&ada, "b", json!({ "2": "Heron" })).json()["late"], false);
    assert_eq!(contest.send(&ben, "a", key()).json()["late"], true);
    assert_eq!(contest.send(&ada, "a", key()).json(), first, "a repeat gets its first reply");
    assert_eq!(contest.totals(), "ada 17, ben 0");
}

#[test]
fn a_start_ruling_moves_the_contestants_own_clock() {
    let contest = Contest::new("");
    let ada = contest.started("ada");
    contest.rule("ada@example.org,,start,2026-01-16 13:00:00").is(200);
    assert_eq!(contest.me(&ada)["deadline"], "2026-01-16T13:30:00Z");
}

#[test]
fn results_wait_for_the_last_extended_clock() {
    let contest = Contest::new("grace_seconds = 10");
    contest.at(CLOSE - 60).started("ada");
    contest.rule("ada@example.org,,extend,300").is(200);
    contest.at(CLOSE + 310).get("", "/api/rounds/1/results").is(403);
    contest.step("reveal").is(409);
    contest.at(CLOSE + 311).get("", "/api/rounds/1/results").is(200);
}

#[test]
fn a_round_without_times_is_opened_and_closed_by_the_organiser() {
    let contest = Contest::of(&[("round.toml", &manifest(""))]);
    let (ada, ben) = (contest.enter("ada"), contest.enter("ben"));
    contest.start(&ada).is(403);
    contest.step("close").is(409);
    contest.step("open").is(303);
    assert_eq!(contest.start(&ada).json()["deadline"], Value::Null);
    contest.at(100).send(&ada, "a", key()).is(200);
    contest.rule(",,extend,600").is(400).says("no time limit");
    contest.at(200).step("close").is(303);
    assert_eq!(contest.at(201).send(&ada, "b", json!({ "2": "Heron" })).json()["late"], true);
    contest.start(&ben).is(403);
    assert_eq!(contest.totals(), "ada 12");
    exports::assert_same(&contest);

    let desk = contest.get(ORGANISER, "/rounds/1/desk");
    let close = Answer { text: desk.between("✓ Closed", "</form>"), ..desk }.field("record");
    contest.form(ORGANISER, "/rounds/1/undo", &[("record", &close)]).is(303);
    contest.start(&ben).is(200);
    assert_eq!(contest.totals(), "ada 17");
}

#[test]
fn a_close_by_hand_cuts_no_bonus_and_no_clock_until_those_are_stopped() {
    let contest = Contest::of(&[(
        "round.toml",
        &manifest("[timing]\nminutes = 30\n[bonus]\nper_minute = 1"),
    )]);
    contest.step("open").is(303);
    let (ada, ben, cal) = (contest.started("ada"), contest.started("ben"), contest.enter("cal"));
    contest.at(600).send(&ada, "a", json!({ "1A": KEY[0], "1B": KEY[1], "2": "Heron" })).is(200);
    contest.post(&ada, "/api/rounds/1/finish", json!({})).is(200);
    contest.rule(",,extend,600").is(200);
    contest.at(660).step("close").is(303);
    contest.start(&cal).is(403);
    assert_eq!(contest.at(700).send(&ben, "a", key()).json()["late"], false);
    assert_eq!(contest.totals(), "ada 47, ben 12");
    assert_eq!(
        [2401, 2400, 720].map(|at| contest.at(at).get("", "/api/rounds/1/results").status),
        [200, 403, 403]
    );

    let page = contest.get(ORGANISER, "/rounds/1/ruling?stop").says("finish of ben@example.org");
    contest.confirm(ORGANISER, &page).is(303);
    contest.at(721).get("", "/api/rounds/1/results").is(200);
    assert_eq!(contest.send(&ben, "b", json!({ "2": "Heron" })).json()["late"], true);
    assert_eq!(contest.totals(), "ada 47, ben 12");
    exports::assert_same(&contest);
}

#[test]
fn a_judge_can_undo_a_finish_that_was_a_mistake() {
    let mut contest = Contest::new("");
    let ada = contest.started("ada");
    contest.at(300).post(&ada, "/api/rounds/1/finish", json!({})).is(200);
    contest.at(400).send(&ada, "a", key()).is(200);
    let number =
        contest.get(ORGANISER, "/rounds/1/table?contestant=ada@example.org").between("undo=", "\"");
    let page = contest.get(ORGANISER, &format!("/rounds/1/ruling?undo={number}")).says("+12");
    contest
        .form(ORGANISER, "/rounds/1/ruling", &[("undo", &number), ("seen", &page.field("seen"))])
        .is(303);
    contest.restart();
    assert_eq!((contest.totals(), &contest.me(&ada)["finish"]), ("ada 12".into(), &Value::Null));
    let finish = contest.at(500).post(&ada, "/api/rounds/1/finish", json!({})).json();
    assert_eq!(finish["finish"], "2026-01-16T12:08:20Z");
    exports::assert_same(&contest);
}

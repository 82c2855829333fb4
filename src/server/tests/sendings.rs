//! Promise 3: sending twice is harmless, and different sendings are different tries.

use crate::server::tests::*;

const RETRIES: &str = "[scoring]\nretry_percent = [100, 50, 25]\n[live]\nfeedback = \"instant\"\n";

#[test]
fn one_id_is_stored_once_however_often_and_from_wherever_it_comes() {
    let mut contest = Contest::new(RETRIES);
    let ada = contest.started("ada");
    let replies: Vec<_> = std::thread::scope(|scope| {
        let threads: Vec<_> =
            (0..8).map(|_| scope.spawn(|| contest.send(&ada, "a", key()).json())).collect();
        threads.into_iter().map(|thread| thread.join().unwrap()).collect()
    });
    assert!(replies.iter().all(|reply| *reply == replies[0]), "{replies:?}");
    contest.at(4000);
    contest.restart();
    assert_eq!(contest.send(&ada, "a", json!({ "1b": KEY[1], "1a": KEY[0] })).json(), replies[0]);
    contest.send(&ada, "a", json!({ "1A": KEY[0] })).is(409);
    assert_eq!(contest.results()["rows"]["read"], 2);
}

#[test]
fn sendings_within_one_millisecond_are_tries_in_the_order_received() {
    let contest = Contest::new(RETRIES);
    let ada = contest.started("ada");
    for (text, verdict) in [("Egret", "wrong"), ("Stork", "wrong"), ("heron", "right")] {
        assert_eq!(
            contest.send(&ada, text, json!({ "2": text })).json()["verdicts"],
            json!({ "2": verdict })
        );
    }
    assert_eq!(contest.totals(), "ada 1.25");
    exports::assert_same(&contest);
}

#[test]
fn a_faulty_sending_stores_nothing_and_keeps_its_id_free() {
    let contest = Contest::new("");
    let ada = contest.started("ada");
    contest.send(&ada, "a", json!({ "2": "Heron", "1C": "1" })).is(400).says("1C");
    contest.send(&ada, "a", json!({ "2": " " })).is(400).says("no answer");
    contest.send(&ada, "", json!({ "2": "Heron" })).is(400);
    let twice = r#"{ "id": "a", "answers": { "2": "Egret", "2": "Heron" } }"#;
    contest.ask("POST /api/rounds/1/answers", &[&bearer(&ada)], twice).is(400).says("twice");
    assert_eq!(contest.me(&ada)["answers"], json!({}));
    contest.send(&ada, "a", json!({ "2": "Heron", "1A": "" })).is(200);
    assert_eq!(contest.me(&ada)["answers"], json!({ "2": "Heron" }));
}

#[test]
fn instant_feedback_follows_parts_and_rulings_and_never_judges_a_late_answer() {
    let contest = Contest::new(RETRIES);
    let ada = contest.started("ada");
    let verdicts = |id, answers| contest.send(&ada, id, answers).json()["verdicts"].clone();
    assert_eq!(verdicts("a", json!({ "1A": KEY[0] })), json!({ "1": "wrong" }));
    assert_eq!(verdicts("b", json!({ "1B": KEY[1] })), json!({ "1": "right" }));
    assert_eq!(verdicts("c", json!({ "1A": "3.67594E+8" })), json!({ "1": "wrong" }));
    contest.rule(",2,accept,Egret").is(200);
    assert_eq!(verdicts("d", json!({ "2": "egret" })), json!({ "2": "right" }));
    contest.at(1801);
    assert_eq!(verdicts("e", key()), json!({ "1": "late" }));
}

#[test]
fn the_form_sends_only_the_boxes_that_were_changed_in_it() {
    let contest = Contest::new("");
    let ada = contest.started("ada");
    contest.send(&ada, "from another device", json!({ "2": "Heron" })).is(200);
    let old_tab =
        [("answer:1A", KEY[0]), ("answer:1B", KEY[1]), ("answer:2", "Egret"), ("was:2", "Egret")];
    for _ in 0..2 {
        contest.form(&ada, "/rounds/1/answers", &old_tab).is(303);
    }
    assert_eq!(
        (contest.totals(), &contest.results()["rows"]["read"]),
        ("ada 17".into(), &json!(3))
    );
}

#[test]
fn a_round_on_paper_takes_no_answers() {
    let contest = Contest::new("[scoring]\ninput = \"marks\"");
    let ada = contest.enter("ada");
    contest.start(&ada).is(403).says("on paper");
    contest.send(&ada, "a", key()).is(403);
}

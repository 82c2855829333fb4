//! Bonuses by place, minor slips, and the finish as a tie-break.

use fastrand::Rng;

use crate::contest::{Contest, assert_says, fields, list, text};

const BY_PLACE: &str = "[bonus]\nby_place = [9, 5, 2]";
const MINOR: &str = "[timing]\nminutes = 30\n[scoring]\ninput = \"marks\"\n\
                     [bonus]\nper_minute = 1\none_wrong_per_minute = 0.1\nminor_percent = 50";
/// Ben's typo costs him the first place.
const RACE: &str = "contestant,1,2,elapsed
    ana,418257,936142,0:10:00
    ben,418257,936143,0:09:00
    cal,418257,936142,0:11:00
    dee,418257,936142,0:11:00
    eli,418257,936142,0:12:00";

#[test]
fn a_card_explains_a_place_or_the_lack_of_one() {
    let contest = Contest::new(BY_PLACE, RACE);
    assert_eq!(contest.table(), "1 ana 39, 2 cal 35, 2 dee 35, 4 eli 30, 5 ben 10");
    for (who, words) in [
        ("ana", "place bonus 9 first to finish, at 0:10:00"),
        ("dee", "place bonus 5 equal second to finish"),
        ("eli", "fourth to finish, at 0:12:00; the bonus is for 3 places"),
        ("ben", "place bonus 0 1 puzzle not solved"),
    ] {
        assert_says(&contest.run("review", &["--contestant", who]).stdout, &[words]);
    }
}

#[test]
fn a_category_keeps_the_places_of_the_whole_field() {
    let contest =
        Contest::new(BY_PLACE, RACE).roster("contestant,category\nana,\nben,\ncal,a\ndee,\neli,a");
    assert_eq!(contest.with(&["--category", "a"]).table(), "1 cal 35, 2 eli 30");
}

#[test]
fn someone_with_no_time_takes_no_place_and_is_pointed_out() {
    let contest = Contest::new(BY_PLACE, "contestant,1,2\nana,418257,936142");
    assert_eq!((contest.table(), contest.notices()), ("1 ana 30".into(), "no-finish".into()));
}

#[test]
fn the_stakes_and_the_moves_name_those_who_lose_a_place() {
    let contest = Contest::new(BY_PLACE, RACE);
    let item = &contest.json("review", &[])["items"][0];
    assert_eq!(fields(&item["contestants"], "contestant"), ["ben", "ana", "cal", "dee"]);
    assert_eq!(fields(&item["contestants"], "new_total"), ["39", "35", "32", "32"]);
    assert_says(
        &contest.run("review", &[]).stdout,
        &["ana: 39 → 35, rank 1 → 2 (their place among the finishers changes)"],
    );
    contest.run("grade", &["-o", "old.json"]).succeeds();
    let moves =
        contest.rulings("ben,2,right,,A slip").run("grade", &["--against", "old.json"]).stdout;
    assert_says(&moves, &["bonus 9 → 5: second to finish"]);
}

#[test]
fn the_stakes_are_what_the_ruling_does_to_every_total() {
    for seed in 0..25 {
        let mut rng = Rng::with_seed(seed);
        let row = |who| {
            let answer = if who == 0 || rng.u8(..3) == 0 { "936143" } else { "936142" };
            format!("p{who},418257,{answer},0:{}:00\n", rng.u8(10..16))
        };
        let contest = Contest::new(
            BY_PLACE,
            &format!("contestant,1,2,elapsed\n{}", (0..9).map(row).collect::<String>()),
        );
        let (before, item) =
            (contest.json("grade", &[]), contest.json("review", &[])["items"][0].clone());
        let after = contest.rulings(",2,accept,936143,A misprint").json("grade", &[]);
        for line in list(&after["standings"]) {
            let is_theirs = |it: &&serde_json::Value| it["contestant"] == line["contestant"];
            match list(&item["contestants"]).find(is_theirs) {
                Some(it) => assert_eq!(
                    [&it["new_total"], &it["new_rank"]],
                    [&line["total"], &line["rank"]],
                    "seed {seed}"
                ),
                None => assert_eq!(
                    list(&before["standings"]).find(is_theirs).unwrap()["total"],
                    line["total"],
                    "seed {seed}"
                ),
            }
        }
    }
}

#[test]
fn a_ruling_makes_a_slip_minor_or_plainly_wrong() {
    let marks = "contestant,1,2,finish\nana,ok,Minor,0:10:00\nben,ok,x,0:10:00";
    assert_eq!(Contest::new(MINOR, marks).table(), "1 ana 20, 2 ben 12");
    let ruled =
        Contest::new(MINOR, marks).rulings("ana,2,wrong,,Many slips\nben,2,minor,,Two digits");
    assert_eq!(ruled.table(), "1 ben 20, 2 ana 12");
    let card = ruled.json("review", &["--contestant", "ben"]);
    assert_says(
        &text(&card["score"][2]["why"]),
        &["but for a minor slip", "0:20:00 left × 1 a minute × 50% = 10"],
    );
}

#[test]
fn minor_needs_its_setting() {
    let contest = Contest::new("[scoring]\ninput = \"marks\"", "contestant,1,2\nana,ok,minor");
    contest.run("grade", &[]).says(&["`minor_percent`"]);
    assert_eq!(contest.notices(), "unreadable-mark!");
    contest.rulings("ana,2,minor,,Why not").run("grade", &[]).refuses(&["no minor slips"]);
    for (bonus, words) in [
        ("minor_percent = 50\nby_place = [1]", "`per_minute` is missing"),
        ("by_place = []", "is empty"),
    ] {
        Contest::new(&format!("[bonus]\n{bonus}"), RACE).run("grade", &[]).refuses(&[words]);
    }
}

#[test]
fn a_changed_finish_explains_a_changed_rank() {
    let settings = "[scoring]\ninput = \"marks\"\ntie_break = [\"finish\"]";
    let contest =
        Contest::new(settings, "contestant,1,2,finish\nana,ok,ok,0:20:00\nben,ok,ok,0:25:00");
    assert_says(
        &contest.run("review", &["--contestant", "ben"]).stdout,
        &["finish: 0:25:00 against 0:20:00"],
    );
    contest.run("grade", &["-o", "old.json"]).succeeds();
    let moves = contest
        .rulings("ben,,finish,0:15:00,Misread")
        .run("grade", &["--against", "old.json"])
        .stdout;
    assert_says(&moves, &["finish 0:25:00 → 0:15:00: ruling [1]", "passed by ben"]);
}

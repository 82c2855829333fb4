use crate::contest::Contest;

const BONUS: &str = "[timing]\nminutes = 60\n[bonus]\nper_minute = 2\none_wrong_per_minute = 1";

#[test]
fn a_later_ruling_overrides_an_earlier_and_a_verdict_leaves_points() {
    let contest =
        Contest::new("[scoring]\nwrong = 1", "contestant,1\nana,555000\nben,418257\ncal,555000")
            .rulings(
                "ana,1,right,,A\nana,1,wrong,,B
        ben,1,points,3,C\nben,1,points,4,D\nben,1,wrong,,E
        cal,,adjust,2,F\ncal,,adjust,0.5,G",
            );
    assert_eq!(contest.table(), "1 ben 4, 2 cal 1.5, 3 ana -1");
}

#[test]
fn void_overrides_every_other_ruling_and_stops_no_clock() {
    let rows = "contestant,puzzle,answer,elapsed\nana,2,936142,30:00\nana,1,4.18E+05,50:00";
    let contest = Contest::new(BONUS, rows)
        .rulings(",1,void,,Misprint\nana,1,points,5,Hint\nana,1,right,,Paper");
    assert_eq!((&*contest.table(), &*contest.notices()), ("1 ana 80", ""));
}

#[test]
fn any_ruling_on_a_damaged_answer_settles_it() {
    let rows = "contestant,elapsed,1,2\nana,50:00,4.18E+05,936142";
    assert_eq!(Contest::new(BONUS, rows).notices(), "damaged!");
    for (ruling, total) in [
        ("ana,1,right,", 50),
        (",1,accept,4.18E+05", 50),
        ("ana,1,wrong,", 30),
        ("ana,1,points,4", 24),
    ] {
        let contest = Contest::new(BONUS, rows).rulings(&format!("{ruling},Looked at"));
        assert_eq!(
            (contest.table(), contest.notices()),
            (format!("1 ana {total}"), String::new()),
            "{ruling}"
        );
    }
}

#[test]
fn merges_follow_chains_and_carry_rulings_along() {
    let contest = Contest::new("", "contestant,1,2\na1,418257,\na2,,555\na3,,")
        .rulings("a1,2,right,,Paper\na2,,merge,a3,Same\na1,,merge,a2,Same\na1,,merge,a3,Same");
    assert_eq!(contest.table(), "1 a3 30");
}

#[test]
fn a_name_cannot_be_merged_into_two_people_or_into_itself() {
    let contest = Contest::new("", "contestant,1\na1,\na2,\na3,")
        .rulings("a1,,merge,a2,Same\na1,,merge,a3,Same");
    contest.run("grade", &[]).refuses(&["rulings.csv:3", "both"]);
    contest.rulings("a1,,merge,A1,Same").run("grade", &[]).refuses(&["rulings.csv:2", "merge"]);
}

#[test]
fn an_accepted_answer_matches_as_a_key_does() {
    let rows = "contestant,puzzle,answer\nana,2,55/5000\nben,2,555000\ncal,2,555 000\ndee,2A,55\ndee,2B,5000";
    let contest = Contest::new("", rows).rulings(",2,accept,55 5000,Misprint");
    assert_eq!(contest.results("2", "verdict"), "right right wrong right");
}

#[test]
fn an_accepted_part_is_right_beside_the_keys_other_parts() {
    let contest = Contest::new("", "contestant,2\nana,555 142\nben,555 000")
        .rulings(",2A,accept,555,Misprint");
    assert_eq!(contest.results("2", "verdict"), "right wrong");
}

#[test]
fn an_accept_that_nobody_sent_is_only_pointed_out() {
    assert_eq!(
        Contest::new("", "contestant,1\nana,418257").rulings(",1,accept,5,Why").notices(),
        "unused-ruling"
    );
}

#[test]
fn someone_who_sent_nothing_is_listed_only_if_a_ruling_gives_them_a_result() {
    let contest =
        Contest::new("", "contestant,1\nana,418257").roster("contestant\nana\nben\ncal\ndee");
    assert_eq!(
        contest.rulings("ben,2,right,,On paper\ncal,,extend,60,Late bus").table(),
        "1 ben 20, 2 ana 10"
    );
}

use crate::contest::Contest;

const WEEKEND: &str =
    "[timing]\nopens = 2026-01-16T12:00:00Z\ncloses = 2026-01-19T12:00:00Z\nminutes = 60";

#[test]
fn answers_that_are_late_only_for_want_of_starts_make_the_table_provisional() {
    let sent = |time| {
        Contest::new(WEEKEND, &format!("contestant,puzzle,answer,time\nana,1,418257,{time}"))
    };
    assert_eq!(sent("2026-01-17T12:00:00Z").notices(), "no-starts!");
    assert_eq!(sent("2026-01-19T12:00:01Z").notices(), "");
    assert_eq!(sent("2026-01-16T11:00:00Z").notices(), "");
    assert_eq!(
        Contest::new(WEEKEND, "contestant,puzzle,answer,elapsed\nana,1,418257,61:00").notices(),
        ""
    );
}

#[test]
fn a_contestant_with_no_start_where_others_have_one_makes_the_table_provisional() {
    let rows = "contestant,start,time,1
        ana,2026-01-17T12:00:00Z,2026-01-17T12:30:00Z,418257
        ben,,2026-01-17T12:30:00Z,418257";
    let contest = Contest::new(WEEKEND, rows);
    assert_eq!((&*contest.notices(), &*contest.table()), ("no-start!", "1 ana 10, 2 ben 0"));
    let contest = contest.rulings("ben,,merge,ana,One person");
    assert_eq!((&*contest.notices(), &*contest.table()), ("", "1 ana 10"));
}

#[test]
fn a_clock_that_cannot_run_is_pointed_out() {
    let minutes = "[timing]\nminutes = 60";
    assert_eq!(Contest::new(minutes, "contestant,1\nana,418257").notices(), "no-times");
    let contest = Contest::new(minutes, "contestant,time,1\nana,2026-01-17T12:30:00Z,418257");
    assert_eq!((&*contest.notices(), &*contest.table()), ("no-clock", "1 ana 10"));
}

#[test]
fn a_late_part_does_not_join_one_that_was_in_time() {
    let rows = "contestant,puzzle,answer,elapsed\nana,2A,936,59:00\nana,2B,142,61:00";
    assert_eq!(
        Contest::new("[timing]\nminutes = 60", rows).results("2", "diagnosis"),
        "incomplete"
    );
}

#[test]
fn files_with_times_of_day_and_with_elapsed_times_share_one_clock() {
    let contest = Contest::new(
        WEEKEND,
        "contestant,time,1\nana,2026-01-16T12:30:00Z,418257\nben,2026-01-16T12:30:00Z,418257",
    );
    contest.write("more.csv", "contestant,elapsed,1\nana,29:00,555000\nben,31:00,555000");
    assert_eq!(contest.with(&["more.csv"]).table(), "1 ana 10, 2 ben 0");
}

#[test]
fn a_row_with_no_time_follows_those_read_before_it() {
    let contest = Contest::new("", "contestant,elapsed,1\nana,30:00,555000");
    contest.write("paper.csv", "contestant,puzzle,mark\nana,1,right");
    assert_eq!(contest.with(&["paper.csv"]).table(), "1 ana 10");
}

#[test]
fn extensions_add_up_and_never_move_a_finish() {
    let rows = "contestant,elapsed,1\nana,61:30,418257\nben,61:30,418257\ncal,30:10,418257";
    let contest = Contest::new("[timing]\nminutes = 60", rows)
        .roster("contestant,finish\nana,\nben,\ncal,30:00");
    let contest = contest.rulings(",,extend,60,Slow form\nana,,extend,30,Power cut");
    assert_eq!(contest.results("1", "verdict"), "right late late");
}

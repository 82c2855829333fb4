//! An outcome that nobody is likely to have meant is provisional, until a ruling corrects or confirms it.

use crate::{MARKS, TIMED, grade, grade_text, grade_with, notices, round, totals};

/// Holds that some files give these notices, and that one ruling makes the table final.
#[track_caller]
fn settles(
    settings: &str,
    sent: &str,
    files: &[(&str, &str)],
    doubt: &str,
    (ruling, table): (&str, &str),
) {
    assert_eq!(notices(&grade_with(settings, sent, files)), doubt);
    let run = grade_with(settings, sent, &[files, &[("rulings", ruling)]].concat());
    assert_eq!((&*totals(&run), notices(&run).contains('!')), (table, false), "{}", run.stderr);
}

#[test]
fn everyone_is_late() {
    let sent = "time,Name,2\n2026-03-14 11:20,ana,936142\n2026-03-14 11:30,bo,5\n";
    settles(TIMED, sent, &[], "everyone-late!", (",,extend,0,They were", "ana 0, bo 0"));
}

#[test]
fn a_time_is_years_from_the_round() {
    let sent = "time,Name,2\n1970-01-01 00:00,ana,936142\n2026-03-14 10:30,bo,5\n";
    settles(TIMED, sent, &[], "far-off-time!", ("ana,,place,s.csv:2,Sent in time", "ana 20, bo 0"));
    let (sent, starts) = (
        "time,Name,2\n2026-03-14 10:30,ana,936142\n",
        [("starts", "Name,time\nana,2062-03-14 10:00")],
    );
    settles(
        "[timing]\nminutes = 60",
        sent,
        &starts,
        "far-off-time!",
        ("ana,,start,2026-03-14 10:00,A slip", "ana 20"),
    );
}

#[test]
fn minutes_have_become_hours() {
    let sent = "elapsed,Name,2\n45:30:00,ana,936142\n3:00:00,bo,936142\n9:00,cy,5\n";
    settles(
        TIMED,
        sent,
        &[],
        "elapsed-too-long! elapsed-too-long",
        ("ana,,place,s.csv:2,Minutes", "ana 20, bo 0, cy 0"),
    );
}

#[test]
fn a_finish_is_too_early_or_may_be_a_time_of_day() {
    let (settings, sent) =
        (format!("{TIMED}\n[bonus]\nper_minute = 1\n{MARKS}"), "Name,1,2,12\nana,+,+,+\n");
    for (finish, doubt) in [
        ("0:38", "early-finish!"),
        ("2026-03-14 09:38", "early-finish!"),
        ("10:38", "time-without-date!"),
    ] {
        let roster = format!("contestant,finish\nana,{finish}");
        settles(
            &settings,
            sent,
            &[("roster", &roster)],
            doubt,
            ("ana,,finish,0:38:00,Why", "ana 92"),
        );
    }
}

#[test]
fn a_finish_is_in_hours_and_minutes() {
    let settings = format!("[timing]\nminutes = 90\n{MARKS}");
    assert_eq!(
        notices(&grade_text(&settings, "Name,1,2,12,finish\nana,+,+,+,1:05\nbo,+,+,+,1:31\n", &[])),
        "early-finish!"
    );
}

#[test]
fn a_ruling_for_an_answer_before_the_start_pays_no_whole_bonus_unnoticed() {
    let (settings, sent) =
        (format!("{TIMED}\n[bonus]\nper_minute = 1"), "time,Name,2\n2026-03-14 09:59,ana,936142\n");
    let rulings = ",1,void,,Why\n,12,void,,Why\nana,2,right,,Why\n";
    assert_eq!(notices(&grade_with(&settings, sent, &[("rulings", rulings)])), "early-finish!");
    let run =
        grade_with(&settings, sent, &[("rulings", &format!("{rulings}ana,,finish,0:50:00,Why"))]);
    assert_eq!((&*totals(&run), &*notices(&run)), ("ana 30", ""));
}

#[test]
fn a_start_is_before_the_opening() {
    let sent = "time,Name,2\n2026-03-14 10:30,ana,936142\n";
    let trial = [("starts", "Name,time\nana,2026-03-13 18:00\nana,2026-03-14 10:05")];
    settles(TIMED, sent, &trial, "early-start!", (",,ignore,starts.csv:2,A trial", "ana 20"));
    assert_eq!(
        notices(&grade_with(TIMED, sent, &[("starts", "Name,time\nana,2026-03-14 09:59")])),
        "early-start"
    );
}

#[test]
fn the_starts_are_the_answers() {
    let folder = round(TIMED);
    let graded =
        |text| notices(&grade(folder.write("s.csv", text), &["s.csv", "--starts", "./s.csv"]));
    assert_eq!(graded("time,Name,2\n2026-03-14 10:30,ana,936142\n"), "starts-are-answers!");
    assert_eq!(
        graded("time,Name,2\n2026-03-14 10:05,ana,\n2026-03-14 10:30,ana,936142\n"),
        "starts-are-answers"
    );
}

#[test]
fn the_marks_are_only_ones_or_only_crosses() {
    for (marks, own, expected) in [
        ("1,0,1", "", "odd-marks!"),
        ("x,,x", "", "odd-marks!"),
        ("1,0,1", "right_marks = []", ""),
        ("1,20,1", "", ""),
        ("x,0,x", "", "odd-marks!"),
        ("1,0.5,1", "", "odd-marks!"),
        ("x,20,x", "", ""),
    ] {
        let run =
            grade_text(&format!("{MARKS}\n{own}"), format!("Name,1,2,12\nana,{marks}\n"), &[]);
        assert_eq!(notices(&run), expected, "{marks}");
    }
}

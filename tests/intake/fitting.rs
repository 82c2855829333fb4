//! A row fits its header, or is pointed out.

use crate::{MARKS, grade_text, grade_with, lines_of, notices, totals};

#[test]
fn an_empty_cell_too_many_is_a_fault_only_where_a_cell_may_have_been_split() {
    for (settings, row, is_malformed) in [
        ("", "Reed, Bo,418257,", true),
        ("", "bo,418,257,", true),
        ("", "bo,418257,555000,", false),
        ("", "bo,5,936142,", false),
        ("", "bo,,5,,", false),
        (MARKS, "bo,7,20,", true),
        (MARKS, "bo,10,15,", false),
    ] {
        let run = grade_text(settings, format!("Name,1,2\nana,5,6\n{row}\n"), &[]);
        assert_eq!(lines_of(&run, "malformed-row") == [3], is_malformed, "{row}");
    }
    assert_eq!(notices(&grade_text("", "Name,1,2\nana,5,6,\nbo,418,257,\n", &[])), "");
    grade_with("", "Name,1\n", &[("roster", "contestant,team\nana,A\nReed, Bo,\n")])
        .refuses(&["roster.csv:3"]);
}

#[test]
fn a_file_that_is_cut_short_is_never_final() {
    for (end, expected) in [
        ("bo,418", "malformed-row!"),
        ("bo,418257,93\0\0\0\0\0\0", "malformed-row!"),
        ("bo,418257,936142\n\0\0\0\0\0\0", "malformed-row!"),
        ("bo,418257", ""),
        ("bo,418\n", ""),
    ] {
        assert_eq!(
            notices(&grade_text("", format!("Name,1,2\nana,5,6\n{end}"), &[])),
            expected,
            "{end:?}"
        );
    }
    let with = |file| grade_with("", "Name,1\nana,5\n", &[file]);
    with(("roster", "contestant,team\nana,A\nb\0\0\0\0")).refuses(&["roster.csv:3", "cut short"]);
    with(("roster", "contestant,team\nana,\nb")).refuses(&["roster.csv:3", "cut short"]);
    assert_eq!(notices(&with(("roster", "contestant,team\nana,A\nbo"))), "");
    assert_eq!(
        notices(&with(("starts", "Name,time\nana,2026-03-14 10:00\nb\0\0\0\0"))),
        "malformed-row!"
    );
}

#[test]
fn rows_that_continue_the_header_are_left_out() {
    for (rows, lines) in [
        (",,Open-Ended Response\n", &[2][..]),
        ("When?,Your address,Killer\n", &[2]),
        (",Who?,Killer\n,\"{\"\"Id\"\":\"\"QID1\"\"}\",\n", &[2, 3]),
    ] {
        let run = grade_text(
            "",
            format!("Timestamp,Email,2\n{rows}2026-03-14 10:00,a@example.org,936142\n"),
            &[],
        );
        assert_eq!((&*totals(&run), &*lines_of(&run, "header-row")), ("a@example.org 20", lines));
    }
    let run = grade_text("", "Name,Mail,2\nNick,none,pass\nana,a@example.org,5\n", &[]);
    assert_eq!(totals(&run), "a@example.org 0, none 0");
}

#[test]
fn a_row_of_totals_or_keys_is_left_out_unless_it_is_a_contestant() {
    let marks = "Name,1,2,12\nMax,10,20\nSuma,5,5\nana,0,0\nAverage (3):,5,8.3\nSum:,15,25\n";
    let run = grade_text(MARKS, marks, &[]).says(&["4 ignored"]);
    assert_eq!(
        (&*totals(&run), &*notices(&run)),
        ("Max 30, Suma 10, ana 0", "summary-row summary-row")
    );
    let run = grade_text("", "Name,2\nAnswer key,936142\nTotal,936142\nAverage,2\n", &[]);
    assert_eq!((&*totals(&run), lines_of(&run, "summary-row")), ("Total 20", vec![2, 4]));
    for file in [("roster", "contestant\nMean"), ("rulings", "Mean,,place,s.csv:2,A real name")] {
        assert_eq!(totals(&grade_with(MARKS, "Name,1\nMean,10\n", &[file])), "Mean 10");
    }
}

#[test]
fn a_line_drawn_under_a_table_is_no_contestant() {
    let run = grade_text("", "Name,2\n???,936142\n-----\n", &[]);
    assert_eq!((&*totals(&run), &*notices(&run)), ("??? 20", "no-contestant"));
}

#[test]
fn a_name_that_may_label_totals_is_queried_only_at_the_foot_of_a_sheet() {
    for (foot, expected) in [
        ("Max,10,20", ""),
        ("Mean,5,7", "summary-row!"),
        ("Max,10,20\nMin,5,5", "summary-row! summary-row!"),
    ] {
        assert_eq!(
            notices(&grade_text(MARKS, format!("Name,1,2,12\nana,10,5\n{foot}\n"), &[])),
            expected
        );
    }
}

#[test]
fn a_time_that_the_end_of_the_file_cuts_is_not_read() {
    for (time, expected) in
        [("10:4", "malformed-row!"), ("10:40", "malformed-row!"), ("10:40:00", "")]
    {
        let text = format!("Name,2,time\nana,5,2026-03-14 10:20:00\nbo,936142,2026-03-14 {time}");
        assert_eq!(notices(&grade_text("", text, &[])), expected, "{time}");
    }
}

#[test]
fn a_number_that_ran_into_the_reason_is_refused() {
    grade_with("", "Name,2\nana,5\n", &[("rulings", "ana,,adjust,1,200\n")])
        .refuses(&["rulings.csv:2", "1,200"]);
}

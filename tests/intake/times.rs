//! Times across whole files. Single spellings are tested beside their parser.

use crate::{grade, grade_text, is_provisional, lines_of, round, totals};

#[test]
fn the_last_row_of_a_file_can_settle_the_order_of_all_its_dates() {
    let rows = "time,Name,2\n2026-04-03 09:00,cy,936142\n03/04/2026 10:00,ana,936142\n04/03/2026 10:00,ana,5\n";
    grade_text("", rows, &[]).refuses(&["s.csv:3", "date_order = \"dmy\"", "date_order = \"mdy\""]);
    for (last, expected) in
        [("13/04/2026", "ana 20, cy 20, bo 0"), ("04/13/2026", "cy 20, ana 0, bo 0")]
    {
        let run = grade_text("", format!("{rows}{last} 10:00,bo,5"), &[]);
        assert_eq!(totals(&run.says(&["4 rows"])), expected);
    }
}

#[test]
fn each_file_has_its_own_order_and_nearby_times_in_another_settle_it() {
    let folder = round("");
    folder.write("dmy.csv", "time,Name,2\n13/04/2026 10:00,ana,936142");
    folder.write("mdy.csv", "time,Name,2\n04/13/2026 09:00,ana,5");
    folder.write("near.csv", "time,Name,2\n12/04/2026 10:00,ana,5");
    folder.write("far.csv", "time,Name,2\n07/08/2026 10:00,ana,5");
    for files in [["dmy.csv", "mdy.csv"], ["dmy.csv", "near.csv"], ["near.csv", "mdy.csv"]] {
        let expected = if files[0] == "dmy.csv" { "ana 20" } else { "ana 0" };
        assert_eq!(totals(&grade(&folder, &files)), expected, "{files:?}");
    }
    grade(&folder, &["dmy.csv", "far.csv"]).refuses(&["far.csv:2", "date_order"]);
}

#[test]
fn a_zone_abbreviation_with_several_meanings_is_refused() {
    let text = "time,Name,2\n2026/01/16 3:30:00 PM IST,ana,936142";
    let timing = "[timing]\ncloses = 2026-01-16T10:00:00Z";
    grade_text(timing, text, &[]).refuses(&["s.csv:2", "IST", "zone"]);
    assert_eq!(
        totals(&grade_text(&format!("{timing}\nzone = \"Asia/Kolkata\""), text, &[])),
        "ana 20"
    );
}

#[test]
fn a_date_and_a_time_may_stand_in_two_columns() {
    let text = "Date,Time,Name,2\n17.01.2026,9:00,ana,936142\n16.01.2026,23:00,ana,5";
    assert_eq!(totals(&grade_text("", text, &[])), "ana 20");
}

#[test]
fn am_and_pm_may_have_a_column_of_their_own() {
    let text =
        "Date,Time,AM/PM,Name,2\n2026-03-14,10:30,p.m.,ana,936142\n2026-03-14,10:30,AM,bo,936142\n";
    assert_eq!(totals(&grade_text(crate::TIMED, text, &[])), "bo 20, ana 0");
}

#[test]
fn the_version_names_the_zone_rules_on_a_line_of_their_own() {
    let text = round("").run(&["--version"]).succeeds().stdout;
    assert!(
        text.starts_with(concat!(
            "gridmark ",
            env!("CARGO_PKG_VERSION"),
            "\ntime zone rules: tzdata 20"
        )),
        "{text}"
    );
}

#[test]
fn a_time_without_a_date_is_not_placed_and_the_notice_names_the_option() {
    let run = grade_text("", "time,Name,2\n12:30,ana,936142\n,bo,936142", &[]);
    assert_eq!(lines_of(&run, "unreadable-time"), [2, 3]);
    assert!(is_provisional(&run.says(&["--column elapsed=\"time\""])));
}

#[test]
fn minutes_that_a_spreadsheet_took_for_hours_get_a_notice() {
    let folder = round("[timing]\nminutes = 60");
    folder.write("s.csv", "elapsed,Name,2\n1:01:00,bo,5\n45:30:00,ana,936142");
    folder.write("r.csv", "contestant,finish\nana,\nbo,\ncy,50:00:00");
    assert_eq!(
        lines_of(&grade(&folder, &["s.csv", "--roster", "r.csv"]), "elapsed-too-long"),
        [3, 4]
    );
}

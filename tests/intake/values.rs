//! Each kind of value is read in one way, whatever file it is in, and decisions are read exactly.

use crate::{MARKS, TIMED, grade_text, grade_with, lines_of, notices, totals};

#[test]
fn a_person_is_the_same_in_every_file() {
    let files = [("roster", "contestant\n@çiftçi\n0123"), ("rulings", "'@ÇİFTÇİ,,adjust,٥,Why")];
    let run = grade_with("", "Name,۲\n'@Çiftçi,९३६१४२\n=\"0123\",(跳过)\n", &files);
    assert_eq!((&*totals(&run), &*notices(&run)), ("@çiftçi 25, 0123 0", ""));
}

#[test]
fn a_merge_of_two_spellings_that_are_one_person_does_nothing() {
    let run = grade_with(
        "",
        "Name,1,2\nSelin,418257,\nSELİN,,936142\n",
        &[("rulings", "SELİN,,merge,Selin,Why")],
    );
    assert_eq!(totals(&run), "Selin 30");
}

#[test]
fn an_error_or_a_shortened_number_is_nobody_in_any_file() {
    let run = grade_text("", "Name,2\n#NV,936142\nana,#WERT!\n", &[]);
    assert_eq!((&*totals(&run), &*notices(&run)), ("ana 0", "error-cell! error-cell!"));
    let sent = "Name,2\nana,936142\n";
    grade_with("", sent, &[("roster", "contestant\n#REF!")]).refuses(&["roster.csv:2", "#REF!"]);
    grade_with("", sent, &[("roster", "contestant\n2.026E+11")])
        .refuses(&["roster.csv:2", "number"]);
    grade_with("", sent, &[("rulings", ",2,accept,#N/A,Why")]).refuses(&["rulings.csv:2", "#N/A"]);
    let run = grade_with("", sent, &[("starts", "Name,time\n#N/A,2026-03-14 10:00")]);
    assert_eq!(notices(&run), "no-contestant!");
    let run = grade_with("", sent, &[("roster", "contestant,team\nana,#N/A")]);
    assert_eq!(
        (&*notices(&run), &run.json()["standings"][0]["roster"]["team"]),
        ("error-cell", &"".into())
    );
}

#[test]
fn a_number_with_three_last_digits_is_settled_by_its_column_or_its_puzzle() {
    let ruled = |rulings| grade_with("", "Name,2\nana,5\n", &[("rulings", rulings)]);
    assert_eq!(totals(&ruled("ana,,adjust,1.250,Why\nana,,adjust,\"0,5\",Why")), "ana 1250.5");
    assert_eq!(totals(&ruled("ana,2,points,1.250,Why")), "ana 1.25");
    assert_eq!(totals(&ruled("ana,,adjust,1.2500,Why")), "ana 1.25");
    ruled("ana,,adjust,1.250,Why").refuses(&["1.250", "1250", "1.2500"]);
    ruled(",,extend,\"1,000\",Why").refuses(&["1,000"]);
    let large = format!("{MARKS}\n[[puzzle]]\nid = 9\npoints = 2000");
    assert_eq!(lines_of(&grade_text(&large, "Name;9\nana;1.250\n", &[]), "unreadable-mark"), [2]);
    assert_eq!(totals(&grade_text(&large, "Name;9;1\nana;1.250;7,5\n", &[])), "ana 1257.5");
}

#[test]
fn marks_are_read_as_people_write_them() {
    let text = "Name,1,2,12\nana,OK,'+,✔\u{fe0f}\nbo,X,✗,х\n";
    assert_eq!(totals(&grade_text(MARKS, text, &[])), "ana 70, bo 0");
    let own = format!("{MARKS}\nright_marks = [1, \"X\"]\nwrong_marks = [\"-\"]");
    assert_eq!(totals(&grade_text(&own, "Name,1,2,12\nana,1.0,x,-\n", &[])), "ana 30");
    grade_text(&format!("{MARKS}\nright_marks = [\"a\"]\nwrong_marks = [\"A\"]"), text, &[])
        .refuses(&["among `right_marks`"]);
}

#[test]
fn a_zone_in_a_header_and_a_date_in_another_column_hold_in_every_file() {
    let timing = "[timing]\nzone = \"Asia/Tokyo\"\nminutes = 30";
    let sent =
        "Timestamp (GMT+1),Name,1,2\n2026-03-14 11:20,ana,418257,\n2026-03-14 11:40,ana,,936142\n";
    for file in [
        ("starts", "Name,Start date,Start time\nana,2026-03-14,19:00"),
        ("starts", "Name,time_utc\nana,2026-03-14 10:00"),
        ("roster", "contestant,Date,start (Europe/Berlin)\nana,14.03.2026 00:00,11:00"),
    ] {
        let run = grade_with(timing, sent, &[file]);
        assert_eq!((&*totals(&run), &*notices(&run)), ("ana 10", ""), "{file:?}");
    }
}

#[test]
fn a_date_alone_is_enough_only_where_the_hour_decides_nothing() {
    let text = "time,Name,2\n2026-03-15,ana,5\n2026-03-14,ana,936142\n2026-03-14,ana,6\n";
    let first = "[scoring]\nattempt = \"first\"\n[timing]\ncloses = 2026-03-";
    let run = grade_text(&format!("{first}15T23:59:59Z"), text, &[]);
    assert_eq!((&*totals(&run), &*notices(&run)), ("ana 20", ""));
    let run = grade_text(&format!("{first}15T12:00:00Z"), text, &[]).says(&["no time of day"]);
    assert_eq!(lines_of(&run, "unreadable-time"), [2]);
    assert_eq!(lines_of(&grade_text(TIMED, text, &[]), "unreadable-time"), [2, 3, 4]);
}

#[test]
fn a_ruling_names_exactly_one_puzzle() {
    let named = "[[puzzle]]\nid = 9\nname = \"Killer 2\"\npoints = 1\nanswer = \"7\"";
    let void = |puzzle: &str| {
        grade_with(
            named,
            "Name,2,9\nana,936142,7\n",
            &[("rulings", &format!(",\"{puzzle}\",void,,Why"))],
        )
    };
    for (puzzle, total) in [("Puzzle 2", 1), ("2 (Classic)", 1), ("2.0", 1), ("9. Killer 2", 20)] {
        assert_eq!(totals(&void(puzzle)), format!("ana {total}"), "{puzzle}");
    }
    for puzzle in [
        "2 and 9",
        "2, 9",
        "2-9",
        "2 & 9",
        "2+9",
        "2 (9)",
        "2 bis 9",
        "2 or the next",
        "9 Thermo",
        "1A and 1B",
    ] {
        void(puzzle).refuses(&["rulings.csv:2", puzzle]);
    }
}

#[test]
fn a_header_that_names_two_puzzles_is_read_as_neither() {
    for header in ["Puzzle 1 and 2", "1 & 2", "Q1 - Sudoku 2", "1、数独2"] {
        grade_text("", format!("Name,12,{header}\nana,5,6\n"), &[])
            .refuses(&[header, "two puzzles"]);
    }
    let run = grade_text("", "Name,12,Puzzles 1-2\nana,5,418257 936142\n", &[]);
    assert_eq!(notices(&run), "ignored-columns ignored-key!");
    for header in
        ["Puzzle 2 (uses puzzle 1)", "Puzzle 2 - Sudoku 12 x 12", "Puzzle 2 for 12 points"]
    {
        assert_eq!(totals(&grade_text("", format!("Name,{header}\nana,936142\n"), &[])), "ana 20");
    }
}

#[test]
fn a_column_that_only_ever_holds_another_puzzles_key_is_refused() {
    let text = "Name,Q2\nana,418257\nbo,418 257\n";
    grade_text("", text, &[]).refuses(&["--column 1=\"Q2\""]);
    assert_eq!(totals(&grade_text("", text, &["--column", "2=Q2"])), "ana 0, bo 0");
}

#[test]
fn the_whole_key_in_its_first_part_counts_only_with_the_others_empty() {
    let text = "Name,12A,12B\nana,367594218 283749165,\nbo,367594218283749165,5\ncy,3.67594E+17,\n";
    let table = grade_text("", text, &[]).json();
    let verdicts = [0, 1, 2].map(|line| &table["standings"][line]["puzzles"]["12"]["verdict"]);
    assert_eq!(verdicts, ["right", "wrong", "damaged"]);
}

#[test]
fn rows_of_one_time_are_one_sending_only_with_one_receipt() {
    let text = |second| {
        format!("Name,puzzle,answer,elapsed,receipt\nana,2,5,9:00,a\nana,2,936142,9:00,{second}\n")
    };
    let total =
        |second| totals(&grade_text("[scoring]\nretry_percent = [100, 50]", text(second), &[]));
    assert_eq!([total("a"), total("b")], ["ana 20", "ana 10"]);
}

#[test]
fn a_zone_may_stand_anywhere_in_a_header() {
    let graded = |header: &str, more: &str| {
        let text = format!("{header},Name,2\n{more}2026-03-14 09:20,ana,936142\n");
        grade_text(
            "[timing]\nopens = 2026-03-14T10:00:00+01:00",
            text,
            &["--column", &format!("time={header}")],
        )
    };
    for (header, more) in [
        ("UTC Timestamp", ""),
        ("SubmittedUtc", ""),
        ("EndDate", "\"{\"\"timeZone\"\":\"\"Europe/London\"\"}\",,\n"),
    ] {
        assert_eq!(totals(&graded(header, more)), "ana 20", "{header}");
    }
    graded("Sent (London time)", "").refuses(&["zone = "]);
}

//! A column that is not read is still looked at.

use crate::{MARKS, TIMED, grade, grade_text, notices, round, totals};

#[test]
fn times_under_an_unknown_header_stop_a_round_that_needs_them() {
    let bonus = format!("{TIMED}\n[bonus]\nper_minute = 1\n{MARKS}");
    for (settings, header, text, cure) in [
        (TIMED, "Start time", "2026-03-14 10:20", "time"),
        (TIMED, "Stamp", "1773483600", "time"),
        (TIMED, "Took", "0:20:00", "elapsed"),
        ("[scoring]\ntie_break = [\"last-correct\"]", "When", "2026-03-14 10:20", "time"),
        (&bonus, "Handed in", "0:20:00", "finish"),
    ] {
        let file = format!("{header},Name,1\n{text},ana,5\n");
        grade_text(settings, &file, &[]).refuses(&[&format!("--column {cure}=\"{header}\"")]);
        grade_text(settings, &file, &["--column", &format!("{cure}={header}")]).succeeds();
    }
    grade_text(TIMED, "Born,Phone,Name,1\n2010-03-14,1234567890,ana,5\n", &[]).succeeds();
}

#[test]
fn unread_times_matter_when_they_turn_two_answers_round() {
    let graded = |second: &str| {
        notices(&grade_text(
            "",
            format!("When,Name,2\n2026-03-14 10:30,ana,936142\n2026-03-14 {second}\n"),
            &[],
        ))
    };
    assert_eq!(graded("10:20,ana,5"), "unread-times! ignored-columns");
    for harmless in ["10:40,ana,5", "10:20,bo,5", "10:20,ana,936142"] {
        assert_eq!(graded(harmless), "ignored-columns");
    }
}

#[test]
fn a_round_with_no_clock_asks_nothing_about_dates_that_it_can_do_without() {
    assert_eq!(
        totals(&grade_text("", "Submit Date,Name,2\n03/04/2026 10:30,ana,936142\n", &[])),
        "ana 20"
    );
}

#[test]
fn two_halves_of_a_name_are_one_contestant_in_every_file() {
    let folder = round("");
    folder
        .write("a.csv", "Фамилия,Имя,1\nЛиса,Анна,418257\n")
        .write("b.csv", "Фамилия,Имя,2\nСова,Анна,936142\n");
    grade(&folder, &["a.csv", "b.csv"])
        .refuses(&["b.csv:2", "--column contestant=\"Фамилия\" --column contestant=\"Имя\""]);
    folder.write("r.csv", "Имя,Фамилия\nАнна,Лиса\nАнна,Сова\n");
    let run = grade(
        &folder,
        &[
            "a.csv",
            "b.csv",
            "--roster=r.csv",
            "--column=contestant=Фамилия",
            "--column=contestant=Имя",
        ],
    );
    assert_eq!((&*totals(&run), &*notices(&run)), ("Сова Анна 20, Лиса Анна 10", ""));
    assert_eq!(
        totals(&grade_text("", "First name,Last name,2\nAda,Wren,936142\n", &[])),
        "Ada Wren 20"
    );
    assert_eq!(
        totals(&grade_text("", "Nom,Prénom,2\nMerle,Chloé,5\nMerle,CHLOE,936142\n", &[])),
        "Merle 20"
    );
}

#[test]
fn marks_with_a_mistyped_header_are_provisional_for_that_reason() {
    let table = grade_text(MARKS, "contestant,1,12,Pzl two\nana,10,40,20\n", &[]).json();
    assert_eq!(
        table["provisional_reasons"][0],
        "A puzzle has no column of marks. Name one with --column."
    );
}

#[test]
fn half_a_name_may_have_no_header_and_halves_may_be_swapped() {
    grade_text("", "Name,,2\nAda,Wren,5\nAda,Lark,6\n", &[])
        .refuses(&["two people", "contestant=\"#2\""]);
    let swapped =
        "Email,First name,Last name,2\nw@example.org,Wei,Li,5\nw@example.org,Li,Wei,936142\n";
    assert_eq!(totals(&grade_text("", swapped, &[])), "w@example.org 20");
}

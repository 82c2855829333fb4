//! Every row is placed, or listed with the line that an editor shows.

use crate::{grade, grade_text, is_provisional, lines_of, round, totals};

#[test]
fn a_notice_gives_the_editors_line_whatever_the_line_ends() {
    let text =
        "sep=;\nTitle\n\nName;puzzle;answer;note\n\nana;2;936142;\"a\nb\"\n;;;\nbo;7;1;\n;2;1;\n";
    for end in ["\n", "\r\n", "\r"] {
        let run = grade_text("", text.replace('\n', end), &[]);
        assert_eq!(totals(&run), "ana 20, bo 0");
        assert_eq!(
            (lines_of(&run, "unknown-puzzle"), lines_of(&run, "no-contestant")),
            (vec![9], vec![10])
        );
        assert!(is_provisional(&run));
    }
}

#[test]
fn a_row_with_too_many_cells_is_not_guessed_at() {
    let run = grade_text("", "Name,1,2\nana,418,257,936142\nbo,418257\ncy,,936142,,\n", &[]);
    assert_eq!(totals(&run), "cy 20, bo 10, ana 0");
    assert_eq!((lines_of(&run, "malformed-row"), is_provisional(&run)), (vec![2], true));
}

#[test]
fn stray_quotes_never_swallow_rows_unnoticed() {
    let run = grade_text("", "Name,2\nana,\"936142\nbo,936142\ncy,\"936142\"\n", &[]);
    assert_eq!(totals(&run), "bo 20, cy 20, ana 0");
    assert_eq!(lines_of(&run, "malformed-row"), [2]);
    let run = grade_text("", "Name,2,note\nana,936142,\"hi\nbo,936142,bye\"\n", &[]);
    assert_eq!((lines_of(&run, "stray-quote"), is_provisional(&run)), (vec![2], true));
}

#[test]
fn a_repeated_header_is_no_contestant_and_a_different_one_is_refused() {
    assert_eq!(
        totals(&grade_text("", "Name,1,2\nana,418257,\nName,1,2\nbo,,936142", &[])),
        "bo 20, ana 10"
    );
    grade_text("", "Name,1,2\nana,418257,\nName,2,1\nbo,936142,", &[])
        .refuses(&["s.csv:3", "second header"]);
}

#[test]
fn an_anonymous_row_among_addresses_is_nobodys() {
    let run = grade_text("", "Email,2\na@example.org,936142\nanonymous,936142", &[]);
    assert_eq!(
        (totals(&run).as_str(), lines_of(&run, "no-contestant")),
        ("a@example.org 20", vec![3])
    );
    assert_eq!(
        totals(&grade_text("", "Name,2\nAnonymous,936142\nbo,1", &[])),
        "Anonymous 20, bo 0"
    );
}

#[test]
fn a_faulty_row_with_no_answer_leaves_the_table_final() {
    let run = grade_text("", "time,Name,2\n2026-01-16 10:00,ana,936142\n2026-01-16 10:05,,\n", &[]);
    assert_eq!((lines_of(&run, "no-contestant"), is_provisional(&run)), (vec![3], false));
}

#[test]
fn a_mark_that_cannot_stand_is_not_placed() {
    let text = "Name;puzzle;mark\nana;1;RIGHT\nana;2;12,5\nana;12;40.0\nbo;1;11\nbo;2;-1\nbo;12;good\nbo;1A;right";
    let run = grade_text("", text, &[]);
    assert_eq!(totals(&run), "ana 62.5, bo 0");
    assert_eq!(lines_of(&run, "unreadable-mark"), [5, 6, 7, 8]);
}

#[test]
fn what_is_no_table_is_refused_by_name() {
    for (bytes, kind) in [
        (&b""[..], "empty"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", ".xls"),
        (b"%PDF-1.7", "PDF"),
        (b"<!DOCTYPE html><p>Sign in", "web page"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR\0\0\0\x01\0\0\0\x01", "neither text"),
        (b"PK\x03\x04cut short", "damaged"),
        (b"Title\nWho,First,Second\nana,418,257", "\"Second\" (column 3)"),
        (b"ana,1,418257\nbo,2,5", "contestant"),
    ] {
        grade_text("", bytes, &[]).refuses(&["s.csv", kind]);
    }
    grade(&round(""), &["none.csv"]).refuses(&["none.csv", "no such file"]);
    grade(round("").write("s.csv", "Name,2"), &["s.csv", "./s.csv"]).refuses(&["twice"]);
}

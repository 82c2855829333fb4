//! `place`, `ignore`, `start` and `finish`, and the draft that proposes them.

use crate::{MARKS, RULINGS, TIMED, grade, grade_with, notices, round, totals};

const SENT: &str = "Email,Name,puzzle,answer\n,Ada Wren,2,936142\nada@example.org,Ada Wren,one,418257\n\
                    bo@example.org,Bo,9,hello\ncy@example.org,Bo,1,5\n";

#[test]
fn a_row_is_given_to_a_contestant_by_a_name_that_only_they_have() {
    let rulings =
        "ada wren,,place,s.csv:2,Why\n,1,place,S.CSV:3,Why\n,,ignore,C:\\rounds\\s.csv:4,Why";
    let run = grade_with("", SENT, &[("rulings", rulings)])
        .says(&["3 counted", "0 not placed, 1 ignored"]);
    assert_eq!((&*totals(&run), &*notices(&run)), ("ada@example.org 30, cy@example.org 0", ""));
    let run = grade_with("", SENT, &[("rulings", "Dee Lark,,place,s.csv:2,Her only row")]);
    assert!(totals(&run).starts_with("Dee Lark 20"));
}

#[test]
fn a_faulty_ruling_about_a_row_or_a_time_is_refused() {
    for (ruling, word) in [
        (",,ignore,s.csv:1,Why", "no row starts at s.csv:1"),
        (",,ignore,s.csv:9,Why", "no row starts at s.csv:9"),
        (",,ignore,t.csv:2,Why", "use one of: s.csv"),
        (",,ignore,4,Why", "s.csv:12"),
        (",,ignore,s.csv:2-4,Why", "names no row"),
        (",1,ignore,s.csv:4,Why", "whole row"),
        ("cy@example.org,,ignore,s.csv:4,Why", "a row of \"bo@example.org\""),
        (",,place,s.csv:2,Why", "a contestant or a puzzle"),
        ("adda@example.org,,place,s.csv:2,Why", "did you mean"),
        ("Bo,1,right,,Why", "more than one contestant"),
        ("Ada Wren,,start,10:00,Why", "time of day"),
        ("Ada Wren,,finish,38:20,Why", "0:38:20"),
        ("Ada Wren,,start,2025-03-14 10:00,Why", "a year or more"),
    ] {
        grade_with(TIMED, SENT, &[("rulings", ruling)]).refuses(&["rulings.csv:2", word]);
    }
    grade_with("", "Name,1,2\nana,5,6\n", &[("rulings", ",1,place,s.csv:2,Why")])
        .refuses(&["several answers"]);
}

#[test]
fn files_of_one_name_are_told_apart_by_their_folders() {
    let folder = round("");
    folder.write("a/s.csv", "Name,2\nana,936142\n").write("b/s.csv", "Name,2\nbo,936142\n");
    let ignoring = |row| {
        grade(
            folder.write("r.csv", format!("{RULINGS},,ignore,{row},Why")),
            &["a/s.csv", "./b/s.csv", "--rulings=r.csv"],
        )
    };
    assert_eq!(totals(&ignoring("b\\s.csv:2")), "ana 20");
    ignoring("s.csv:2").refuses(&["a/s.csv", "b/s.csv"]);
}

#[test]
fn each_kind_of_faulty_row_has_a_ruling_that_makes_the_table_final() {
    for (settings, sent, ruling, table) in [
        (TIMED, "time,Name,2\nsoon,ana,936142\n", "ana,,place,s.csv:2", "ana 20"),
        ("", "Name,1,2\nbo,5,6\nana,418", "ana,,place,s.csv:3", "ana 0, bo 0"),
        ("", "Name,2\nbo,5\nana,936,142\n", ",,ignore,s.csv:3", "bo 0"),
        ("", "Name,2,note\nana,936142,\"a\nb,c,d\"\n", "ana,,place,s.csv:2", "ana 20"),
        ("", "Name,2\nana,#NAME?\n", "ana,2,right,", "ana 20"),
        (MARKS, "Name,1,2,12\nana,50%,,\n", "ana,1,points,5", "ana 5"),
        (TIMED, "Name,2,start\nana,936142,soon\n", "ana,,start,2026-03-14 10:00", "ana 20"),
        (TIMED, "Name,2,finish\nana,936142,soon\n", "ana,,finish,0:20:00", "ana 20"),
    ] {
        assert!(notices(&grade_with(settings, sent, &[])).contains('!'), "{sent}");
        let run = grade_with(settings, sent, &[("rulings", &format!("{ruling},Why"))]);
        assert_eq!((&*totals(&run), notices(&run).contains('!')), (table, false), "{sent}");
    }
}

#[test]
fn placing_a_late_row_does_not_bring_it_in_time() {
    for (sent, ruling) in [("2,3:00:00", "ana,"), ("two,45:30:00", "ana,2")] {
        let run = grade_with(
            TIMED,
            format!("Name,answer,puzzle,elapsed\nana,936142,{sent}\n"),
            &[("rulings", &format!("{ruling},place,s.csv:2,Why"))],
        );
        assert_eq!(totals(&run), "ana 0");
    }
}

#[test]
fn the_last_ruling_sets_a_start_ahead_of_the_roster() {
    let rulings = "ana,,start,2026-03-14 10:00,Why\nana,,start,2026-03-14 11:00,Why";
    let files = [("roster", "contestant,start\nana,2026-03-14 10:10"), ("rulings", rulings)];
    assert_eq!(
        totals(&grade_with(TIMED, "time,Name,2\n2026-03-14 11:50,ana,936142\n", &files)),
        "ana 20"
    );
}

#[test]
fn the_draft_makes_the_table_final_and_reads_back_as_it_was_written() {
    let folder = round(TIMED);
    let sent = "time,Email,Name,puzzle,answer,finish\n2026-03-14 10:10,,Ada,2,936142,\n\
                2026-03-14 10:20,ada@x.org,Ada,one,418257,0:38\n2026-03-14 10:20,ada@x.org,Ada,9,hello,\n\
                2026-03-14 10:21,ada@x.org,Ada,12,5,\n2026-03-14 12:00,bo@y.org,Bo,2,936142,\n2026-03-14 10:30,cy@z.org,Cy,1,418257,\n";
    let starts = "Email,time\nada@x.org,2026-03-14 10:00\ncy@z.org,2026-03-10 08:00\ncy@z.org,2026-03-14 10:05\n";
    folder
        .write("s.csv", sent)
        .write("t.csv", starts)
        .write("r.csv", format!("{RULINGS}Cy,,adjust,1.1250,Why"));
    for draft in ["d.csv", "d.xlsx"] {
        folder
            .run(&[
                "review",
                "round.toml",
                "s.csv",
                "--starts=t.csv",
                "--rulings=r.csv",
                "--draft",
                draft,
            ])
            .succeeds();
        let run = grade(&folder, &["s.csv", "--starts=t.csv", "--rulings", draft, "--strict"]);
        assert_eq!(totals(&run), "ada@x.org 30, bo@y.org 20, cy@z.org 11.125");
    }
    let draft = folder.read("d.csv");
    for line in [
        "ada@x.org,,place,s.csv:2",
        ",1,place,s.csv:3",
        "ignore,s.csv:4",
        "finish,0:38:00",
        "bo@y.org,,start,2026-03-14 11:00:00",
        "cy@z.org,,start,2026-03-14 10:05:00",
    ] {
        assert!(draft.contains(line), "no {line} in {draft}");
    }
}

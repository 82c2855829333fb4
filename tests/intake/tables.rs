//! Rosters, starts and rulings.

use crate::common::Run;
use crate::{grade, is_provisional, lines_of, round, totals};

fn with(option: &str, table: &str) -> Run {
    let folder = round("[timing]\nopens = 2026-01-16T09:00:00Z\nminutes = 30");
    folder.write(
        "s.csv",
        "time,Name,1,2\n2026-01-16 09:20,ana,418257,5\n2026-01-16 10:20,\"reed, bo\",,936142",
    );
    grade(folder.write("t.csv", table), &["s.csv", option, "t.csv"])
}

#[test]
fn a_roster_spells_its_contestants() {
    for roster in [
        "Players\n\nContestant;Official\nAna;JA\nReed, Bo;\n",
        "contestant\nAna\nReed, Bo\n",
        "Name\nAna\n\"Reed, Bo\"",
    ] {
        assert_eq!(totals(&with("--roster", roster)), "Ana 10, Reed, Bo 0", "{roster}");
    }
}

#[test]
fn a_faulty_roster_is_refused_at_its_line() {
    for (roster, words) in [
        ("contestant,team\nana,A\nANA ,B", ["t.csv:3", "line 2"]),
        ("contestant,official\nana,maybe", ["t.csv:2", "yes or no"]),
        ("contestant,team\n,A", ["t.csv:2", "no contestant"]),
        ("contestant,start\nana,soon", ["t.csv:2", "\"soon\""]),
        ("contestant,team\nReed, Bo,A", ["t.csv:2", "quotes"]),
        ("who,team\nana,A", ["t.csv:1", "`contestant`"]),
        ("contestant,team,Team\nana,A,B", ["t.csv:1", "column 3"]),
    ] {
        with("--roster", roster).refuses(&words);
    }
}

#[test]
fn starts_come_from_a_form_and_a_faulty_one_is_a_notice() {
    let run = with(
        "--starts",
        "Zeitstempel;Name\n16.01.2026 10:00;Reed, Bo\nsoon;ana\n16.01.2026 10:00;cy",
    );
    assert_eq!(totals(&run), "reed, bo 20, ana 10");
    assert_eq!((lines_of(&run, "unreadable-time"), is_provisional(&run)), (vec![3], true));
    with("--starts", "Name,time\nana,10:00").says(&["has no date"]);
}

#[test]
fn rulings_are_read_as_a_spreadsheet_saves_them() {
    let rulings =
        "Contestant;Puzzle;Action;Value;Reason\nANA;;Adjust;'-2,5;Early\n;2,00;accept;'5;Misprint";
    assert_eq!(totals(&with("--rulings", rulings)), "ana 27.5, reed, bo 0");
}

#[test]
fn a_faulty_ruling_is_refused_at_its_line() {
    for (ruling, word) in [
        ("anna,1,right,,Why", "did you mean \"ana\""),
        ("ana,7,right,,Why", "unknown puzzle"),
        ("ana,1,rigth,,Why", "did you mean `right`"),
        ("ana,1,right,,", "reason"),
        (",1,right,,Why", "needs a contestant"),
        ("ana,1A,wrong,,Why", "whole puzzle"),
        ("ana,1,points,many,Why", "not a number"),
        ("ana,,adjust,0.0000001,Why", "six decimal"),
        ("ana,1,void,,Why", "takes no contestant"),
        ("ana,1,disqualify,,Why", "takes no puzzle"),
        (",,extend,1.5,Why", "whole seconds"),
        ("ana,,merge,zed,Why", "unknown contestant"),
    ] {
        with("--rulings", &format!("contestant,puzzle,action,value,reason\n\n{ruling}"))
            .refuses(&["t.csv:3", word]);
    }
}

#[test]
fn a_mistyped_contestant_header_does_not_make_a_ruling_hold_for_everyone() {
    with("--rulings", "contestent,puzzle,action,value,reason\nana,2,accept,5,Why")
        .refuses(&["`contestant`"]);
}

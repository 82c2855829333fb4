//! What a hall's markers and its roster need: counts, double entry, aliases and ages.

use crate::contest::{Contest, assert_says, fields};

const DOUBLE: &str = "[timing]\nminutes = 30\n[scoring]\ninput = \"marks\"\ndouble_entry = true\n\
                      [bonus]\nper_minute = 1\nminor_percent = 50";
const MARKS: &str = "[scoring]\ninput = \"marks\"";

#[test]
fn a_count_is_read_however_it_is_spaced() {
    let manifest = format!(
        "{MARKS}\n[[puzzle]]\nid = 1\npoints = 100\npart_credit = {{ right = 10, wrong = 2.5 }}"
    );
    for (mark, table, notices) in [
        ("7R2W", "1 ana 65", ""),
        ("2w 7r", "1 ana 65", ""),
        ("\"7 r, 2 w\"", "1 ana 65", ""),
        ("3w", "1 ana 0", ""),
        ("11r", "1 ana 0", "unreadable-mark!"),
        ("7r 2r", "1 ana 0", "unreadable-mark!"),
        ("7r 2", "1 ana 0", "unreadable-mark!"),
        ("99999999999r", "1 ana 0", "unreadable-mark!"),
    ] {
        let contest = Contest::of(&manifest, &format!("contestant,1\nana,{mark}"));
        assert_eq!((&*contest.table(), &*contest.notices()), (table, notices), "{mark}");
    }
    Contest::new(MARKS, "contestant,1,2\nana,ok,7r").run("grade", &[]).says(&["`part_credit`"]);
}

#[test]
fn two_entries_come_under_two_names_and_must_agree() {
    for (rows, notices) in [
        ("Jo,ok,ok,0:20:00 Lu,10,20,20:00", ""),
        ("Jo,ok,ok,0:20:00 JO,ok,ok,0:20:00", "entered-once!"),
        ("Jo,ok,ok,0:20:00 ,ok,ok,0:20:00", "entered-once!"),
        ("Jo,ok,ok,0:20:00 Lu,ok,,0:20:00", "entered-once!"),
        ("Jo,ok,ok,0:20:00 Lu,ok,ok,", "entered-once!"),
        ("Jo,ok,ok,0:20:00 Lu,ok,ok,0:21:00", "entries-differ!"),
        ("Jo,ok,minor, Lu,ok,wrong,", "entries-differ!"),
        ("Jo,ok,12, Lu,ok,17, Jo,,17,", "marks-differ"),
        ("Jo,ok,12, Lu,ok,17, Mo,ok,17,", "entries-differ!"),
    ] {
        let rows: String = rows.split(' ').map(|row| format!("ana,{row}\n")).collect();
        assert_eq!(
            Contest::new(DOUBLE, &format!("Name,Marker,1,2,finish\n{rows}")).notices(),
            notices,
            "{rows}"
        );
    }
    let without = Contest::new(MARKS, "Name,Marker,1,2\nana,Jo,ok,ok");
    assert_eq!(without.notices(), "ignored-columns");
}

#[test]
fn a_ruling_settles_an_entry_whichever_came_last() {
    for (ruling, table) in
        [("2,points,14", "1 ana 24"), ("2,points,20", "1 ana 40"), ("2,minor,", "1 ana 15")]
    {
        for [first, second] in [["ok", "12"], ["12", "ok"]] {
            let rows = format!(
                "Name,marker,1,2,finish\nana,Jo,ok,{first},0:20:00\nana,Lu,ok,{second},0:10:00"
            );
            let contest = Contest::new(DOUBLE, &rows)
                .rulings(&format!("ana,{ruling},Checked\nana,,finish,0:20:00,Checked"));
            assert_eq!((&*contest.table(), &*contest.notices()), (table, ""), "{ruling} {first}");
        }
    }
}

#[test]
fn points_leave_the_verdict_of_marks_that_agree() {
    let rows = "Name,marker,1,2,finish\nana,Jo,ok,ok,0:20:00\nana,Jo,ok,x,\nana,Lu,ok,x,0:20:00";
    assert_eq!(Contest::new(DOUBLE, rows).rulings("ana,2,points,20,Goodwill").table(), "1 ana 30");
}

#[test]
fn the_banner_says_what_cures_a_mark_that_cannot_be_read() {
    let table = Contest::new(MARKS, "contestant,1,2\nana,ok,25").run("grade", &[]).stdout;
    assert_says(&table, &["1 mark not read. Correct the cell"]);
}

#[test]
fn a_closed_roster_waits_for_strangers_and_for_itself() {
    let contest =
        Contest::new(&format!("{MARKS}\nclosed_roster = true"), "contestant,1,2\n71,ok,ok\n23,ok,");
    assert_eq!(contest.notices(), "no-roster!");
    let contest = contest.roster("contestant,aliases\nana,17\nben,23");
    assert_eq!(contest.notices(), "not-on-roster! no-row");
    let contest = contest.rulings("71,,merge,17,Two digits exchanged");
    assert_eq!((&*contest.table(), &*contest.notices()), ("1 ana 30, 2 ben 10", ""));
}

#[test]
fn an_alias_finds_a_card_and_an_earlier_line() {
    let rows = "Email,Name,1,2\nana@example.org,Ana Wren,418257,\nold@example.org,A. Finch,,936142";
    let contest = Contest::new("", rows);
    contest.run("grade", &["-o", "old.json"]).succeeds();
    let contest = contest.roster("contestant,aliases\nana@example.org,old@example.org; 17");
    assert_eq!(contest.json("review", &["--contestant", "17"])["total"], 30);
    assert_says(
        &contest.run("grade", &["--against", "old.json", "--format", "csv"]).stdout,
        &["an alias of ana@example.org"],
    );
    contest
        .roster("contestant,aliases\nana,ben\nben,")
        .run("grade", &[])
        .refuses(&["roster.csv:3", "stands for two people"]);
}

#[test]
fn a_date_of_birth_is_refused_only_where_its_meaning_matters() {
    let contest = |born: &str, other: &str| {
        let settings = format!("{MARKS}\n[[category]]\nname = \"U18\"\nborn_from = 2008-03-01");
        let roster = format!("contestant;born\nana;{born}\nben;{other}\ncal;2010-01-01");
        Contest::new(&settings, "contestant,1,2\nana,ok,ok\ncal,ok,")
            .roster(&roster)
            .with(&["--category", "U18"])
    };
    for (born, other, is_in) in [
        ("2008-03-01", "", true),
        ("2008-02-29 00:00:00", "", false),
        ("1 March 2008", "", true),
        ("2009", "", true),
        ("4.5.2008", "", true),
        ("02/04/2008", "25/12/1990", true),
        ("02/04/2008", "12/25/1990", false),
    ] {
        let listed = fields(&contest(born, other).json("grade", &[])["standings"], "contestant");
        assert_eq!(listed.contains(&"ana".into()), is_in, "{born}");
    }
    for (born, words) in [
        ("02/04/2008", "or outside it"),
        ("2008", "or outside it"),
        ("5.5.90", "whole year"),
        ("soon", "no date"),
    ] {
        contest(born, "").run("grade", &[]).refuses(&["roster.csv:2", words]);
    }
    let without_categories =
        Contest::new(MARKS, "contestant,1,2\nana,ok,ok").roster("contestant,born\nana,Prague");
    assert_says(
        &without_categories.run("grade", &["--format", "csv"]).succeeds().stdout,
        &["Prague"],
    );
}

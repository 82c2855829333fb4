//! `gridmark print`.

use calamine::{Reader, Xlsx, open_workbook};

use crate::{PAPER_ROUND, ROSTER, assert_holds, listed, played, playoff, run, series};

#[test]
fn the_workbook_of_marks_is_read_back_once_it_is_filled() {
    let folder = series("");
    let settings = "[bonus]\nby_place = [5]\n[scoring]\ndouble_entry = true\nclosed_roster = true";
    folder.write("paper.toml", PAPER_ROUND.replace("[scoring]", settings));
    run(&folder, "print marks paper.toml --roster roster.csv -o empty.xlsx").succeeds();
    let grade = |file| folder.json(&["grade", "paper.toml", file, "--roster", "roster.csv"]);
    assert_eq!(listed(&grade("empty.xlsx")["notices"], &["code"]), "no-marks, no-row");
    let twice = "grade paper.toml empty.xlsx empty.xlsx#Paper --roster roster.csv";
    run(&folder, twice).refuses(&["named twice"]);

    let mut book: Xlsx<_> = open_workbook(folder.path("empty.xlsx")).unwrap();
    let cells = book.worksheet_range_at(0).unwrap().unwrap();
    let mut filled = rust_xlsxwriter::Workbook::new();
    let sheet = filled.add_worksheet();
    for (row, column, cell) in cells.used_cells() {
        sheet.write(row as u32, column as u16, cell.to_string()).unwrap();
    }
    sheet.write_row(2, 2, ["ok", "20", "38:20", "Jo"]).unwrap();
    sheet.write_row(6, 0, ["902", "", "10", "ok", "0:38:20", "Lu"]).unwrap();
    filled.save(folder.path("filled.xlsx")).unwrap();
    let table = grade("filled.xlsx");
    assert!(listed(&table["standings"], &["contestant", "total"]).starts_with("ben 35, ana 0"));
    assert_eq!(table["provisional"], false);
}

#[test]
fn slips_have_each_term_and_its_working_and_keep_text_as_text() {
    let folder = series("[[round]]\nid = 2\nmanifest = \"paper.toml\"\nsubmissions = \"m.csv\"");
    folder.write(
        "paper.toml",
        PAPER_ROUND.replace("[scoring]", "[bonus]\nby_place = [5, 3]\n[scoring]"),
    );
    folder.write("roster.csv", ROSTER.replace("Ben Example", "<b>Ben</b>"));
    folder
        .write("m.csv", "contestant,1,2,finish\nana,ok,ok,0:21:00\nben,ok,ok,0:20:00\ncal,x,7,\n");
    run(&folder, "print slips series.toml --round 2 -o slips.html").succeeds().says(&["3 slips"]);
    let wanted = ["second to finish, at 0:21:00", "<dd>33</dd>", "7<small>partial", "&lt;b&gt;Ben"];
    assert_holds(&folder.read("slips.html"), &wanted, &["<b>Ben", "Dee"]);
    run(&folder, "print slips series.toml -o slips.html").succeeds().says(&["5 slips"]);
}

#[test]
fn a_start_list_says_when_a_tie_leaves_it_in_doubt() {
    let folder = playoff("stagger = { seconds = 90 }");
    run(&folder, "print starts series.toml -o starts.html").succeeds();
    assert_holds(
        &folder.read("starts.html"),
        &["Ben Example", "0:00:45", "0:01:30"],
        &["Provisional", "Eli"],
    );
    folder.write("r1.csv", "contestant,total\nana,9\nben,8\ncal,7\neli,7\n");
    run(&folder, "print starts series.toml -o starts.html").succeeds().says(&["\"cal\", \"eli\""]);
    assert_holds(&folder.read("starts.html"), &["Provisional: A tie"], &[]);
}

#[test]
fn certificates_give_the_final_place_and_wait_for_it() {
    let folder = playoff("");
    run(&folder, "print certificates series.toml -o c.html").refuses(&["still to be decided"]);
    assert!(!folder.path("c.html").exists());

    let folder = played("contestant,rank\ncal,1\nana,2\nben,2\n");
    folder.write(
        "series.toml",
        folder.read("series.toml") + "[[category]]\nname = \"U18\"\nborn_from = 2008-01-01",
    );
    folder.write("logo.svg", "<svg xmlns=\"http://www.w3.org/2000/svg\"/>");
    run(&folder, "print certificates series.toml --logo logo.svg -o c.html").succeeds();
    let text = folder.read("c.html");
    let pages = Vec::from_iter(text.split("<section").skip(1));
    assert_holds(pages[0], &["Cal Example", ">1st place", "2nd in <bdi>U18"], &[]);
    assert_holds(pages[2], &["Ben Example", "Equal 2nd place", "1st in <bdi>U18"], &[]);
    assert_holds(pages[3], &["Dee Example", "Took part"], &[]);
    assert_eq!((pages.len(), text.matches("data:image/svg+xml").count()), (5, 1));
    run(&folder, "print certificates series.toml --top 2 -o c.html")
        .succeeds()
        .says(&["3 certificates"]);
}

#[test]
fn a_paper_that_cannot_be_made_is_refused_with_the_cure() {
    let folder = series(
        "[[round]]\nid = 2\nmanifest = \"paper.toml\"\n[[round]]\nid = 3\nmanifest = \"p3.toml\"",
    );
    folder.write("p3.toml", PAPER_ROUND);
    for (line, code, words) in [
        ("marks series.toml -o a.xlsx", 1, "say which with --round"),
        ("marks series.toml --round 4 -o a.html", 1, "no round `4`"),
        ("marks series.toml --round 1 -o a.html", 1, "marked on paper"),
        ("marks paper.toml -o a.html", 1, "needs a roster"),
        ("starts series.toml -o a.html", 1, "no play-off"),
        ("slips series.toml --round 2 -o a.html", 1, "nobody has a result"),
        ("slips paper.toml -o a.html", 2, "submissions"),
        ("slips series.toml -o a.xlsx", 2, ".html"),
        ("slips series.toml --top 3 -o a.html", 2, "only for certificates"),
        ("slips series.toml --roster roster.csv -o a.html", 2, "names its files itself"),
    ] {
        assert_eq!(
            run(&folder, &format!("print {line}")).says(&[words]).code,
            Some(code),
            "{line}"
        );
    }
    assert!(!folder.path("a.html").exists() && !folder.path("a.xlsx").exists());
}

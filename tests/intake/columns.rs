//! Which column holds what.

use crate::{grade, grade_text, is_provisional, round, totals};

#[test]
fn the_headers_of_form_services_work_in_any_language() {
    for header in [
        "Timestamp,Email Address",
        " TIME STAMP ,user name",
        "Zeitstempel,E-Mail-Adresse",
        "Horodateur,Nom d’utilisateur",
        "Marca temporal,Dirección de correo electrónico",
        "Carimbo de data/hora,Endereço de e-mail",
        "Отметка времени,Адрес электронной почты",
        "Zaman damgası,Kullanıcı Adı",
        "タイムスタンプ,ユーザー名",
        "时间戳记,电子邮件地址",
        "Heure de fin,Your name (as on the roster)",
    ] {
        let text = format!("{header},2\n2026-01-16 10:30,ana,936142\n2026-01-16 10:00,ana,5\n");
        assert_eq!(totals(&grade_text("", text, &[])), "ana 20", "{header}");
    }
}

#[test]
fn a_puzzle_is_named_by_its_id_as_a_whole_word() {
    for header in [
        "2",
        "02",
        "2.0",
        "2A",
        "Puzzle 2",
        "puzzle2",
        "Q2",
        "#2",
        "2. Killer (12 points)",
        "Sudoku no. 2: X",
        "Puzzle 2 - X",
        "Задача №2",
        "第2問",
    ] {
        let run = grade_text("", format!("Name,1,{header}\nana,,936142\n"), &[]);
        assert_eq!(totals(&run), "ana 20", "{header}");
    }
    for header in ["22", "2nd try", "2.5", "2B", "Puzzle 21", "Puzle 2", "Table 2"] {
        let run = grade_text("", format!("Name,1,{header}\nana,,936142\n"), &[]);
        assert_eq!(totals(&run), "ana 0", "{header}");
        assert!(is_provisional(&run) && run.stderr.contains(header), "{header}");
    }
}

#[test]
fn a_description_names_a_part_by_its_letter_or_its_cells() {
    let folder = round("");
    let grid = "size = 4\ngrid = \"1234 3412 2143 432.\"\nkey = [\"row 2\", \"r1c3-r4c3\"]";
    folder.write(
        "round.toml",
        format!("format = 1\ntitle = \"T\"\n[[puzzle]]\nid = 1\npoints = 5\n{grid}"),
    );
    for (headers, cells) in [
        ("1b,1a", "3142,3412"),
        ("Puzzle 1 part B,Puzzle 1 (A)", "3142,3412"),
        ("Puzzle 1 (column 3),Puzzle 1 (Row 2)", "3142,3412"),
        ("1 [col 3],1 [R2]", "3142,3412"),
        ("Rätsel 1: Spalte 3,Rätsel 1: Zeile 2", "3142,3412"),
        ("Puzzle 1 (row 2 then column 3)", "3412 3142"),
    ] {
        folder.write("s.csv", format!("Name,{headers}\nana,{cells}\n"));
        assert_eq!(totals(&grade(&folder, &["s.csv"])), "ana 5", "{headers}");
    }
}

#[test]
fn a_quizs_own_columns_are_skipped() {
    for headers in [
        "Puzzle 2,Puzzle 2 [Score],Puzzle 2 [Feedback]",
        "Puzzle 2,Puzzle 2 [Pisteet],Puzzle 2 [Palaute]",
        "Puzzle 2,Points - Puzzle 2,Feedback - Puzzle 2",
    ] {
        let run = grade_text("", format!("Name,{headers}\nana,5,0,936142\n"), &[]);
        assert_eq!((totals(&run).as_str(), is_provisional(&run)), ("ana 0", false), "{headers}");
    }
}

#[test]
fn doubt_is_refused_with_an_option_that_settles_it() {
    for (text, option, settled) in [
        ("Name,Player,2\nana,bo,936142", "contestant=Player", "bo 20"),
        ("Pupil,2\nana,936142", "contestant=Pupil", "ana 20"),
        ("Email,Name,Pupil,2\nanonymous,,ana,936142", "contestant=Pupil", "ana 20"),
        ("Email,Name,2\n,ana,936142", "contestant=Name", "ana 20"),
        (
            "Email,Name,2\na@example.org,ana,936142\na@example.org,bo,5",
            "contestant=Name",
            "ana 20, bo 0",
        ),
        ("Name,Puzzle 2,Puzzle 2\nana,5,936142", "2=#3", "ana 20"),
        ("Name,1,1A\nana,418257,5", "1=1", "ana 10"),
        ("Name,time,elapsed,2\nana,x,1:00,936142", "elapsed=elapsed", "ana 20"),
        ("Name,puzzle,answer,mark\nana,2,5,right", "mark=mark", "ana 20"),
    ] {
        let (role, header) = option.split_once('=').unwrap();
        grade_text("", text, &[]).refuses(&["s.csv:", &format!("--column {role}=\"{header}\"")]);
        assert_eq!(totals(&grade_text("", text, &["--column", option])), settled);
    }
}

#[test]
fn times_under_an_unknown_header_are_not_ignored_in_a_timed_round() {
    let (timing, text) =
        ("[timing]\ncloses = 2026-01-16T10:00:00Z", "Wann,Name,2\n2026-01-16 11:00,ana,936142");
    grade_text(timing, text, &[]).refuses(&["--column time=\"Wann\""]);
    assert_eq!(totals(&grade_text(timing, text, &["--column", "time=Wann"])), "ana 0");
    assert_eq!(totals(&grade_text(timing, text, &["--column", "ignore=Wann"])), "ana 20");
}

#[test]
fn an_option_comes_before_the_manifest_and_must_fit_some_file() {
    let (columns, text) = ("[columns]\ncontestant = \"Who\"", "Who,Alias,2\nana,owl,936142");
    assert_eq!(totals(&grade_text(columns, text, &[])), "ana 20");
    assert_eq!(totals(&grade_text(columns, text, &["--column", "contestant=alias"])), "owl 20");
    grade_text(columns, text, &["--column", "contestant=Alais"])
        .refuses(&["did you mean \"Alias\""]);
    grade_text(columns, text, &["--column", "contestent=Who"])
        .refuses(&["did you mean `contestant`"]);
    grade_text("[columns]\n7 = \"Who\"", text, &[]).refuses(&["round.toml:4"]);
    round("[columns]\n7 = \"Who\"").run(&["check", "round.toml"]).refuses(&["round.toml:4"]);
    let folder = round(columns);
    folder.write("a.csv", text).write("b.csv", "contestant,puzzle,answer\nANA,1,418257");
    assert_eq!(totals(&grade(&folder, &["a.csv", "b.csv"])), "ana 30");
}

#[test]
fn only_a_column_headed_start_is_a_start() {
    let text = |start| {
        format!("{start},Completion time,Name,2\n2026-01-16 11:00,2026-01-16 11:20,ana,936142")
    };
    let timing = "[timing]\nopens = 2026-01-16T10:00:00Z\nminutes = 30";
    assert_eq!(totals(&grade_text(timing, text("Start"), &[])), "ana 20");
    assert_eq!(totals(&grade_text(timing, text("Start time"), &[]).says(&["Start time"])), "ana 0");
}

#[test]
fn a_numbered_question_is_not_taken_for_another_puzzle() {
    let run = crate::grade_text("", "Name,1. Puzzle 1,12. Puzzle 2\nana,418 257,936142", &[]);
    run.refuses(&["two puzzles: \"12. Puzzle 2\" (column 3)"]);
}

#[test]
fn a_part_with_no_column_is_pointed_out() {
    let run = crate::grade_text("", "Name,1A,2\nana,418,936142", &[]);
    assert!(!crate::is_provisional(&run.says(&["no column holds puzzle 1B"])));
}

#[test]
fn slips_in_a_sheet_of_marks_are_pointed_out() {
    let settings = "[scoring]\ninput = \"marks\"\n[timing]\nminutes = 45";
    let grade = |text| crate::grade_text(settings, text, &[]);
    assert!(crate::is_provisional(&grade("Name,1,2,Puzle 12\nana,10,20,40").says(&["puzzle 12"])));
    assert_eq!(
        crate::lines_of(&grade("Name,1,2,12\nLi,10,20,40\nLi,10,20,0"), "marks-differ"),
        [3]
    );
    assert_eq!(
        crate::lines_of(&grade("Name,1,2,12,finish\nLi,10,20,40,38:20:00"), "elapsed-too-long"),
        [2]
    );
}

use super::*;

fn titled() -> Value {
    let fields = json!({"title": "Four \"small\"", "author": "A. Setter", "ruleset": "One.\nTwo \\ \u{1b}[0m"});
    fpuzzle(GIVENS, fields)
}

#[test]
fn a_link_becomes_a_puzzle_with_its_title_credit_and_rules() {
    let run = import(&fpuzzles_link(&titled())).succeeds();
    let puzzle = fields(&run.stdout);
    assert_eq!(run.stderr, "");
    assert_eq!(puzzle["name"].as_str(), Some("Four \"small\""));
    assert_eq!(puzzle["source"].as_str(), Some("By A. Setter. Imported from f-puzzles."));
    assert_eq!(puzzle["text"].as_str(), Some("One.\nTwo \\ ␛[0m\n"));
    assert_eq!(checked(&run.stdout)[0]["solutions"], json!([SOLUTION]));
}

#[test]
fn every_spelling_of_a_link_gives_the_same_table() {
    let (link, data) = (fpuzzles_link(&titled()), packed(titled()));
    let wanted = import(&link).succeeds().stdout;
    let escaped = data.replace('+', "%2B").replace('/', "%2F").replace('=', "%3D");
    for spelling in [
        format!(" <{link}>\n"),
        format!("f-puzzles.com/?load={}", data.replace('+', " ")),
        format!("https://sudokupad.app/fpuz{escaped}?setting-nogrid=0"),
        format!("https://sudokupad.app/sudoku/fpuzzles{data}"),
        format!(
            "https://app.crackingthecryptic.com/sudoku/?puzzleid=fpuzzles{}",
            escaped.replace('%', "%25")
        ),
        data,
    ] {
        assert_eq!(import(&spelling).succeeds().stdout, wanted, "{spelling}");
    }
    let wrapped: Vec<_> = link.as_bytes().chunks(72).collect();
    for file in [
        format!("\u{feff}# From the setter\r\n{link}\r\n").into_bytes(),
        format!("[InternetShortcut]\r\nURL={link}\r\n").into_bytes(),
        format!("\u{feff}{link}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!("{:#}", titled()).into_bytes(),
        wrapped.join(&b'\n'),
    ] {
        assert_eq!(
            Folder::new().write("in.txt", file).run(&["import", "in.txt"]).succeeds().stdout,
            wanted
        );
    }
}

#[test]
fn sudokupads_own_format_gives_its_givens_regions_cages_and_notes() {
    let regions = "[[[0,0],[0,1],[1,0],[1,1]],[[0,2],[0,3],[1,2],[1,3]],[[2,0],[2,1],[3,0],[3,1]],[[2,2],[2,3],[3,2],[3,3]]]";
    let cages = format!(
        "[{{v:'title: It\\'s small'}},{{v:'solution: {SOLUTION}'}},{{unique:t,sum:3,ce:[[0,0],[0,1]],v:3}}]"
    );
    let data = format!(
        "{{ce:[[,,{{v:3}},],[,{{v:4}},,],[{{v:2}},,,{{v:3}}],[,,{{v:2}},]],re:{regions},ca:{cages}}}"
    );
    for prefix in ["scl", "ctc"] {
        let run = import(&format!("https://sudokupad.app/{prefix}{}", packed(&data))).succeeds();
        assert_eq!((&*run.stderr, fields(&run.stdout)["name"].as_str()), ("", Some("It's small")));
        assert!(run.stdout.contains("{ type = \"killer\", sum = 3, cells = \"r1c1 r1c2\" }"));
        assert_eq!(checked(&run.stdout)[0]["status"], "unique");
    }
}

#[test]
fn a_margin_round_a_sudokupad_grid_is_cut_off() {
    let mut cells = json!(vec![vec![json!({}); 6]; 6]);
    (cells[1][2]["value"], cells[0][1]["value"]) = (json!(2), json!(7));
    let region =
        |at: usize| [0, 1, 2, 3].map(|cell| [1 + at / 2 * 2 + cell / 2, 1 + at % 2 * 2 + cell % 2]);
    let regions = [0, 1, 2, 3].map(region);
    let run = import(&json!({"cells": cells, "regions": regions}).to_string())
        .succeeds()
        .says(&["outside the grid"]);
    assert_eq!(fields(&run.stdout)["grid"].as_str(), Some(".2..\n....\n....\n....\n"));
}

#[test]
fn interactive_sudoku_solvers_links_and_plain_texts_are_read() {
    let constraints = ".Shape~4x4.~R1C1_1~R1C3_3~R2C2_4~R3C1_2~R3C4_3~R4C3_2";
    for text in [
        format!(
            "https://sigh.github.io/Interactive-Sudoku-Solver/?q={}",
            constraints.replace('~', "%7E")
        ),
        format!("# A comment\n{}", constraints.replace(".~", "\n.~")),
        format!("{GIVENS}\n\n={SOLUTION}"),
        format!("{GIVENS}AABBAABBCCDDCCDD"),
        "1 . | 3 .\n. 4 | . .\n---------\n2 . | . 3\n. . | 2 .".into(),
    ] {
        let run = Folder::new().write("in.iss", &text).run(&["import", "in.iss"]).succeeds();
        assert_eq!(checked(&run.stdout)[0]["solutions"], json!([SOLUTION]), "{text}");
    }
}

#[test]
fn a_text_of_pencil_marks_gives_givens_and_candidates() {
    let text = format!("..3...12.4..1.3.5.{}", "123456".repeat(33));
    let tables = import(&text).succeeds().stdout;
    for part in ["\n3.....\n", "values = [1, 2, 4], cells = \"r1c2\"", "\"odd\", cells = \"r1c3\""]
    {
        assert!(tables.contains(part), "{tables}");
    }
}

#[test]
fn a_killer_in_one_line_keeps_its_cages_with_and_without_sums() {
    let text = format!("A<<0<<<<<{}", "j<<<<<<<<".repeat(8));
    let tables = Folder::new().write("in.txt", text).run(&["import", "in.txt"]).succeeds().stdout;
    for cage in [
        "sum = 10, cells = \"r1c1 r1c2 r1c3\"",
        "\"killer\", cells = \"r1c4-r1c9\"",
        "sum = 45, cells = \"row 9\"",
    ] {
        assert!(tables.contains(cage), "{tables}");
    }
}

#[test]
fn puzzles_are_numbered_on_and_none_is_printed_if_one_is_refused() {
    let (folder, link) = (Folder::new(), fpuzzles_link(&titled()));
    folder.write("two.txt", format!("{link}\n\n{link}\n"));
    let run = folder.run(&["import", "two.txt", GIVENS, "--first-id", "5"]).succeeds();
    assert_eq!(
        checked(&run.stdout).iter().map(|it| it["id"].clone()).collect::<Value>(),
        json!(["5", "6", "7"])
    );
    folder.write("cut.txt", format!("{link}\n{}\n", &link[..link.len() - 30]));
    assert_eq!(folder.run(&["import", "cut.txt"]).refuses(&["cut.txt:2", "cut short"]).stdout, "");
}

#[test]
fn a_short_link_is_told_what_to_paste() {
    for (link, paste) in [
        ("https://sudokupad.app/ctc12345ab", "long link"),
        ("https://app.crackingthecryptic.com/sudoku/abcdefghij", "long link"),
        ("https://f-puzzles.com/?id=abcdefgh", "?load="),
        ("https://example.org/abc", "long address"),
    ] {
        import(link).refuses(&["short link", "server", "paste", paste]);
    }
}

#[test]
fn a_grid_that_is_no_sudoku_is_refused_with_the_reason() {
    import(".Shape~6x8.~R1C1_1").refuses(&["6 rows and 8 columns", "by hand"]);
    import(".Shape~6x6~9.~R1C1_1").refuses(&["more digits"]);
    import(&fpuzzles_link(&fpuzzle("11..............", json!({})))).refuses(&["1 is given twice"]);
}

/// lz-string's codes for a run of one letter, each a letter longer than the last.
#[cfg(unix)]
fn bomb(codes: usize) -> String {
    let words = [(0, 2), (usize::from(b'a'), 8)].into_iter();
    let words = words.chain((4..codes).map(|code: usize| (code, code.ilog2() + 1)));
    let bits: Vec<_> =
        words.flat_map(|(word, width)| (0..width).map(move |at| word >> at & 1)).collect();
    let digits = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    bits.chunks_exact(6)
        .map(|six| char::from(digits[six.iter().fold(0, |all, bit| all * 2 + bit)]))
        .collect()
}

#[cfg(unix)]
#[test]
fn small_inputs_that_stand_for_huge_ones_are_stopped_within_little_memory_and_time() {
    let everywhere = "_".repeat(13);
    for (text, code, said) in [
        // It would unpack to five gigabytes.
        (format!("https://f-puzzles.com/?load={}", bomb(100_000)), 1, "8 MiB"),
        (format!("{{ce:[{}]}}", ",".repeat(4_000_000)), 1, "250,000"),
        (format!("{{\"grid\":{}", "[".repeat(100_000)), 1, "damaged"),
        (".Or".repeat(100_000), 1, "16 deep"),
        (format!(".Replicate~{everywhere}").repeat(15) + &".End".repeat(15), 0, "8 MiB"),
    ] {
        let folder = Folder::new();
        folder.write("in.txt", text);
        let mut capped = std::process::Command::new("sh");
        let script = "ulimit -v 400000; ulimit -t 20; exec \"$0\" import \"$1\"";
        let run = Run::of(
            capped.args(["-c", script, env!("CARGO_BIN_EXE_gridmark")]).arg(folder.path("in.txt")),
        );
        assert_eq!(run.says(&[said]).code, Some(code));
    }
}

//! A manifest as people save it, and its limits.

use crate::common::Folder;

#[test]
fn a_manifest_reads_the_same_however_it_was_saved() {
    let text = "format = 1\ntitle = \"Чемпионат города по судоку\"\n[[puzzle]]\nid = 1\npoints = 1\n\
                key = \"row 2\"\ngrid = \"\"\"\n1...\n..2.\n.3..\n...4\n\"\"\"\n";
    let (windows, folder) = (text.replace('\n', "\r\n"), Folder::new());
    let marked = format!("\u{feff}{windows}");
    let expected = folder.write("round.toml", text).json(&["keys", "round.toml"]);
    for bytes in [
        marked.as_bytes().to_vec(),
        text.replace('\n', "\r").into_bytes(),
        marked.encode_utf16().flat_map(u16::to_le_bytes).collect(),
        marked.encode_utf16().flat_map(u16::to_be_bytes).collect(),
        encoding_rs::WINDOWS_1251.encode(&windows).0.into_owned(),
    ] {
        assert_eq!(folder.write("round.toml", bytes).json(&["keys", "round.toml"]), expected);
    }
}

#[test]
fn another_kind_of_file_is_named_as_such() {
    for (content, words) in [
        ("{\\rtf1 format = 1}", "rich text"),
        ("PK\x03\x04", "workbook"),
        ("\n", "is empty"),
        ("format = 1\n[[round]]\nid = 1", "series file"),
    ] {
        Folder::new().write("round.toml", content).run(&["keys", "round.toml"]).refuses(&[words]);
    }
}

#[cfg(unix)]
mod limits {
    use std::process::Command;

    use crate::common::Run;

    fn keys(rest: &str) -> Run {
        let folder = crate::round(rest);
        let script = "ulimit -d 600000; ulimit -t 30; exec \"$0\" keys \"$1\"";
        Run::of(
            Command::new("sh")
                .args(["-c", script, env!("CARGO_BIN_EXE_gridmark")])
                .arg(folder.path("round.toml")),
        )
    }

    fn with_rule(rule: &str) -> Run {
        keys(&format!(
            "[[puzzle]]\nid = 1\npoints = 1\nkey = 'row 2'\ngrid = '1... ..2. .3.. ...4'\nrules = [{rule}]"
        ))
    }

    fn with_formula(holds: &str) -> Run {
        with_rule(&format!("{{ type = 'formula', cells = 'r1c1 r1c2', holds = '{holds}' }}"))
    }

    #[test]
    fn a_manifest_has_at_most_8_mib() {
        keys(&"#".repeat(8 << 20)).refuses(&["8 MiB"]);
    }

    #[test]
    fn a_round_has_at_most_10_000_puzzles() {
        let puzzles = |count| {
            (0..count)
                .map(|id| format!("[[puzzle]]\nid = {id}\npoints = 1\nanswer = 'x{id}'\n"))
                .collect::<String>()
        };
        keys(&puzzles(10_000)).succeeds();
        keys(&puzzles(10_001)).refuses(&["10,000 puzzles"]);
    }

    #[test]
    fn a_formula_nests_at_most_64_deep() {
        for (open, close) in [("(", ")"), ("abs(", ")"), ("-(", ")"), ("not ", ""), ("-", "")] {
            let nested = |depth| format!("{}a{}", open.repeat(depth), close.repeat(depth));
            with_formula(&nested(64)).succeeds();
            with_formula(&nested(65)).refuses(&["limit of 64"]);
            with_formula(&nested(100_000)).refuses(&["limit of 64"]);
        }
    }

    #[test]
    fn a_long_list_in_a_large_grid_is_solved_or_refused() {
        let large = |fields| {
            keys(&format!(
                "[[puzzle]]\nid = 1\npoints = 1\nkey = 'row 2'\nsize = 16\nrules = [{{ cells = 'r1c1:r7c7', {fields} }}]"
            ))
        };
        large("type = 'count', different = 16").refuses(&["more than one solution"]);
        large("type = 'count', different = 9").refuses(&["limit of 26 cells"]);
        large("type = 'sandwich', sum = 300").refuses(&["limit of 40 cells"]);
    }

    #[test]
    fn a_long_formula_is_not_a_deep_one() {
        with_formula(&format!("{}b > 0", "a + ".repeat(20_000))).succeeds();
    }

    #[test]
    fn chained_comparisons_cannot_double_a_formula_at_each_level() {
        with_formula(&format!("{}a{}", "0 < (".repeat(60), ") < 9".repeat(60))).refuses(&["chain"]);
    }

    #[test]
    fn cell_lists_parts_pools_and_brackets_have_limits() {
        with_rule(&format!("{{ type = 'odd', cells = '{}' }}", "r1c1:r4c4 ".repeat(100_000)))
            .refuses(&["1024 cells"]);
        keys(&format!("[[puzzle]]\nid = 1\npoints = 1\nanswer = {:?}", ["x"; 27]))
            .refuses(&["26 parts"]);
        with_rule(&format!(
            "]\n[[group]]\npuzzles = [1]\nlink = 'value-pool'\nvalues = [{}",
            "3,".repeat(65)
        ))
        .refuses(&["64 entries"]);
        with_rule(&"[".repeat(100_000)).refuses(&["bracket"]);
    }
}

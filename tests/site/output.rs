use crate::{run, series};

#[test]
fn the_extension_picks_the_format() {
    let folder = series(&["ana,7"], "");
    for (name, start) in [
        ("t.CSV", "rank,"),
        ("t.json", "{"),
        ("t.md", "## Season"),
        ("t.html", "<!doctype"),
        ("t.txt", "Season"),
        ("t.xlsx", "PK"),
    ] {
        assert_eq!(run(&folder, &format!("standings series.toml -o {name}")).succeeds().stdout, "");
        assert!(std::fs::read(folder.path(name)).unwrap().starts_with(start.as_bytes()), "{name}");
    }
}

#[test]
fn a_format_in_doubt_is_wrong_usage() {
    for options in ["-o t.pdf", "-o t.csv --format json", "--format xlsx"] {
        let done = run(&series(&["ana,7"], ""), &format!("standings series.toml {options}"));
        assert_eq!(done.says(&["hint"]).code, Some(2), "{options}");
    }
}

#[test]
fn an_output_that_is_an_input_is_refused_by_any_name() {
    let folder = series(&["ana,7"], "");
    std::fs::hard_link(folder.path("r1.csv"), folder.path("link.csv")).unwrap();
    for name in ["./r1.csv", "link.csv", "series.toml"] {
        run(&folder, &format!("standings series.toml --format csv -o {name}"))
            .refuses(&["also an input"]);
    }
    assert_eq!(folder.read("r1.csv"), "contestant,total\nana,7\n");
}

#[test]
fn a_missing_folder_is_named() {
    run(&series(&["ana,7"], ""), "standings series.toml -o no/t.csv")
        .refuses(&["no/t.csv", "folder"]);
}

#[cfg(unix)]
#[test]
fn a_full_disk_or_a_kill_in_mid_write_leaves_the_earlier_output_whole() {
    let folder = series(&["ana,7"], "");
    folder.write("t.html", "earlier");
    let line = "standings series.toml -o t.html";
    crate::limited(&folder, "trap '' XFSZ; ulimit -f 1", line).refuses(&["make room"]);
    assert_eq!(crate::limited(&folder, "ulimit -c 0; ulimit -f 1", line).code, None);
    assert_eq!(folder.read("t.html"), "earlier");
}

#[cfg(unix)]
#[test]
fn a_new_file_has_ordinary_permissions_and_a_replaced_one_keeps_its_own() {
    use std::os::unix::fs::PermissionsExt;
    let folder = series(&["ana,7"], "");
    let mode = |umask| {
        crate::limited(&folder, umask, "standings series.toml -o t.csv").succeeds();
        folder.path("t.csv").metadata().unwrap().permissions().mode() & 0o777
    };
    assert_eq!([mode("umask 022"), mode("umask 077")], [0o644, 0o644]);
}

#[test]
fn a_killed_runs_draft_is_removed_and_a_running_ones_is_not() {
    let folder = series(&["ana,7"], "");
    folder.write(".gridmark-killed.tmp", "ana").write(".gridmark-writing.tmp", "");
    let writing = std::fs::File::open(folder.path(".gridmark-writing.tmp")).unwrap();
    writing.lock().unwrap();
    run(&folder, "standings series.toml -o t.csv").succeeds();
    assert_eq!(
        ["killed", "writing"].map(|it| folder.path(&format!(".gridmark-{it}.tmp")).exists()),
        [false, true]
    );
}

#[test]
fn csv_for_excel_starts_with_a_byte_order_mark() {
    let folder = series(&["ana,7"], "");
    for (line, file) in [
        ("standings series.toml -o t.csv --bom", "t.csv"),
        ("publish series.toml --to site", "site/standings.csv"),
    ] {
        run(&folder, line).succeeds();
        assert!(folder.read(file).starts_with("\u{feff}rank,"), "{line}");
    }
}

#[test]
fn strict_fails_even_when_nobody_reads_the_table() {
    let (folder, (reader, writer)) = (crate::round(), std::io::pipe().unwrap());
    drop(reader);
    folder.write("answers.csv", "contestant,1\n,5\n");
    let mut command =
        folder.command(&["grade", "round.toml", "answers.csv", "--strict", "--format", "json"]);
    crate::common::Run::of(command.stdout(writer)).refuses(&["the table is provisional"]);
}

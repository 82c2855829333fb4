use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc;
use std::time::Duration;

use crate::common::Folder;
use crate::{ANSWERS, everything, files, round, run, series};

const PUBLISH: &str = "publish round.toml answers.csv --to site";

fn published() -> Folder {
    let folder = round();
    run(&folder, PUBLISH).succeeds();
    folder
}

#[test]
fn the_same_inputs_give_the_same_bytes_whatever_was_there_before() {
    let folder = round();
    folder.write("answers.csv", format!("{ANSWERS}cal,1,2\n"));
    run(&folder, &format!("{PUBLISH} --reveal")).succeeds();
    run(folder.write("answers.csv", ANSWERS), PUBLISH).succeeds();
    assert!(files(&folder.path("site")) == files(&published().path("site")));
    run(&folder, PUBLISH).succeeds().says(&["0 written, 0 removed"]);
}

#[test]
fn other_files_in_the_folder_are_left_alone() {
    let folder = round();
    folder.write("site/CNAME", "mine").write("site/cards/mine.html", "mine");
    run(&folder, PUBLISH).succeeds();
    run(folder.write("answers.csv", ANSWERS.replace("ben", "cal")), PUBLISH).says(&["1 removed"]);
    assert_eq!([folder.read("site/CNAME"), folder.read("site/cards/mine.html")], ["mine"; 2]);
}

#[test]
fn a_file_in_the_way_stops_everything() {
    for (folder, cause) in [(round(), "did not write"), (published(), "has been edited")] {
        folder.write("site/index.html", "mine").write("answers.csv", ANSWERS.replace("ben", "cal"));
        let before = files(&folder.path("site"));
        run(&folder, PUBLISH).refuses(&["index.html", cause]);
        assert!(files(&folder.path("site")) == before);
    }
}

#[test]
fn a_stale_page_that_was_edited_is_kept_with_a_warning() {
    let folder = published();
    let cards = files(&folder.path("site/cards"));
    cards.keys().for_each(|name| _ = folder.write(&format!("site/cards/{name}"), "mine"));
    run(folder.write("answers.csv", "contestant,1\ncal,1\n"), PUBLISH)
        .succeeds()
        .says(&["was kept"]);
    assert_eq!(files(&folder.path("site/cards")).len(), 3);
}

#[test]
fn line_ends_that_git_changed_are_no_edit() {
    let folder = published();
    for name in ["site/index.html", "site/.gridmark/files"] {
        folder.write(name, folder.read(name).replace('\n', "\r\n"));
    }
    run(&folder, PUBLISH).succeeds();
}

#[test]
fn a_record_that_leads_out_of_the_folder_is_not_followed() {
    let folder = published();
    folder.write("results.csv", folder.read("site/results.csv"));
    let record = folder.read("site/.gridmark/files").replace(" results.csv", " ../results.csv");
    run(folder.write("site/.gridmark/files", record), PUBLISH).refuses(&["damaged"]);
    assert!(folder.path("results.csv").exists());
}

#[test]
fn a_download_that_has_become_an_input_is_not_overwritten() {
    let folder = series(&["ana,7"], "");
    run(&folder, "publish series.toml --to site").succeeds();
    folder.write("series.toml", folder.read("series.toml").replace("r1.csv", "site/standings.csv"));
    run(&folder, "publish series.toml --to site").refuses(&["also an input"]);
}

#[cfg(unix)]
#[test]
fn nothing_is_written_through_a_link() {
    for name in ["site/cards", "site/index.html"] {
        let folder = round();
        folder.write("elsewhere/mine", "").write("site/mine", "");
        std::os::unix::fs::symlink(folder.path("elsewhere"), folder.path(name)).unwrap();
        run(&folder, PUBLISH).refuses(&["did not write"]);
        assert_eq!(files(&folder.path("elsewhere")).len(), 1);
    }
}

#[cfg(unix)]
#[test]
fn a_full_disk_or_a_kill_leaves_the_last_good_site() {
    let folder = published();
    let before = files(&folder.path("site"));
    folder.write("answers.csv", ANSWERS.replace("ben", "cal"));
    crate::limited(&folder, "trap '' XFSZ; ulimit -f 4", PUBLISH).refuses(&["make room"]);
    assert!(files(&folder.path("site")) == before);
    assert_eq!(crate::limited(&folder, "ulimit -c 0; ulimit -f 4", PUBLISH).code, None);
    let after = files(&folder.path("site"));
    assert!(before.iter().all(|(name, bytes)| after[name] == *bytes));
    run(folder.write("answers.csv", ANSWERS), PUBLISH).succeeds();
    assert!(files(&folder.path("site")) == before);
}

/// Ends the program even when the test fails.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

#[test]
fn watching_rebuilds_on_a_change_and_keeps_the_site_through_a_fault() {
    let folder = series(&["ana,7"], "");
    let mut command = folder.command(&["publish", "series.toml", "--to", "site", "--watch"]);
    let mut running = Running(command.stderr(Stdio::piped()).spawn().unwrap());
    let (lines, (sender, said)) =
        (BufReader::new(running.0.stderr.take().unwrap()).lines(), mpsc::channel());
    std::thread::spawn(move || lines.map_while(Result::ok).try_for_each(|line| sender.send(line)));
    let next_build = || {
        let lines = std::iter::repeat_with(|| said.recv_timeout(Duration::from_secs(60)).unwrap());
        lines.take_while(|line| !line.starts_with("Watching")).collect::<String>()
    };
    assert!(next_build().contains("Published"));
    let good = files(&folder.path("site"));
    folder.write(
        "series.toml",
        folder.read("series.toml") + "[[round]]\nid = 2\nscores = \"new.csv\"\n",
    );
    assert!(next_build().contains("no such file"));
    assert!(files(&folder.path("site")) == good);
    folder.write("new.csv", "contestant,total\nzelda,9\n");
    assert!(next_build().contains("Published"));
    assert!(everything(&folder).contains("zelda"));
}

/// A folder that may not be written to stands in for a file that Excel holds open.
#[cfg(unix)]
#[test]
fn a_file_that_cannot_be_replaced_is_named_and_tried_again() {
    use std::os::unix::fs::{MetadataExt, PermissionsExt};
    use std::os::unix::process::CommandExt;

    use crate::common::Run;

    let folder = round();
    let allow = |name, mode| {
        std::fs::set_permissions(folder.path(name), PermissionsExt::from_mode(mode)).unwrap()
    };
    allow("", 0o777);
    let (own, program) = (env!("CARGO_BIN_EXE_gridmark"), folder.path("gridmark"));
    // Another process copies it, or a child of this one could inherit it open and keep it from starting.
    assert!(std::process::Command::new("cp").arg(own).arg(&program).status().unwrap().success());
    let publish = |more: &[&str]| {
        let mut command = std::process::Command::new(&program);
        command.args(PUBLISH.split(' ')).args(more).current_dir(folder.path(""));
        // Root may write anywhere.
        if folder.path("").metadata().unwrap().uid() == 0 {
            command.uid(65534);
        }
        command
    };
    Run::of(&mut publish(&[])).succeeds();
    allow("site/cards", 0o555);
    folder.write("answers.csv", format!("{ANSWERS}zelda,418257369,\n"));
    let run = Run::of(&mut publish(&[])).refuses(&[
        "cannot write this file",
        "cards",
        "only partly replaced",
    ]);
    assert!(!run.stderr.contains("Published") && folder.read("site/results.csv").contains("zelda"));

    let mut running = Running(publish(&["--watch"]).stderr(Stdio::piped()).spawn().unwrap());
    let mut lines = BufReader::new(running.0.stderr.take().unwrap()).lines().map(Result::unwrap);
    let mut until =
        |words: &str| lines.find(|line| line.contains(words) || line.contains("Watching")).unwrap();
    assert!(until("partly replaced").contains("Trying again"));
    allow("site/cards", 0o755);
    assert!(until("Published").contains("Published"));
    assert_eq!(std::fs::read_dir(folder.path("site/cards")).unwrap().count(), 3);
}

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use crate::common::{Folder, Run, shipped};

fn files_under(root: &Path, folder: &Path, files: &mut BTreeMap<PathBuf, Vec<u8>>) {
    for path in std::fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        if path.is_dir() {
            files_under(root, &path, files);
        } else {
            files
                .insert(path.strip_prefix(root).unwrap().to_owned(), std::fs::read(&path).unwrap());
        }
    }
}

/// Everything that the commands write and print on a machine with these settings.
fn outputs(threads: &str, locale: &str, zone: &str) -> BTreeMap<PathBuf, Vec<u8>> {
    let [round, answers, russia, season] = [
        "rounds/gp-2017-r7.toml",
        "submissions/gp-2017-r7.csv",
        "rounds/russia-2010.toml",
        "rounds/season.toml",
    ]
    .map(shipped);
    let commands: [&[&str]; 9] = [
        &["check", &round, &russia],
        &["keys", &russia, "--format", "json"],
        &["booklet", &russia, "--solutions", "--output", "booklet.html"],
        &["grade", &round, &answers, "--format", "json"],
        &["grade", &round, &answers, "--output", "table.xlsx"],
        &["review", &round, &answers, "--draft", "draft.csv"],
        &["stats", &round, &answers],
        &["standings", &season, "--teams"],
        &["publish", &season, "--reveal", "--to", "site"],
    ];
    let (folder, mut files) = (Folder::new(), BTreeMap::new());
    for (number, args) in commands.iter().enumerate() {
        let settings =
            [("RAYON_NUM_THREADS", threads), ("LC_ALL", locale), ("LANG", locale), ("TZ", zone)];
        let run = Run::of(folder.command(args).envs(settings)).succeeds();
        folder.write(&format!("printed-{number}"), run.stdout + &run.stderr);
    }
    files_under(&folder.path(""), &folder.path(""), &mut files);
    files
}

#[test]
fn output_is_the_same_for_any_threads_locale_and_time_zone() {
    let (here, there) = (outputs("1", "C", "UTC"), outputs("7", "tr_TR.UTF-8", "Pacific/Chatham"));
    assert!(here.len() > 20 && here.keys().eq(there.keys()));
    for (path, bytes) in &here {
        assert!(*bytes == there[path], "{} differs", path.display());
    }
}

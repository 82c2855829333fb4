//! `gridmark init`.

use std::fs;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use super::{Exit, console};
use crate::base::diagnostic::Diagnostic;
use crate::base::path::Shown;
use crate::base::text::printable;
use crate::output::file;

const FILES: [(&str, &str); 2] = [
    ("round.toml", include_str!("init/round.toml")),
    ("submissions.csv", include_str!("init/submissions.csv")),
];

/// Start a round: write a small round.toml and submissions.csv to edit
///
/// It overwrites nothing: if either file is already there, neither is written.
#[derive(clap::Args)]
#[command(after_help = "Example:
  gridmark init demo
  gridmark grade demo/round.toml demo/submissions.csv")]
pub(super) struct Args {
    /// The folder to write them in. It is made if need be
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub(super) fn run(args: Args) -> Exit {
    let paths = FILES.map(|(name, _)| args.folder.join(name));
    let taken = paths.iter().filter(|path| fs::symlink_metadata(path).is_ok());
    let taken: Vec<_> =
        taken.map(|path| file::unwritable(path, &ErrorKind::AlreadyExists.into())).collect();
    if !taken.is_empty() {
        return Err(taken.into());
    }
    fs::create_dir_all(&args.folder).map_err(|error| {
        Diagnostic::error(
            format!("cannot make this folder: {error}"),
            "choose a name that no file has, in a place where you may write",
        )
        .in_file(args.folder.shown())
    })?;
    for (written, (path, (_, text))) in paths.iter().zip(FILES).enumerate() {
        // Half a sample would make the next try refuse.
        let undo = |_: &_| paths[..written].iter().for_each(|path| _ = fs::remove_file(path));
        file::create(path, |out| out.write_all(text.as_bytes())).inspect_err(undo)?;
    }
    let [round, submissions] = paths.each_ref().map(|path| as_argument(path));
    console::print(|out| {
        writeln!(out, "Wrote {round} and {submissions}. Try them:\n")?;
        writeln!(out, "  gridmark check {round}\n  gridmark keys {round}")?;
        writeln!(out, "  gridmark grade {round} {submissions}")
    })
}

fn as_argument(path: &Path) -> String {
    let name = printable(&path.shown()).into_owned();
    let is_plain = name.chars().all(|c| c.is_alphanumeric() || "/._-:".contains(c));
    if is_plain { name } else { format!("\"{name}\"") }
}

//! `gridmark export`.

use std::path::PathBuf;

use super::{Exit, console};
use crate::base::path::Shown;
use crate::server::{Paths, export};

/// Writes a served contest as plain files, for an audit or a back-up
///
/// It works while the server runs. The files hold no code or password.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridmark export round.toml --to audit
  gridmark standings audit/series.toml")]
pub(super) struct Args {
    /// What `gridmark serve` was given: a manifest, a series file or a folder
    path: PathBuf,
    /// A new or empty folder
    #[arg(long, value_name = "DIR")]
    to: PathBuf,
    /// The database, if `gridmark serve` was given one
    #[arg(long, value_name = "FILE")]
    data: Option<PathBuf>,
}

pub(super) fn run(args: Args) -> Exit {
    let paths = Paths::find(&args.path, args.data)?;
    console::report(&console::with_progress("Exporting", None, |_| export(&paths, &args.to))?);
    let series = args.to.join("series.toml");
    console::note(&format!("Exported. For its table, run: gridmark standings {}", series.shown()));
    Ok(())
}

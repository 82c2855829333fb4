//! `gridmark schema`.

use super::{Exit, console};
use crate::round::schema;

/// Print the JSON Schema that lets an editor complete and check a manifest
///
/// Save it beside the manifest, and make `#:schema round.schema.json` the manifest's first line.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridmark schema > round.schema.json
  gridmark schema series > series.schema.json")]
pub(super) struct Args {
    /// The kind of file that it describes
    #[arg(value_enum, default_value_t = Kind::Round)]
    kind: Kind,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Kind {
    Round,
    Series,
}

pub(super) fn run(args: Args) -> Exit {
    let schema = match args.kind {
        Kind::Round => schema::round(),
        Kind::Series => schema::SERIES.into(),
    };
    console::print(|out| out.write_all(schema.as_bytes()))
}

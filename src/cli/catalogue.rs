//! `gridmark catalogue`.

use super::{Exit, console};
use crate::base::language::CATALOGUES;

/// Print the words that contestants read, to start a catalogue of your own
///
/// Save it beside the manifest as an .ftl file, translate it, and name it in the manifest:
/// language = "fr.ftl".
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridmark catalogue > fr.ftl
  gridmark catalogue cs > sk.ftl")]
pub(super) struct Args {
    /// The language to start from
    #[arg(default_value = "en", value_parser = CATALOGUES.map(|it| it.0))]
    language: String,
}

pub(super) fn run(args: Args) -> Exit {
    let text = CATALOGUES.iter().find(|it| it.0 == args.language).map_or("", |it| it.1);
    console::print(|out| out.write_all(text.as_bytes()))
}

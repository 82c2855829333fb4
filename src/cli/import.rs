//! `gridmark import`.

use std::ffi::OsString;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::options::EncodingArg;
use super::{Exit, console};
use crate::base::diagnostic::{Diagnostic, Location};
use crate::base::encoding::{StatedEncoding, decode};
use crate::base::path::Shown;
use crate::base::text::clipped;
use crate::import::{import, is_link, links_in, too_large};

/// A file may hold several links, or a puzzle in an encoding of two bytes a character.
const MOST_BYTES: u64 = 32 << 20;

/// Turn setters' links into [[puzzle]] tables for a manifest
///
/// It reads f-puzzles, Penpa+, SudokuPad and Interactive Sudoku Solver data, without going online.
/// Whatever it cannot carry over is named in a warning, and in a comment in the table.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  gridmark import \"https://www.f-puzzles.com/?load=N4Igzg…\"
  gridmark import links.txt --first-id 5 >> round.toml")]
pub(super) struct Args {
    /// A long link in quotes, or a file that holds a link on each line or one puzzle's data.
    /// `-` reads standard input
    #[arg(required = true, value_name = "LINK_OR_FILE")]
    inputs: Vec<OsString>,

    /// The id of the first puzzle. The others count on from it
    #[arg(long, value_name = "NUMBER", default_value_t = 1)]
    first_id: u32,

    #[command(flatten)]
    encoding: EncodingArg,
}

/// Prints nothing unless every input is read, so that a manifest is never added to by halves.
pub(super) fn run(args: Args) -> Exit {
    let (mut tables, mut faults) = (Vec::new(), Vec::new());
    let mut id = u64::from(args.first_id);
    for input in &args.inputs {
        let puzzles = puzzles_in(input, args.encoding.stated).map_err(|fault| faults.push(fault));
        for (place, text) in puzzles.unwrap_or_default() {
            let found = match import(&text, id) {
                Ok(imported) => {
                    tables.push(imported.table);
                    imported.warnings
                }
                Err(refusal) => vec![*refusal],
            };
            faults.extend(
                found.into_iter().map(|fault| Diagnostic { place: place.clone(), ..fault }),
            );
            id += 1;
        }
    }
    if faults.iter().any(|fault| fault.is_error) {
        faults.retain(|fault| fault.is_error);
        return Err(faults.into());
    }
    // The blank line first keeps the table apart from a last line that has no line end.
    let printed =
        console::print(|out| tables.iter().try_for_each(|table| write!(out, "\n{table}")));
    console::report(&faults);
    printed
}

/// The text of each puzzle that an argument stands for, and where to say that it came from.
fn puzzles_in(
    input: &OsString,
    encoding: StatedEncoding,
) -> Result<Vec<(Location, String)>, Diagnostic> {
    let (path, name, link) = (Path::new(input), input.shown(), input.to_string_lossy());
    if is_link(&link) && !path.exists() {
        return Ok(vec![(Location::File(clipped(&link), None), link.into_owned())]);
    }
    let mut bytes = Vec::new();
    let mut read = |source: &mut dyn Read| source.take(MOST_BYTES + 1).read_to_end(&mut bytes);
    let read = if name == "-" {
        read(&mut io::stdin())
    } else {
        File::open(path).and_then(|mut it| read(&mut it))
    };
    if read.map_err(|error| Diagnostic::unreadable(path, &error))? as u64 > MOST_BYTES {
        return Err(too_large().in_file(name));
    }
    let (text, doubt, _) = decode(bytes, encoding);
    console::report(doubt.map(|doubt| doubt.warning(&name)).as_slice());
    let links = links_in(&text).into_iter();
    Ok(links.map(|(line, text)| (Location::File(name.clone(), line), text)).collect())
}

//! `--format` and `--output`, which every table takes.

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use super::{Exit, Stop, console};
use crate::base::diagnostic::Diagnostic;
use crate::base::path::Shown;
use crate::output::{self, BOM, Format, Screen, Table, file};

/// Each format's name, and the extensions that pick it.
const FORMATS: [(Format, &str, &[&str]); 6] = [
    (Format::Table, "table", &["txt"]),
    (Format::Csv, "csv", &["csv"]),
    (Format::Json, "json", &["json"]),
    (Format::Markdown, "markdown", &["md", "markdown"]),
    (Format::Html, "html", &["html", "htm"]),
    (Format::Xlsx, "xlsx", &["xlsx"]),
];

#[derive(clap::Args)]
pub(super) struct OutputArgs {
    /// How to write the result [default: table]
    #[arg(long, value_parser = format_names())]
    format: Option<Format>,

    /// Write the result to this file. Its extension picks the format: .csv, .xlsx, .html, .md,
    /// .json or .txt
    #[arg(long, short, value_name = "FILE")]
    output: Option<PathBuf>,

    /// Start CSV with a byte-order mark, without which Excel garbles accents
    #[arg(long)]
    bom: bool,
}

fn format_names() -> impl TypedValueParser<Value = Format> {
    PossibleValuesParser::new(FORMATS.map(|(_, name, _)| name)).map(|chosen| {
        FORMATS.iter().find(|(_, name, _)| *name == chosen).map_or(Format::Table, |entry| entry.0)
    })
}

impl OutputArgs {
    /// Settles the format, and refuses an output that is one of `inputs`. It writes nothing, so
    /// call it before any long work.
    pub fn open(&self, inputs: impl IntoIterator<Item: AsRef<Path>>) -> Result<Output, Stop> {
        let format = self.chosen_format().map_err(Stop::Usage)?;
        let output = Output { format, bom: self.bom, path: self.output.clone() };
        output.refuse_inputs(inputs)?;
        Ok(output)
    }

    fn chosen_format(&self) -> Result<Format, Diagnostic> {
        let Some(path) = &self.output else {
            return match self.format {
                Some(Format::Xlsx) => Err(Diagnostic::error(
                    "a workbook needs a file",
                    "use `--output results.xlsx` in place of `--format xlsx`",
                )),
                format => Ok(format.unwrap_or(Format::Table)),
            };
        };
        let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
        let picked = FORMATS.iter().find(|(_, _, extensions)| extensions.contains(&&*extension));
        match (self.format, picked) {
            (Some(format), None | Some((Format::Table, ..))) => Ok(format),
            (Some(format), Some((picked, name, _))) if format != *picked => Err(Diagnostic::error(
                format!("`--format` disagrees with `{}`", path.shown()),
                format!("leave out `--format` to write {name}, or change the extension"),
            )),
            (_, Some((picked, ..))) => Ok(*picked),
            (None, None) => Err(Diagnostic::error(
                format!("the name `{}` picks no format", path.shown()),
                "end it in .csv, .xlsx, .html, .md, .json or .txt, or add `--format`",
            )),
        }
    }
}

/// Where a result goes, and in which format.
pub(super) struct Output {
    pub format: Format,
    pub bom: bool,
    path: Option<PathBuf>,
}

impl Output {
    /// For inputs that another input names, and so were not known to [`OutputArgs::open`].
    pub fn refuse_inputs(&self, inputs: impl IntoIterator<Item: AsRef<Path>>) -> Exit {
        Ok(self.path.as_ref().map_or(Ok(()), |path| file::refuse_input(path, inputs))?)
    }

    /// Writes `json` in that format, and `tables` in every other.
    pub fn write(&self, tables: &[Table], json: &impl serde::Serialize) -> Exit {
        self.write_with(|out, screen| output::write(out, self.format, screen, tables, json))
    }

    /// The same, where the first table has all the data, and so is all that a CSV file holds.
    pub fn write_main(&self, tables: &[Table], json: &impl serde::Serialize) -> Exit {
        self.write(if self.format == Format::Csv { &tables[..1] } else { tables }, json)
    }

    /// For a result that is more than tables and one document.
    pub fn write_with(&self, write: impl FnOnce(&mut dyn Write, Screen) -> io::Result<()>) -> Exit {
        let write = |out: &mut dyn Write, screen| {
            if self.bom && self.format == Format::Csv {
                out.write_all(BOM)?;
            }
            write(out, screen)
        };
        match &self.path {
            Some(path) => Ok(file::replace(path, |out| write(out, Screen::PLAIN))?),
            // The exit status is still the command's to give, though its reader has left.
            None => match console::print(|out| write(out, screen())) {
                Err(Stop::ClosedPipe) => Ok(()),
                printed => printed,
            },
        }
    }
}

/// Standard output's width: `COLUMNS`, else the terminal's, else 80.
fn screen() -> Screen {
    let asked = std::env::var("COLUMNS").ok().and_then(|width| width.parse::<u16>().ok());
    let found = || io::stdout().is_terminal().then(|| comfy_table::Table::new().width()).flatten();
    let width = asked.or_else(found).filter(|&width| width > 0);
    Screen {
        width: width.map_or(Screen::PLAIN.width, usize::from),
        colour: console::wants_colour(&io::stdout()),
    }
}

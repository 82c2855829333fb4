//! Changes to the contest's files. Each file is replaced whole, and lies in the contest's folder.

pub(super) mod answers;
pub(super) mod form;
pub(super) mod places;
pub(super) mod puzzles;
pub(super) mod rounds;
mod rows;

use std::path::{Path, PathBuf};
use std::sync::Arc;

use itertools::Itertools;
use toml_edit::{DocumentMut, Item};

use super::http::{Call, Refusal};
use crate::base::diagnostic::{Diagnostic, Source};
use crate::base::fields;
use crate::base::path::Shown;
use crate::base::text::quoted;
use crate::output::file;
use crate::round::read_draft;
use crate::series::Series;

/// Where uploads go, within the contest's folder.
const UPLOADS: &str = "files";
const UPLOAD_ENDINGS: [&str; 9] = ["csv", "tsv", "txt", "xlsx", "xlsm", "ods", "png", "svg", "ftl"];

/// Does `work` while no other edit can, and then puts what it wrote into force.
pub(super) fn change<T>(
    call: &Call,
    work: impl FnOnce() -> Result<T, Refusal>,
) -> Result<T, Refusal> {
    let done = (call.app.desk(), work()).1?;
    call.app.follow_edit();
    Ok(done)
}

/// A manifest or the series file, as it stands on disk, and the changes to it so far.
pub(super) struct Edit {
    path: PathBuf,
    pub old: Arc<Source>,
    pub document: DocumentMut,
}

impl Edit {
    pub fn open(path: &Path) -> Result<Edit, Refusal> {
        let old = fields::load(path, None).map_err(Refusal::of_files)?;
        Ok(Edit { path: path.into(), document: parse(&old.text)?, old })
    }

    pub fn of_series(call: &Call) -> Result<Edit, Refusal> {
        call.app.setup().series.as_ref().ok_or_else(|| {
            let hint = "start a contest in a new folder, and paste this round's text into it";
            Refusal::conflict("this needs a contest, and a single round is being served", hint)
        })?;
        Edit::open(&call.app.options.paths.contest)
    }

    pub fn get(&self, place: &str) -> Option<&Item> {
        places::get(&self.document, place)
    }

    /// `None` takes the field out.
    pub fn set(&mut self, place: &str, new: Option<Item>) -> Result<(), Refusal> {
        places::set(&mut self.document, place, new)
    }

    /// The place of a round's table in the series file.
    pub fn round_place(&self, id: &str) -> Result<String, Refusal> {
        let series = Series::read(&self.path, &self.old).map_err(Refusal::of_files)?;
        let at = series.rounds.iter().position(|it| it.id == id);
        let at =
            at.ok_or_else(|| Refusal::conflict("this round has gone", "load the page again"))?;
        Ok(format!("round.{at}"))
    }

    pub fn new_source(&self) -> Arc<Source> {
        Source::new(&self.old.name, self.document.to_string(), None)
    }

    /// The errors that the changes would add. One that was there before stops no other mending.
    pub fn new_errors(&self) -> Vec<Diagnostic> {
        let is_series = Series::is_one(&self.old);
        let errors = |source| errors_in(&self.path, source, is_series);
        only_new(errors(&self.new_source()), &errors(&self.old))
    }

    pub fn save(&self, call: &Call) -> Result<(), Refusal> {
        let errors = self.new_errors();
        if !errors.is_empty() {
            return Err(Refusal::of_form(errors.into()));
        }
        write_text(call, &self.path, &self.document.to_string())
    }
}

pub(super) fn parse(text: &str) -> Result<DocumentMut, Refusal> {
    text.parse()
        .map_err(|_| Refusal::conflict("the file's text has a fault", "mend it in the text first"))
}

fn errors_in(path: &Path, source: &Arc<Source>, is_series: bool) -> Vec<Diagnostic> {
    let read = match is_series {
        true => Series::read(path, source).map(|_| Vec::new()),
        false => read_draft(source).map(|(_, faults)| faults),
    };
    let faults = read.unwrap_or_else(|error| error.diagnostics);
    faults.into_iter().filter(|it| it.is_error).collect()
}

pub(super) fn only_new(mut errors: Vec<Diagnostic>, old: &[Diagnostic]) -> Vec<Diagnostic> {
    let mut known = old.iter().map(|it| &it.cause).counts();
    errors.retain(|it| known.get_mut(&it.cause).filter(|n| **n > 0).map(|n| *n -= 1).is_none());
    errors
}

/// Replaces a text, in the line ends that it had.
pub(super) fn write_text(call: &Call, path: &Path, text: &str) -> Result<(), Refusal> {
    let has_returns = std::fs::read(path).is_ok_and(|old| old.contains(&b'\r'));
    let text = if has_returns { text.replace('\n', "\r\n") } else { text.into() };
    write(call, path, text.as_bytes())?;
    if call.app.prover.current() == Some(path.shown()) {
        call.app.prover.stop();
    }
    Ok(())
}

pub(super) fn write(call: &Call, path: &Path, bytes: &[u8]) -> Result<(), Refusal> {
    check_inside(call, path)?;
    file::replace(path, |out| out.write_all(bytes)).map_err(Refusal::of_files)
}

/// Links and `..` are followed first.
pub(super) fn check_inside(call: &Call, path: &Path) -> Result<(), Refusal> {
    let real = path.ancestors().find(|it| it.is_symlink() || it.exists());
    let [real, folder] = [real.unwrap_or(Path::new(".")), call.app.options.paths.folder()]
        .map(|it| it.canonicalize().ok());
    let is_inside = real.zip(folder).is_some_and(|(real, folder)| real.starts_with(folder));
    is_inside.then_some(()).ok_or_else(|| {
        let cause = format!("{} is outside the contest's folder", path.shown());
        Refusal::conflict(cause, "the desk changes nothing there: move the file into the folder")
    })
}

/// Makes a file that is new, with a number after its stem if need be, and gives its name.
pub(super) fn create(call: &Call, name: &str, bytes: &[u8]) -> Result<String, Refusal> {
    let (stem, ending) = name.rsplit_once('.').unwrap_or((name, "txt"));
    let folder = call.app.options.paths.folder();
    let numbered = (2..).map(|number| format!("{stem}-{number}.{ending}"));
    let mut names = [name.to_owned()].into_iter().chain(numbered);
    let name = names.find(|it| folder.join(it).symlink_metadata().is_err()).unwrap_or_default();
    let path = folder.join(&name);
    check_inside(call, &path)?;
    path.parent().map(std::fs::create_dir_all);
    file::create(&path, |out| out.write_all(bytes)).map_err(Refusal::of_files)?;
    Ok(name)
}

/// Keeps a file that came from the organiser's computer, under a name that any system can hold.
pub(super) fn upload(call: &Call, name: &str, bytes: &[u8]) -> Result<String, Refusal> {
    let (stem, ending) = name.rsplit_once('.').unwrap_or((name, ""));
    let ending = ending.to_lowercase();
    if !UPLOAD_ENDINGS.contains(&&*ending) {
        let hint = "save a table as .xlsx or .csv, and a picture as .png or .svg";
        return Err(Refusal::bad(
            format!("{} is not a kind of file that is read here", quoted(name)),
            hint,
        ));
    }
    let words = stem.split(|c: char| !c.is_alphanumeric()).filter(|it| !it.is_empty()).join("-");
    let stem: String = words.chars().take(60).collect();
    // Windows keeps these names for devices.
    let bare = stem.trim_end_matches(|c: char| c.is_numeric()).to_lowercase();
    let prefix =
        if ["", "con", "prn", "aux", "nul", "com", "lpt"].contains(&&*bare) { "file-" } else { "" };
    create(call, &format!("{UPLOADS}/{prefix}{stem}.{ending}"), bytes)
}

/// The path of a file that [`upload`] named.
pub(super) fn uploaded(call: &Call, name: &str) -> Result<PathBuf, Refusal> {
    let path = call.app.options.paths.folder().join(name);
    if Path::new(name).parent() != Some(Path::new(UPLOADS)) || !path.is_file() {
        return Err(Refusal::bad("no file has been chosen", "choose one, or drop it on the page"));
    }
    check_inside(call, &path).map(|()| path)
}

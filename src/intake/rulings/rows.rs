//! The rulings about single rows, which apply while those rows are read.

use std::cell::OnceCell;

use foldhash::HashMap;
use itertools::Itertools;

use crate::base::origin::Origin;
use crate::base::path::Shown;
use crate::base::text::{fold, list};
use crate::intake::Files;
use crate::round::Target;

/// The `place` and `ignore` rulings, by their rows.
#[derive(Default)]
pub(in crate::intake) struct RowRulings {
    by_row: HashMap<Origin, RowRuling>,
    /// Whether some name a contestant, who cannot be looked up until the files have been read once.
    pub needs_people: bool,
}

/// What the rulings about one row come to.
pub(in crate::intake) struct RowRuling {
    /// Where the last of them stands.
    pub origin: Origin,
    pub is_ignored: bool,
    pub contestant: Option<String>,
    pub target: Option<Target>,
    /// The row's own contestant, once it has been read.
    own_id: OnceCell<String>,
}

impl RowRuling {
    pub(super) fn new(
        origin: Origin,
        is_ignored: bool,
        contestant: Option<String>,
        target: Option<Target>,
    ) -> Self {
        RowRuling { origin, is_ignored, contestant, target, own_id: OnceCell::new() }
    }
}

impl RowRulings {
    /// A later ruling overrides what it says itself, and no more.
    pub(super) fn add(&mut self, row: Origin, mut ruling: RowRuling) {
        if let Some(earlier) = self.by_row.remove(&row) {
            ruling.contestant = ruling.contestant.or(earlier.contestant);
            ruling.target = ruling.target.or(earlier.target);
        }
        self.by_row.insert(row, ruling);
    }

    /// The ruling for a row that is being read, and that names `id`.
    #[inline]
    pub fn about(&self, row: &Origin, id: &str) -> Option<&RowRuling> {
        if self.by_row.is_empty() {
            return None;
        }
        self.by_row.get(row).inspect(|ruling| _ = ruling.own_id.set(id.to_owned()))
    }

    /// The contestant that a row names itself, or `None` if no such row was read.
    pub(super) fn own_id(&self, row: &Origin) -> Option<&str> {
        self.by_row.get(row)?.own_id.get().map(String::as_str)
    }

    pub fn own_ids(&self) -> impl Iterator<Item = &str> {
        self.by_row.keys().filter_map(|row| self.own_id(row)).filter(|id| !id.is_empty()).sorted()
    }
}

/// The row that `FILE:LINE` names, or the cause and the hint. Of the files that end like `FILE`,
/// the nearest counts, so that rulings hold in whatever folder they are used from.
pub(super) fn find_row(text: &str, files: &Files) -> Result<Origin, (String, String)> {
    let names = files
        .submissions
        .iter()
        .chain(&files.starts)
        .map(|path| path.shown())
        .unique()
        .collect_vec();
    let Some((file, Ok(line))) =
        text.rsplit_once(':').map(|(file, line)| (file, fold(line).parse()))
    else {
        let example = names.first().map_or("responses.csv", String::as_str);
        return Err((
            format!("\"{text}\" names no row"),
            format!("write its file and line, as in {example}:12"),
        ));
    };
    let steps = |path: &str| fold(path).rsplit(['/', '\\']).map(str::to_owned).collect_vec();
    let likeness = |name: &String| {
        // A sheet need not be named, if only one of its workbook is read.
        let book = name.rsplit_once('#').map_or(&**name, |(book, _)| book);
        let shared =
            |name| steps(name).iter().zip(steps(file)).take_while(|(a, b)| *a == b).count();
        (shared(name), shared(book), steps(name).len() == steps(file).len())
    };
    match &names.iter().max_set_by_key(|name| likeness(name))[..] {
        [name] if likeness(name) > (0, 0, true) => Ok(Origin::Line(name.as_str().into(), line)),
        _ => Err((
            format!("\"{file}\" is not one submissions or starts file of this run"),
            if names.is_empty() {
                "take this ruling out".into()
            } else {
                format!("use one of: {}", list(&names))
            },
        )),
    }
}

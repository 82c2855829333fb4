//! What the desk needs to know of a manifest, even of one that has faults.

use toml_edit::{DocumentMut, Item};

use crate::base::text::fold;
use crate::intake::Files;

#[derive(Clone, Default)]
pub(crate) struct Outline {
    pub title: Option<String>,
    pub way: Way,
    /// `None` if its text cannot be read.
    pub puzzles: Option<usize>,
}

/// How a round's answers arrive.
#[derive(Clone, Copy, Default, PartialEq, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub(crate) enum Way {
    #[default]
    Online,
    Form,
    Paper,
}

impl Outline {
    pub(super) fn of(text: &str, files: &Files) -> Option<Outline> {
        let document: DocumentMut = text.parse().ok()?;
        let input = document.get("scoring").and_then(|it| it.get("input")?.as_str());
        let way = match input.map(fold).as_deref() {
            Some("marks") => Way::Paper,
            _ if document.contains_key("columns") || !files.submissions.is_empty() => Way::Form,
            _ => Way::Online,
        };
        let puzzles = (0..).map_while(|at: usize| document.get("puzzle")?.get(at)).count();
        let title = document.get("title").and_then(Item::as_str).map(str::to_owned);
        Some(Outline { title, way, puzzles: Some(puzzles) })
    }
}

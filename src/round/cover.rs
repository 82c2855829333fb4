//! `[booklet]`: what the organiser adds to the cover.

use std::path::PathBuf;

use super::puzzle::{read_link, read_picture, read_text};
use crate::base::diagnostic::Span;
use crate::base::fields::Fields;

#[derive(Debug, Default)]
pub(crate) struct Cover {
    pub logo: Option<(PathBuf, Span)>,
    pub text: Option<String>,
    pub link: Option<String>,
    /// Whether it has room for a name, number, time and points.
    pub has_name_box: bool,
}

impl Cover {
    pub(super) fn read(root: &Fields) -> Option<Cover> {
        let table = root.get("booklet")?.table()?;
        let cover = Cover {
            logo: table.get("logo").and_then(read_picture),
            text: table.get("text").and_then(read_text),
            link: table.get("link").and_then(read_link),
            has_name_box: table.is_on("name_box"),
        };
        table.finish_with(super::puzzle::belongs_on_top);
        Some(cover)
    }
}

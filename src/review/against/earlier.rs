//! An earlier table, read back from the JSON of `gridmark grade`.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::points::Points;
use crate::grade::RulingRow;

const HINT: &str = "keep one with `gridmark grade … --output old.json` before you change anything";

/// What an earlier run printed. Only `standings` must be there.
#[derive(Deserialize)]
pub(crate) struct Earlier<'a> {
    pub title: Option<String>,
    pub(super) category: Option<String>,
    #[serde(borrow)]
    pub(super) standings: Vec<Line<'a>>,
    #[serde(default)]
    pub(super) puzzles: Vec<Puzzle>,
    #[serde(default)]
    pub(super) rulings: Vec<RulingRow>,
}

#[derive(Deserialize)]
pub(super) struct Line<'a> {
    pub contestant: String,
    pub rank: Option<u32>,
    pub official_rank: Option<u32>,
    #[serde(deserialize_with = "exact")]
    pub total: Points,
    #[serde(default, deserialize_with = "exact")]
    pub bonus: Points,
    #[serde(default, deserialize_with = "exact")]
    pub adjustment: Points,
    pub seconds: Option<i64>,
    /// Read only for those who moved.
    #[serde(borrow)]
    puzzles: Option<&'a RawValue>,
}

#[derive(Deserialize)]
pub(super) struct Puzzle {
    pub id: String,
    #[serde(deserialize_with = "exact")]
    pub points: Points,
    pub key: Vec<String>,
}

#[derive(Deserialize)]
pub(super) struct Outcome {
    pub verdict: String,
    #[serde(deserialize_with = "exact")]
    pub points: Points,
    pub answer: Option<String>,
}

impl<'a> Earlier<'a> {
    /// Reads `text`, which is the content of `file`.
    pub fn read(file: &str, text: &'a str) -> Result<Earlier<'a>> {
        #[derive(Deserialize)]
        struct Head {
            format: u64,
            kind: String,
        }
        let malformed = |error: serde_json::Error| {
            let cause = format!("this is not the JSON of `gridmark grade`: {error}");
            Diagnostic::error(cause).at_line(file, error.line() as u64).hint(HINT)
        };
        let cause = match serde_json::from_str(text).map_err(malformed)? {
            Head { kind, .. } if kind != "grade" => {
                format!("this is the JSON of `{kind}`, and not of `grade`")
            }
            Head { format: 1, .. } => return Ok(serde_json::from_str(text).map_err(malformed)?),
            Head { format, .. } => {
                format!("this JSON has format {format}, and only format 1 is known")
            }
        };
        Err(Diagnostic::error(cause).in_file(file).hint(HINT).into())
    }
}

impl Line<'_> {
    /// By puzzle id.
    pub fn outcomes(&self) -> BTreeMap<String, Outcome> {
        self.puzzles.and_then(|raw| serde_json::from_str(raw.get()).ok()).unwrap_or_default()
    }
}

/// Reads a number from its text, never through a float.
fn exact<'de, D: Deserializer<'de>>(from: D) -> Result<Points, D::Error> {
    let text = <&RawValue>::deserialize(from)?.get();
    Points::parse(text).map_err(|fault| serde::de::Error::custom(format!("{text} {fault}")))
}

//! An earlier table, as in the JSON of `gridmark grade`.

use std::collections::BTreeMap;

use serde::{Deserialize, Deserializer};
use serde_json::value::RawValue;

use crate::base::diagnostic::Result;
use crate::base::points::Points;
use crate::contest::RulingText;
use crate::grade::{Place, Verdict};

/// What an earlier run printed. Only `standings` must be there.
#[derive(Deserialize)]
pub(crate) struct Earlier<'a> {
    pub title: Option<String>,
    pub category: Option<String>,
    #[serde(borrow)]
    pub(super) standings: Vec<EarlierLine<'a>>,
    #[serde(default)]
    pub(super) puzzles: Vec<EarlierPuzzle>,
    #[serde(default)]
    pub(super) rulings: Vec<RulingText>,
}

#[derive(Deserialize)]
pub(crate) struct EarlierLine<'a> {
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
    pub finish_seconds: Option<i64>,
    /// Read only for those who moved.
    #[serde(borrow)]
    puzzles: Option<&'a RawValue>,
}

#[derive(Deserialize)]
pub(super) struct EarlierPuzzle {
    pub id: String,
    #[serde(deserialize_with = "exact")]
    pub points: Points,
    pub key: Vec<String>,
}

#[derive(Deserialize)]
pub(super) struct EarlierResult {
    pub verdict: Verdict,
    #[serde(deserialize_with = "exact")]
    pub points: Points,
    pub answer: Option<String>,
}

impl EarlierLine<'_> {
    pub(super) fn place(&self) -> Place {
        Place { rank: self.rank, official_rank: self.official_rank }
    }

    /// By puzzle id.
    pub(super) fn results(&self) -> BTreeMap<String, EarlierResult> {
        self.puzzles.and_then(|raw| serde_json::from_str(raw.get()).ok()).unwrap_or_default()
    }
}

/// Reads a number from its text, never through a float.
fn exact<'de, D: Deserializer<'de>>(from: D) -> Result<Points, D::Error> {
    let text = <&RawValue>::deserialize(from)?.get();
    Points::parse(text).map_err(|fault| serde::de::Error::custom(format!("{text} {fault}")))
}

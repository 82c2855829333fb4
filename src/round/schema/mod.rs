//! Every field of a manifest and of a series file, as JSON Schema.

use serde_json::Value;

pub(crate) const SERIES: &str = include_str!("series.schema.json");

/// Each rule's fields come from its own file.
pub(crate) fn round() -> String {
    let mut schema: Value = include_str!("round.schema.json").parse().unwrap_or_default();
    schema["definitions"]["rule"] = crate::puzzle::rules::schema();
    format!("{schema:#}\n")
}

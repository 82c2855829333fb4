//! What became of one contestant's answer to one puzzle.

/// How a puzzle stands for one contestant.
#[derive(
    Clone,
    Copy,
    Debug,
    Default,
    PartialEq,
    Eq,
    serde::Serialize,
    serde::Deserialize,
    strum::IntoStaticStr,
    strum::VariantArray,
)]
#[serde(rename_all = "lowercase")]
#[strum(serialize_all = "lowercase")]
pub(crate) enum Verdict {
    Right,
    Partial,
    Wrong,
    Damaged,
    Undecided,
    Late,
    #[default]
    Missing,
    Void,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        self.into()
    }
}

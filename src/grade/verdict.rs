//! What became of one contestant's answer to one puzzle.

use crate::output::Tone;

/// How a puzzle stands for one contestant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Verdict {
    Right,
    Partial,
    Wrong,
    Damaged,
    Undecided,
    Late,
    Missing,
    Void,
}

impl Verdict {
    pub const ALL: [Verdict; 8] = [
        Verdict::Right,
        Verdict::Partial,
        Verdict::Wrong,
        Verdict::Damaged,
        Verdict::Undecided,
        Verdict::Late,
        Verdict::Missing,
        Verdict::Void,
    ];

    pub fn name(self) -> &'static str {
        self.look().0
    }

    /// What stands for it in a table.
    pub fn sign(self) -> char {
        self.look().1
    }

    pub fn tone(self) -> Tone {
        self.look().2
    }

    /// Explains the signs of `verdicts`.
    pub fn legend(verdicts: impl IntoIterator<Item = Verdict>) -> String {
        let explain = |verdict: Verdict| format!("{}\u{a0}{}", verdict.sign(), verdict.name());
        verdicts.into_iter().map(explain).collect::<Vec<_>>().join("   ")
    }

    fn look(self) -> (&'static str, char, Tone) {
        match self {
            Verdict::Right => ("right", '+', Tone::Good),
            Verdict::Partial => ("partial", '~', Tone::Plain),
            Verdict::Wrong => ("wrong", 'x', Tone::Bad),
            Verdict::Damaged => ("damaged", '!', Tone::Doubt),
            Verdict::Undecided => ("undecided", '?', Tone::Doubt),
            Verdict::Late => ("late", 'L', Tone::Bad),
            Verdict::Missing => ("missing", '.', Tone::Muted),
            Verdict::Void => ("void", 'v', Tone::Muted),
        }
    }
}

impl serde::Serialize for Verdict {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.name())
    }
}

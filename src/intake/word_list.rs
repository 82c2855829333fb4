//! Reads the lists of known texts: `[a meaning]`, then its texts with `|` between them.

use std::str::FromStr;

use foldhash::HashMap;

/// What each text means, by the form that `compared` gives it.
pub(super) fn read<M: FromStr + Copy>(
    list: &str,
    compared: fn(&str) -> String,
) -> HashMap<String, M> {
    let mut meanings = HashMap::default();
    for section in list.replace('\r', "").split("\n\n").skip(1) {
        let mut lines = section.lines();
        let meaning = lines.next().and_then(|name| name.trim_matches(['[', ']']).parse().ok());
        let meaning = meaning.expect("each section is headed by a meaning");
        meanings
            .extend(lines.flat_map(|line| line.split('|')).map(|text| (compared(text), meaning)));
    }
    meanings
}

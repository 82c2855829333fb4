//! Finds English on a page that should have none.

/// Names that no language translates.
const NAMES: [&str; 7] = ["gridmark", "Excel", "CSV", "UTC", "Shift", "XXXX", "mail"];
/// The attributes that a reader sees or hears.
const READ: [&str; 7] =
    ["alt", "title", "placeholder", "aria-label", "download", "data-words", "data-verdicts"];

/// The words of a page or picture that are in Latin letters, but for signs such as r2c5 or W5.
pub fn english_in(page: &str) -> Vec<String> {
    let page = match page.split_once("<style>") {
        Some((start, rest)) => format!("{start}{}", rest.split_once("</style>").unwrap().1),
        None => page.to_owned(),
    };
    let mut texts = Vec::new();
    for (tag, text) in page.split('<').filter_map(|piece| piece.split_once('>')) {
        let values = READ.iter().filter_map(|name| tag.split_once(&format!(" {name}=\"")));
        for value in values.map(|it| it.1.split('"').next().unwrap().replace("&quot;", "\"")) {
            match serde_json::from_str::<serde_json::Map<_, _>>(&value) {
                Ok(words) => texts.extend(words.values().map(ToString::to_string)),
                Err(_) => texts.push(value.replace(".xlsx", "").replace(".csv", "")),
            }
        }
        texts.push(text.to_owned());
    }
    // A script fills in {gaps}, and &lt; is a sign.
    let words = texts
        .iter()
        .flat_map(|text| text.split(|c: char| !c.is_alphanumeric() && !"{&".contains(c)));
    let is_english = |word: &&str| {
        word.len() > 1
            && word.chars().all(|c| c.is_ascii_alphabetic())
            && word.contains(char::is_lowercase)
            && !NAMES.contains(word)
    };
    words.filter(is_english).map(str::to_owned).collect()
}

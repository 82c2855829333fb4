//! Finds the puzzle's data in a link, and unpacks it.

use std::io::Read;

use base64::Engine;
use base64::engine::{DecodePaddingMode, GeneralPurpose, GeneralPurposeConfig};
use flate2::read::DeflateDecoder;
use percent_encoding::percent_decode_str;

use super::{MOST_BYTES, Refusal, damaged, lz, refusal, too_large};

/// The prefixes that announce a whole puzzle in a SudokuPad address, the longest first.
const SUDOKUPAD_PREFIXES: [&str; 4] = ["fpuzzles", "fpuz", "scl", "ctc"];
/// No packed puzzle is this short, so a shorter text is an id on the site's server.
const SHORTEST_PUZZLE: usize = 40;

/// A puzzle's data, unpacked.
pub(super) enum Data {
    /// From f-puzzles or SudokuPad.
    Json(String),
    Iss(String),
    /// The puzzle, any answer, and whether it is a solver's copy.
    Penpa(String, Option<String>, bool),
}

/// Whether an argument is a puzzle or an address, as opposed to the name of a missing file.
pub(crate) fn is_link(text: &str) -> bool {
    let text = unwrapped(text);
    let is_constraints = text.starts_with('.') && !text.contains(['/', '\\']) && text.contains('~');
    let is_grid =
        text.len() >= 16 && text.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.');
    is_address(text) || is_packed(text) || is_constraints || is_grid || text.starts_with('{')
}

/// The puzzles in a file, each with its line: a link on each line, or else one puzzle in all.
pub(crate) fn links_in(file: &str) -> Vec<(Option<u64>, String)> {
    let starts_link = |line: &str| is_address(line) || is_packed(line);
    // A shortcut that Windows saved has its address on one line, among settings.
    let is_shortcut = file.contains("[InternetShortcut]");
    let file_lines = file.split_inclusive('\n').flat_map(|line| line.trim_end().split('\r'));
    let lines = file_lines.zip(1..).filter_map(|(line, number)| {
        let line = unwrapped(if is_shortcut { line.strip_prefix("URL=")? } else { line });
        (!line.is_empty() && !line.starts_with('#')).then_some((number, line))
    });
    let mut links: Vec<(Option<u64>, String)> = Vec::new();
    for (number, line) in lines {
        match links.last_mut() {
            // A mail program wrapped the link. Anything else is refused when its turn comes.
            Some((_, link)) if !starts_link(line) && continues(link, line) => link.push_str(line),
            None if !starts_link(line) => return vec![(None, file.to_owned())],
            _ => links.push((Some(number), line.to_owned())),
        }
    }
    if links.is_empty() { vec![(None, file.to_owned())] } else { links }
}

fn continues(link: &str, line: &str) -> bool {
    link.len() >= SHORTEST_PUZZLE && !line.contains(' ') && !line.starts_with(['.', '{'])
}

pub(super) fn unpack(text: &str) -> Result<Data, Refusal> {
    let text = unwrapped(text);
    if is_address(text) {
        unpack_address(text)
    } else if is_packed(text) {
        unpack_id(text).unwrap_or_else(|| unpack_json(text))
    } else if text.starts_with('{') {
        within_limit(text.to_owned()).map(Data::Json)
    } else {
        within_limit(text.to_owned()).map(Data::Iss)
    }
}

fn unpack_address(address: &str) -> Result<Data, Refusal> {
    let (place, query) = address.split_once(['?', '#']).unwrap_or((address, ""));
    let parameter = |name: &str| {
        let mut pairs = query.split(['&', '#', '?']).map(|pair| pair.trim_start_matches("amp;"));
        pairs.find_map(|pair| pair.strip_prefix(name)?.strip_prefix('='))
    };
    let place = place.split_once("://").map_or(place, |(_, place)| place);
    let (site, path) = place.split_once('/').unwrap_or((place, ""));
    // Many sites host a copy of Penpa+. With an address for `p`, it only points at another site.
    if let (Some(_), Some(packed)) =
        (parameter("m"), parameter("p").filter(|it| !it.starts_with("http")))
    {
        let answer = parameter("a").filter(|it| !it.is_empty()).map(inflate).transpose()?;
        return Ok(Data::Penpa(inflate(packed)?, answer, parameter("l") == Some("solvedup")));
    }
    if let Some(packed) = parameter("load") {
        return unpack_json(packed);
    }
    if let Some(constraints) = parameter("q") {
        return within_limit(decoded(&constraints.replace('+', " "))).map(Data::Iss);
    }
    let id = parameter("puzzleid").unwrap_or(path.trim_start_matches("sudoku/"));
    let is_long = id.len().max(query.len()) >= SHORTEST_PUZZLE + 20;
    let site = site.to_lowercase();
    unpack_id(id)
        .unwrap_or_else(|| Err(if is_long { not_read(&site, id) } else { needs_server(&site) }))
}

/// Base 64 of raw deflate. Mail may have percent-encoded it, or made spaces of its `+`.
fn inflate(packed: &str) -> Result<String, Refusal> {
    let letters = decoded(&decoded(packed)).replace(' ', "+");
    let config =
        GeneralPurposeConfig::new().with_decode_padding_mode(DecodePaddingMode::Indifferent);
    let bytes = GeneralPurpose::new(
        &base64::alphabet::STANDARD,
        config.with_decode_allow_trailing_bits(true),
    )
    .decode(letters.trim_end_matches('='))
    .map_err(|_| damaged("it is cut short, or has a stray character"))?;
    let mut text = Vec::new();
    let read = DeflateDecoder::new(&bytes[..]).take(MOST_BYTES as u64 + 1).read_to_end(&mut text);
    read.map_err(|_| damaged("it is cut short, or cannot be unpacked"))?;
    within_limit(String::from_utf8_lossy(&text).into_owned())
}

fn not_read(site: &str, id: &str) -> Refusal {
    let kind = match id.get(..3) {
        _ if site.contains("sudokumaker") => "SudokuMaker links",
        Some("scf") => "SudokuPad's `scf` links",
        _ => "links of this kind",
    };
    refusal(
        format!("gridmark does not read {kind}"),
        "export the puzzle as a long link of f-puzzles, Penpa+, SudokuPad (`/fpuz`, `/scl` or \
         `/ctc`) or Interactive Sudoku Solver, and paste that",
    )
}

/// `None` for an id that holds no puzzle.
fn unpack_id(id: &str) -> Option<Result<Data, Refusal>> {
    let packed = SUDOKUPAD_PREFIXES.iter().find_map(|prefix| id.strip_prefix(prefix))?;
    (packed.len() >= SHORTEST_PUZZLE).then(|| unpack_json(packed))
}

fn unpack_json(packed: &str) -> Result<Data, Refusal> {
    let mut packed = decoded(packed);
    // A link that went through a shortener or a mail filter is often encoded twice.
    if !packed.starts_with('{') {
        packed = decoded(&packed);
    }
    let json = if packed.starts_with('{') { packed } else { lz::unpack(&packed)? };
    within_limit(json).map(Data::Json)
}

fn needs_server(site: &str) -> Refusal {
    let paste = if site.contains("f-puzzles") {
        "open it in a browser, export the puzzle as a long link, and paste that \
         address, which has `?load=` in it"
    } else if site.contains("sudokupad") || site.contains("crackingthecryptic") {
        "ask the setter for the long link, which has `fpuz`, `scl` or `ctc` after the site's \
         name and runs to hundreds of characters, or for the f-puzzles link, and paste that"
    } else {
        "open it in a browser and paste the long address that it leads to: one from f-puzzles \
         (`?load=`), Penpa+ (`&p=`), SudokuPad (`/fpuz`, `/scl` or `/ctc`) or Interactive Sudoku Solver (`?q=`)"
    };
    let cause =
        "this link holds no puzzle that can be read offline: a short link needs its site's server";
    refusal(cause, paste)
}

fn is_address(text: &str) -> bool {
    let start = text[..text.floor_char_boundary(40)].to_lowercase();
    let (site, _) = start.split_once(['/', '?']).unwrap_or_default();
    let sites = [
        "f-puzzles.com",
        "sudokupad.app",
        "crackingthecryptic.com",
        "github.io",
        "tinyurl.com",
        "sudokumaker.app",
    ];
    let is_penpa = ["m=solve&", "m=edit&"]
        .iter()
        .any(|mode| text.split(['?', '#']).nth(1).is_some_and(|it| it.starts_with(mode)));
    is_penpa && !text.starts_with('{')
        || matches!(site, "http:" | "https:")
        || sites.iter().any(|known| site.ends_with(known))
}

/// Whether `text` is the end of an address. Packed JSON always starts with `N4`.
fn is_packed(text: &str) -> bool {
    let packed = SUDOKUPAD_PREFIXES.iter().find_map(|prefix| text.strip_prefix(prefix));
    let packed = packed.unwrap_or(text);
    packed.len() >= SHORTEST_PUZZLE && packed.starts_with("N4") && !packed.contains(['.', '<', '^'])
}

/// Without the space, quotes or angle brackets that come along when a link is pasted.
fn unwrapped(text: &str) -> &str {
    let text = text.trim_matches(|c: char| c.is_whitespace() || crate::base::text::is_invisible(c));
    let pairs = [('<', '>'), ('"', '"'), ('\'', '\''), ('“', '”')];
    let inner =
        pairs.iter().find_map(|&(open, close)| text.strip_prefix(open)?.strip_suffix(close));
    inner.unwrap_or(text)
}

fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

fn within_limit(text: String) -> Result<String, Refusal> {
    if text.len() > MOST_BYTES { Err(too_large()) } else { Ok(text) }
}

//! TOML's syntax errors in plain words.
//!
//! After one slip, a parser's further complaints are mostly noise. So each slip is mended in a copy
//! of the text, which is then parsed again. The copy only ever serves to find more faults.

use std::ops::Range;
use std::sync::Arc;

use toml::de::DeTable;

use crate::base::diagnostic::{Diagnostic, Source, Span};

/// How many bytes may be parsed in all, so that a huge faulty file is still refused quickly.
const BUDGET: usize = 16 << 20;
const MOST_FAULTS: usize = 100;
const CURLY_DOUBLE: [char; 8] = ['“', '”', '„', '‟', '«', '»', '″', '＂'];
const CURLY_SINGLE: [char; 4] = ['‘', '’', '‚', '`'];
const CURLY_HINT: &str =
    "retype them as straight quotes, \", in a plain text editor; a word processor curls them";

/// A file's syntax errors.
pub(crate) struct Diagnosis {
    pub faults: Vec<Diagnostic>,
    /// The text as it was most likely meant, if every slip had a plain remedy.
    pub mended: Option<Arc<Source>>,
}

impl Diagnosis {
    /// The syntax errors among the `others` that the mended text has, which are in line order.
    pub fn among(self, mut others: Vec<Diagnostic>) -> Vec<Diagnostic> {
        for fault in self.faults {
            let line = fault.line();
            others.insert(others.partition_point(|other| other.line() <= line), fault);
        }
        others
    }
}

/// The parser's first complaint.
struct Complaint {
    bytes: Range<usize>,
    message: String,
}

/// A slip in one line.
struct Remedy {
    bytes: Range<usize>,
    cause: String,
    hint: String,
    /// The line without the slip.
    line: String,
}

pub(crate) fn diagnose(source: &Arc<Source>) -> Diagnosis {
    let (mut source, mut faults) = (source.clone(), Vec::new());
    let mut is_faithful = true;
    for _ in 0..(BUDGET / source.text.len().max(1)).clamp(1, MOST_FAULTS) {
        let Some(complaint) = complain(&source.text) else {
            let mended = Some(source).filter(|_| is_faithful && !faults.is_empty());
            return Diagnosis { faults, mended };
        };
        let (fault, text, is_remedy) = step(&source, &complaint);
        faults.push(fault);
        is_faithful &= is_remedy;
        let Some(text) = text else { break };
        source = Source::new(&source.name, text);
    }
    Diagnosis { faults, mended: None }
}

fn complain(text: &str) -> Option<Complaint> {
    let complaint = |error: &toml::de::Error| Complaint {
        bytes: error.span().unwrap_or(0..0),
        message: error.message().to_owned(),
    };
    DeTable::parse_recoverable(text).1.iter().map(complaint).min_by_key(|c| c.bytes.start)
}

/// The first fault, the text to go on with, and whether that text lost nothing.
fn step(source: &Arc<Source>, complaint: &Complaint) -> (Diagnostic, Option<String>, bool) {
    let text = &source.text;
    let fault = |bytes, cause: &str, hint: &str| {
        Diagnostic::error(cause).at(&Span { source: source.clone(), bytes }).hint(hint)
    };
    let with =
        |bytes: Range<usize>, new: &str| [&text[..bytes.start], new, &text[bytes.end..]].concat();
    if let Some(bytes) = curly_triple(text) {
        return (
            fault(bytes.clone(), "these are curly quotes", CURLY_HINT),
            Some(with(bytes, "\"\"\"")),
            true,
        );
    }
    let at = text.floor_char_boundary(complaint.bytes.start);
    if let Some(start) = unclosed_text(text).filter(|&start| start <= at) {
        let hint = "put \"\"\" on a line of its own after the last row";
        return (fault(start..start + 3, "this text is never closed", hint), None, false);
    }
    let start = text[..at].rfind('\n').map_or(0, |end| end + 1);
    let line = text[start..].split('\n').next().unwrap_or_default();
    let whole = start..start + line.len();
    if let Some(open) = unclosed_bracket(text, start, line) {
        let hint = "add its closing bracket after its last entry";
        return (fault(open..open + 1, "this bracket is never closed", hint), None, false);
    }
    if let Some(Remedy { bytes, cause, hint, line }) = remedy(line, at - start, &complaint.message)
    {
        return (
            fault(start + bytes.start..start + bytes.end, &cause, &hint),
            Some(with(whole, &line)),
            true,
        );
    }
    let (cause, hint) = explain(line, &complaint.message);
    // A line that stands by itself can be left out without upsetting those after it.
    let is_whole = open_brackets(line).is_empty() && open_brackets(&text[..start]).is_empty();
    let can_skip = is_whole && line.contains('=') && !line.contains("\"\"\"");
    (fault(complaint.bytes.clone(), &cause, hint), can_skip.then(|| with(whole, "")), false)
}

/// Three quotes in a row, of which some are curly.
fn curly_triple(text: &str) -> Option<Range<usize>> {
    let mut run = Vec::new();
    for (at, c) in text.char_indices().chain([(text.len(), ' ')]) {
        if c == '"' || CURLY_DOUBLE.contains(&c) {
            run.push(at);
        } else if let [first, _, _] = std::mem::take(&mut run)[..]
            && at - first > 3
            && (text[..first].trim_end_matches(' ').ends_with(['=', '\n']) || c == '\n')
        {
            return Some(first..at);
        }
    }
    None
}

/// The start of a `"""` text that runs on over other fields.
fn unclosed_text(text: &str) -> Option<usize> {
    let marks: Vec<_> = text.match_indices("\"\"\"").map(|(at, _)| at).collect();
    let runs_on = |pair: &&[usize]| {
        pair.get(1).is_none_or(|&end| text[..end].trim_end_matches(' ').ends_with('='))
    };
    marks.chunks(2).find(runs_on).map(|pair| pair[0])
}

/// A bracket left open before `line`, which starts at `start` and cannot be inside it.
fn unclosed_bracket(text: &str, start: usize, line: &str) -> Option<usize> {
    let is_last = text[start + line.len()..].trim().is_empty();
    let Some(&open) = open_brackets(&text[..start]).last() else {
        return open_brackets(line)
            .pop()
            .filter(|_| {
                is_last && line.contains('=') && line.matches('"').count().is_multiple_of(2)
            })
            .map(|open| start + open);
    };
    let is_field = match text[open..].starts_with('[') {
        true => split_field(line, '=').is_some(),
        false => line.trim_start().starts_with(['{', ']']),
    };
    (is_field || line.starts_with("[[") || !open_brackets(&text[open..]).is_empty() && is_last)
        .then_some(open)
}

/// Where the brackets stand that `text` leaves open, outside quotes and comments.
fn open_brackets(text: &str) -> Vec<usize> {
    let (mut open, mut at) = (Vec::new(), 0);
    while let Some(found) = text[at..].find(['[', '{', ']', '}', '"', '\'', '#']) {
        at += found;
        let rest = &text[at..];
        let skip = |opener: &str, closer: &str| {
            let inside = &rest[opener.len()..];
            let mut ends = inside.match_indices(closer).map(|(end, _)| end);
            let end = ends.find(|&end| opener != "\"" || !inside[..end].ends_with('\\'));
            end.map_or(rest.len(), |end| opener.len() + end + closer.len())
        };
        match rest.as_bytes()[0] {
            b'[' | b'{' => open.push(at),
            b']' | b'}' => _ = open.pop(),
            _ => {}
        }
        let quote = ["\"\"\"", "'''", "\"", "'"].into_iter().find(|quote| rest.starts_with(quote));
        at += quote.map_or_else(
            || if rest.starts_with('#') { skip("#", "\n") } else { 1 },
            |quote| skip(quote, quote),
        );
    }
    open
}

/// The name of `name = value`, and where its value starts.
fn split_field(line: &str, sign: char) -> Option<(&str, usize)> {
    let (name, value) = line.split_once(sign)?;
    let is_name =
        |name: &str| name.chars().all(|c| c.is_ascii_alphanumeric() || c == '_' || c == '-');
    (is_name(name.trim()) && !name.trim().is_empty())
        .then(|| (name.trim(), line.len() - value.trim_start().len()))
}

fn remedy(line: &str, at: usize, message: &str) -> Option<Remedy> {
    if line.starts_with("```") {
        let hint = "take it out: it came along when the text was copied";
        return Remedy::new(
            0..line.len(),
            "this line of backticks is no part of TOML",
            hint,
            String::new(),
        );
    }
    wrong_characters(line, at)
        .or_else(|| missing_sign(line, at, message))
        .or_else(|| bare_value(line))
}

impl Remedy {
    fn new(
        bytes: Range<usize>,
        cause: impl Into<String>,
        hint: impl Into<String>,
        line: String,
    ) -> Option<Remedy> {
        Some(Remedy { bytes, cause: cause.into(), hint: hint.into(), line })
    }
}

/// What word processors and other keyboards put in place of TOML's own signs.
fn wrong_characters(line: &str, at: usize) -> Option<Remedy> {
    let first = |wanted: &dyn Fn(char) -> bool| {
        line.char_indices().find(|&(_, c)| wanted(c)).map(|(at, c)| at..at + c.len_utf8())
    };
    let is_quoted = |at: usize| line[..at].matches('"').count() % 2 == 1;
    let is_open = is_quoted(line.len());
    for curly in [&CURLY_DOUBLE[..], &CURLY_SINGLE[..]] {
        let found = line.char_indices().find(|&(at, c)| {
            let is_apostrophe =
                curly == CURLY_SINGLE && line[..at].ends_with(char::is_alphanumeric);
            curly.contains(&c)
                && !is_apostrophe
                && (is_open || !is_quoted(at) || line[at..].contains([',', ']', '}']))
        });
        if let Some((start, c)) = found.filter(|&(start, _)| !line[..start].contains('#')) {
            return Remedy::new(
                start..start + c.len_utf8(),
                "these are curly quotes",
                CURLY_HINT,
                line.replace(curly, "\""),
            );
        }
    }
    let is_odd_space =
        |c: char| !c.is_ascii() && (c.is_whitespace() || crate::base::text::is_invisible(c));
    if let Some(bytes) = first(&is_odd_space).filter(|bytes| !is_quoted(bytes.start)) {
        let cause = "this is a no-break space or another hidden character";
        return Remedy::new(
            bytes,
            cause,
            "delete it and type an ordinary space",
            line.replace(is_odd_space, " "),
        );
    }
    let slash =
        first(&|c| c == '\\').filter(|bytes| bytes.start <= at && is_quoted(at) && !is_open)?;
    let hint = "write / in a file's path, or two backslashes for one";
    Remedy::new(
        slash,
        "a backslash has a special meaning inside quotes",
        hint,
        line.replace('\\', "/"),
    )
}

fn missing_sign(line: &str, at: usize, message: &str) -> Option<Remedy> {
    let insert = |at: usize, sign| [&line[..at], sign, &line[at..]].concat();
    if let Some((name, value)) =
        split_field(line, ':').filter(|(name, _)| name.starts_with(char::is_alphabetic))
    {
        let (mended, colon) = (format!("{name} = {}", &line[value..]), line.find(':')?);
        return Remedy::new(
            colon..colon + 1,
            "a field takes `=`, not `:`",
            format!("write `{name} = …`"),
            mended,
        );
    }
    let quotes = line.replace("\"\"\"", "").replace("\\\"", "").matches('"').count();
    if quotes == 1 && line.contains("= \"") && !line.trim_end().ends_with('"') {
        let start = line.find('"')?;
        return Remedy::new(
            start..start + 1,
            "this quote is never closed",
            "end the text with \" on the same line",
            insert(line.len(), "\""),
        );
    }
    let is_next =
        line[at..].starts_with(['"', '{', '[']) || split_field(&line[at..], '=').is_some();
    let is_between = message.contains("missing comma") && quotes.is_multiple_of(2) && is_next;
    is_between.then(|| {
        Remedy::new(
            at..at + 1,
            "a comma is missing before this",
            "put a comma between each entry and the next",
            insert(at, ","),
        )
    })?
}

/// A value with no quotes that is no number, date or truth value either.
fn bare_value(line: &str) -> Option<Remedy> {
    let (name, start) = split_field(line, '=')?;
    let value = line[start..].split(" #").next()?.trim_end();
    if value.is_empty()
        || value.contains(['"', '\'', '[', '{', '}', ']', '\\', '='])
        || complain(&format!("a = {value}")).is_none()
    {
        return None;
    }
    let is_number = |text: &str| text.parse::<f64>().is_ok() && !text.contains(char::is_alphabetic);
    let is_amount = matches!(name, "points" | "total" | "sum" | "size" | "minutes" | "format");
    let (cause, meant) = match value.to_lowercase().as_str() {
        "true" | "yes" => ("a truth value is `true` or `false`, in lower case", "true".to_owned()),
        "false" | "no" => ("a truth value is `true` or `false`, in lower case", "false".to_owned()),
        number if number.contains(',') && is_number(&number.replacen(',', ".", 1)) => {
            ("a number has a decimal point, and no comma", number.replace(',', "."))
        }
        number if is_number(number.trim_end_matches(',')) && number.ends_with(',') => return None,
        _ if is_amount || matches!(name, "opens" | "closes") => return None,
        _ => ("text needs quotes round it", format!("\"{value}\"")),
    };
    let mended = format!("{name} = {meant}");
    Remedy::new(start..start + value.len(), cause, format!("write `{mended}`"), mended.clone())
}

/// A cause and a hint for a slip that has no sure remedy.
fn explain(line: &str, message: &str) -> (String, &'static str) {
    let name = split_field(line, '=').map(|(name, _)| name);
    let is_heading = line.trim_start().starts_with('[') && !line.contains(['"', ',']);
    let (cause, hint) = match name {
        _ if message.contains("duplicate key") && is_heading => (
            "this heading clashes with an earlier one",
            "[[puzzle]], [[group]] and [[round]] repeat, in double brackets; others stand once; \
             and a puzzle has `rules = […]` or [[puzzle.rules]], not both",
        ),
        _ if message.contains("duplicate key") => (
            "this field is given twice",
            "take one out, or add the [[heading]] that is missing above it",
        ),
        _ if message.contains("recurs") => {
            ("brackets are nested too deep here", "check that each is closed")
        }
        _ if is_heading => (
            "this heading cannot be read",
            "write it alone on its line, as in [[puzzle]] or [defaults]",
        ),
        Some("opens" | "closes") => {
            ("this is not a date and time", "write it as in 2026-01-16T12:00:00+01:00")
        }
        Some(_) if line.trim_end().ends_with('=') => {
            ("this field has no value", "write it on the same line, after `=`")
        }
        Some(_) if line.trim_end().ends_with([',', ';']) && open_brackets(line).is_empty() => (
            "this line has a sign too many at its end",
            "take it out: a line needs no comma after it",
        ),
        _ if line.matches('"').count() % 2 == 1 => (
            "a quote is missing in this line",
            "put \" at both ends of each text, or \"\"\" round several lines",
        ),
        _ if message.contains("must be quoted") => (
            "text needs quotes round it",
            "write text as in \"row 2\", and a number in plain digits",
        ),
        None if !line.contains(['=', '"', ']', '}']) => (
            "this line is not `name = value` or a [heading]",
            "start a remark with #, and put \"\"\" round the rows of a grid",
        ),
        _ => {
            let hint = "check this line's quotes, commas and brackets; a list is written \
                 [\"a\", \"b\"] and a rule { type = \"odd\", cells = \"r1c1\" }";
            return (format!("this cannot be read as TOML: {message}"), hint);
        }
    };
    (cause.to_owned(), hint)
}

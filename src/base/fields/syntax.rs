//! The parser's syntax error, with a hint for the mistakes that people make most.

use std::sync::Arc;

use itertools::Itertools;
use toml::de::DeTable;

use crate::base::diagnostic::{Diagnostic, Source, Span};
use crate::base::text::is_invisible;

const CURLY_QUOTES: [char; 10] = ['“', '”', '„', '‟', '«', '»', '″', '＂', '‘', '’'];

/// Adds a file's first syntax error to its `faults`. The parser's later ones mostly follow from it.
pub(super) fn add_first(
    source: &Arc<Source>,
    errors: &[toml::de::Error],
    faults: &mut Vec<Diagnostic>,
) {
    let span = |error: &toml::de::Error| Span {
        source: source.clone(),
        bytes: error.span().unwrap_or(0..0),
    };
    let Some(first) = errors.iter().min_by_key(|error| span(error).bytes.start) else { return };
    let (line, message) = (span(first).line(), first.message());
    let hint = hint(source.text.lines().nth(line - 1).unwrap_or_default(), message);
    // The parser finds its feet after a bad value, but not after a bad name or an open `"""`.
    let before = source.text.get(..span(first).bytes.start).unwrap_or_default();
    let is_in_value = before.rsplit('\n').next().is_some_and(|start| start.contains('='));
    let others = source.text.lines().enumerate().filter(|(at, _)| at + 1 != line);
    // The faults found in other lines are real only if the parser read all of those.
    let is_contained = is_in_value && DeTable::parse(&others.map(|it| it.1).join("\n")).is_ok();
    faults.retain(|fault| is_contained && fault.line() != Some(line as u64));
    let cause = format!("this cannot be read as TOML: {message}");
    faults.push(Diagnostic::error(cause, hint).at(&span(first)));
}

fn hint(line: &str, message: &str) -> &'static str {
    let (name, value) = line.split_once('=').unwrap_or((line, ""));
    let is_hidden = |c: char| !c.is_ascii() && (c.is_whitespace() || is_invisible(c));
    if message.contains("duplicate key") {
        "give each field once; [[puzzle]], [[group]] and [[round]] repeat, in double brackets"
    } else if line.contains(CURLY_QUOTES) {
        "retype curly quotes as straight ones, \", in a plain text editor"
    } else if line.contains(is_hidden) {
        "this line has a no-break space or another hidden character: type an ordinary space"
    } else if line.contains('\\') {
        "write / in a file's path, or two backslashes for one"
    } else if matches!(name.trim(), "opens" | "closes") {
        "write a date and time as in 2026-01-16T12:00:00+01:00"
    } else if !value.is_empty() && !value.contains(['"', '\'', '[', '{']) {
        "write text in quotes, as in \"row 2\"; a number as in 7.5; and true or false in lower case"
    } else if !line.contains(['=', '"', '[', ']', '{', '}']) {
        "write `name = value` or a [heading]; start a remark with #, and put \"\"\" round a grid"
    } else {
        "check the quotes, commas and brackets here and just above; a list is written \
         [\"a\", \"b\"] and a rule { type = \"odd\", cells = \"r1c1\" }"
    }
}

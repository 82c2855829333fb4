//! Where a TOML string's characters are written.

/// Where byte `offset` of a string's value stands in `written`, the string with its quotes.
pub(super) fn written_at(written: &str, offset: usize) -> usize {
    let has_escapes = written.starts_with('"');
    let is_long = written.starts_with("\"\"\"") || written.starts_with("'''");
    let mut at = if is_long { 3 + usize::from(written[3..].starts_with('\n')) } else { 1 };
    let mut read = 0;
    while read < offset && at < written.len() {
        let rest = written.get(at..).filter(|rest| has_escapes && rest.starts_with('\\'));
        let (length, value_length) = rest.map_or((1, 1), escape_lengths);
        at += length;
        read += value_length;
    }
    at
}

/// The bytes of the escape that `text` starts with, and the bytes that it stands for.
fn escape_lengths(text: &str) -> (usize, usize) {
    let digits = match text.as_bytes().get(1) {
        Some(b'x') => 2,
        Some(b'u') => 4,
        Some(b'U') => 8,
        Some(b' ' | b'\t' | b'\n') => return (text.len() - text[1..].trim_ascii_start().len(), 0),
        _ => return (2, 1),
    };
    let code = text.get(2..2 + digits).and_then(|hex| u32::from_str_radix(hex, 16).ok());
    (2 + digits, code.and_then(char::from_u32).map_or(1, char::len_utf8))
}

//! JSON documents, written straight from the data with one list entry on each line.

use std::io::{self, Write};

use serde::{Serialize, Serializer};
use serde_json::ser::Formatter;

/// An object with these fields in this order, written as a struct literal is. Unlike
/// `serde_json::json!` it copies nothing, and points stay exact.
macro_rules! object {
    ($($(#[$setting:meta])* $name:ident $(: $value:expr)?),* $(,)?) => {{
        #[derive(serde::Serialize)]

        struct Fields<$($name),*> { $($(#[$setting])* $name: $name),* }
        Fields { $($name $(: $value)?),* }
    }};
}
pub(crate) use object;

/// The fields of `body`, after the `format` and `kind` that every document starts with.
pub(crate) fn document(kind: &'static str, body: impl Serialize) -> impl Serialize {
    object! { format: 1, kind, #[serde(flatten)] body }
}

/// A list made while it is written: `List(|| rows.iter().map(entry))`.
pub(crate) struct List<F>(pub F);

impl<F: Fn() -> I, I: IntoIterator<Item: Serialize>> Serialize for List<F> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_seq(self.0())
    }
}

/// An object whose names are data, made while it is written from pairs of name and value, in their order.
pub(crate) struct Map<F>(pub F);

impl<F, I, K, V> Serialize for Map<F>
where
    F: Fn() -> I,
    I: IntoIterator<Item = (K, V)>,
    K: Serialize,
    V: Serialize,
{
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0())
    }
}

/// Writes one document and a line end.
pub(crate) fn write(out: &mut dyn Write, document: &impl Serialize) -> io::Result<()> {
    // serde writes a few bytes at a time, which is slow through `dyn`.
    let mut out = io::BufWriter::with_capacity(1 << 16, out);
    document.serialize(&mut serde_json::Serializer::with_formatter(&mut out, Lines::default()))?;
    writeln!(out)?;
    out.flush()
}

/// Breaks lines in the document and in its own lists, and nowhere deeper.
#[derive(Default)]
struct Lines {
    depth: usize,
    is_empty: bool,
}

impl Lines {
    const INDENTS: [&str; 3] = ["\n", "\n  ", "\n    "];

    fn open<W: Write + ?Sized>(&mut self, out: &mut W, bracket: &[u8]) -> io::Result<()> {
        self.depth += 1;
        self.is_empty = true;
        out.write_all(bracket)
    }

    fn entry<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.is_empty = false;
        match Self::INDENTS.get(self.depth) {
            Some(indent) => write!(out, "{}{indent}", if first { "" } else { "," }),
            None if first => Ok(()),
            None => out.write_all(b", "),
        }
    }

    fn close<W: Write + ?Sized>(&mut self, out: &mut W, bracket: &[u8]) -> io::Result<()> {
        if self.depth < Self::INDENTS.len() && !self.is_empty {
            out.write_all(Self::INDENTS[self.depth - 1].as_bytes())?;
        }
        self.depth -= 1;
        self.is_empty = false;
        out.write_all(bracket)
    }
}

impl Formatter for Lines {
    fn begin_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, b"[")
    }

    fn begin_array_value<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.entry(out, first)
    }

    fn end_array<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, b"]")
    }

    fn begin_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.open(out, b"{")
    }

    fn begin_object_key<W: Write + ?Sized>(&mut self, out: &mut W, first: bool) -> io::Result<()> {
        self.entry(out, first)
    }

    fn begin_object_value<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        out.write_all(b": ")
    }

    fn end_object<W: Write + ?Sized>(&mut self, out: &mut W) -> io::Result<()> {
        self.close(out, b"}")
    }

    // JSON lets the control characters past ASCII through, and some terminals obey them.
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.bytes().all(|byte| byte < 0x7f) {
            return out.write_all(text.as_bytes());
        }
        text.chars().try_for_each(|c| match c.is_control() || crate::base::text::is_invisible(c) {
            true => write!(out, "\\u{:04x}", c as u32),
            false => write!(out, "{c}"),
        })
    }
}

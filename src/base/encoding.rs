//! From bytes to text: `chardetng` guesses the encoding, and `encoding_rs` decodes.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};

use super::diagnostic::Diagnostic;

/// What `--encoding` says of the files that are not Unicode. With `None` it is guessed.
pub(crate) type StatedEncoding = Option<&'static encoding_rs::Encoding>;

/// Why a text's letters may not be the ones that were saved.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct EncodingDoubt {
    pub encoding: &'static str,
    /// Whether some bytes mean nothing in that encoding. Otherwise it was guessed.
    pub has_bad_bytes: bool,
    /// The first line that shows whether the letters are right.
    pub line: u64,
}

/// A file's bytes, or `None` if it has more than `limit`.
pub(crate) fn read_file(path: &Path, limit: u64) -> io::Result<Option<Vec<u8>>> {
    let file = File::open(path)?;
    let size = file.metadata()?.len();
    if size > limit {
        return Ok(None);
    }
    // A pipe does not know its size.
    let mut bytes = Vec::with_capacity(size as usize);
    Ok((file.take(limit + 1).read_to_end(&mut bytes)? as u64 <= limit).then_some(bytes))
}

/// The text of a file without its byte-order mark, and the name of its encoding.
pub(crate) fn decode(
    bytes: Vec<u8>,
    stated: StatedEncoding,
) -> (String, Option<EncodingDoubt>, &'static str) {
    let bytes = match String::from_utf8(bytes) {
        // Latin letters in UTF-16 with no mark pass for UTF-8, but for their zeros.
        Ok(text) if stated.is_some() && text.contains('\0') => text.into_bytes(),
        Ok(mut text) => {
            text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
            return (text, None, "UTF-8");
        }
        Err(error) => error.into_bytes(),
    };
    let chosen = stated.unwrap_or_else(|| {
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        detector.feed(&bytes, true);
        detector.guess(None, Utf8Detection::Deny)
    });
    // A byte-order mark overrules the choice.
    let (text, used, has_bad_bytes) = chosen.decode(&bytes);
    let doubt = (has_bad_bytes || stated.is_none() && used == chosen).then(|| {
        let shows =
            |line: &str| if has_bad_bytes { line.contains('\u{fffd}') } else { !line.is_ascii() };
        let line = text.lines().position(shows).unwrap_or(0) as u64 + 1;
        EncodingDoubt { encoding: used.name(), has_bad_bytes, line }
    });
    (text.into_owned(), doubt, used.name())
}

/// UTF-8 as it arrives, for lines that are answered one by one. A guess would need them all, so
/// only a byte-order mark is heeded.
pub(crate) fn decode_stream(bytes: impl Read) -> impl Read {
    encoding_rs_io::DecodeReaderBytesBuilder::new().strip_bom(true).build(bytes)
}

impl EncodingDoubt {
    pub const HINT: &str =
        "if its letters look wrong, name its encoding with --encoding, or save it as UTF-8";

    pub fn warning(self, file: &str) -> Diagnostic {
        Diagnostic::warning(self.to_string(), Self::HINT).at_line(file, self.line)
    }
}

impl std::fmt::Display for EncodingDoubt {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match self.has_bad_bytes {
            true => write!(f, "some bytes are not {}, and were read as \u{fffd}", self.encoding),
            false => write!(f, "this file is not Unicode, and was guessed to be {}", self.encoding),
        }
    }
}

//! From bytes to text, in whichever encoding they were saved.

use std::io::{self, Read};

use encoding_rs::{Decoder, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::code_page::code_page;

const BLOCK: usize = 1 << 17;
/// Enough to tell code pages apart; the detector is slow.
const SAMPLE: usize = 1 << 18;

/// The text of a file in UTF-8, UTF-16 or a Windows code page, without a byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> String {
    let encoding = Survey::of(bytes).map_or(UTF_8, |survey| survey.encoding);
    let (mut stream, mut text) = (TextStream::new(bytes, encoding), String::new());
    while let Ok(true) = stream.append_to(&mut text) {}
    text
}

/// What one pass over a file's bytes shows.
pub(super) struct Survey {
    pub encoding: &'static Encoding,
    /// At least as many as it has rows, less one.
    pub line_ends: usize,
    /// Without any, each line is a row.
    pub has_quotes: bool,
    /// Whether it holds bytes that no text does.
    pub is_binary: bool,
}

impl Survey {
    pub fn of(reader: impl Read) -> io::Result<Survey> {
        let mut blocks = Blocks::new(reader);
        let (mut marked, mut is_binary, mut has_quotes) = (None, false, false);
        let (mut line_ends, mut good, mut bad, mut sample) = (0, 0, 0, Vec::new());
        let mut is_first = true;
        while let Some(block) = blocks.next()? {
            if std::mem::take(&mut is_first) {
                marked = Encoding::for_bom(block).map(|bom| bom.0).or_else(|| bare_utf16(block));
                is_binary = marked.is_none() && has_binary_start(block);
            }
            let count = |byte| memchr::memchr_iter(byte, block).count();
            line_ends +=
                Some(count(b'\n')).filter(|&ends| ends > 0).unwrap_or_else(|| count(b'\r'));
            has_quotes = has_quotes || memchr::memchr(b'"', block).is_some();
            if marked.is_some() || block.is_ascii() {
                continue;
            }
            for chunk in block.utf8_chunks() {
                good += chunk.valid().bytes().filter(|&byte| byte >= 0xc0).count();
                bad += chunk.invalid().len();
            }
            if sample.len() < SAMPLE {
                let lines = block.split_inclusive(|&byte| byte == b'\n');
                sample.extend(lines.filter(|line| !line.is_ascii()).flatten());
            }
        }
        // A code page makes valid UTF-8 only by chance; a UTF-8 file may have had a row pasted in.
        let encoding =
            marked.unwrap_or_else(|| if bad * 2 <= good { UTF_8 } else { code_page(&sample) });
        Ok(Survey { encoding, line_ends, has_quotes, is_binary })
    }
}

/// One or two control characters may have been pasted into a cell.
fn has_binary_start(bytes: &[u8]) -> bool {
    let start = &bytes[..bytes.len().min(1024)];
    start.iter().filter(|byte| matches!(byte, 0..=8 | 14..=25)).count() > 2 + start.len() / 64
}

/// UTF-16 without a mark: separators and digits leave every second byte zero.
fn bare_utf16(start: &[u8]) -> Option<&'static Encoding> {
    let start = &start[..start.len().min(4096)];
    let zeros = |from| start.iter().skip(from).step_by(2).filter(|&&byte| byte == 0).count();
    let mostly = |many: usize, few: usize| many * 16 > start.len() && many > few * 4;
    match (zeros(0), zeros(1)) {
        (even, odd) if mostly(odd, even) => Some(UTF_16LE),
        (even, odd) if mostly(even, odd) => Some(UTF_16BE),
        _ => None,
    }
}

/// A file's bytes in blocks that do not split a UTF-8 character.
struct Blocks<R> {
    reader: R,
    bytes: Vec<u8>,
    given: usize,
}

impl<R: Read> Blocks<R> {
    fn new(reader: R) -> Self {
        Blocks { reader, bytes: Vec::with_capacity(BLOCK + 4), given: 0 }
    }

    fn next(&mut self) -> io::Result<Option<&[u8]>> {
        self.bytes.drain(..self.given);
        let is_last = (&mut self.reader).take(BLOCK as u64).read_to_end(&mut self.bytes)? < BLOCK;
        let last_start = self.bytes.iter().rev().take(3).position(|&byte| byte >= 0xc0);
        self.given = self.bytes.len() - last_start.filter(|_| !is_last).map_or(0, |back| back + 1);
        Ok((self.given > 0).then(|| &self.bytes[..self.given]))
    }
}

/// A file's text, a block at a time.
pub(super) struct TextStream<R> {
    blocks: Blocks<R>,
    /// `None` for UTF-8.
    decoder: Option<Decoder>,
    is_first: bool,
}

impl<R: Read> TextStream<R> {
    pub fn new(reader: R, encoding: &'static Encoding) -> Self {
        let decoder = (encoding != UTF_8).then(|| encoding.new_decoder_without_bom_handling());
        TextStream { blocks: Blocks::new(reader), decoder, is_first: true }
    }

    /// Adds the next block to `text`, or returns `false` at the end.
    pub fn append_to(&mut self, text: &mut String) -> io::Result<bool> {
        let Some(block) = self.blocks.next()? else { return Ok(false) };
        if let Some(decoder) = &mut self.decoder {
            text.reserve(decoder.max_utf8_buffer_length(block.len()).unwrap_or(0));
            let _ = decoder.decode_to_string(block, text, false);
        } else if let Ok(valid) = str::from_utf8(block) {
            text.push_str(valid);
        } else {
            for chunk in block.utf8_chunks() {
                text.push_str(chunk.valid());
                text.push_str(&WINDOWS_1252.decode_without_bom_handling(chunk.invalid()).0);
            }
        }
        if std::mem::take(&mut self.is_first) {
            text.drain(..text.len() - text.trim_start_matches('\u{feff}').len());
        }
        Ok(true)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_usual_encoding_gives_the_same_text() {
        for (text, encoding) in [
            ("Name;1\nJule Möwe;4\nTimo Weiß;5\n", WINDOWS_1252),
            ("Имя;1\nЯн;4\n", encoding_rs::WINDOWS_1251),
            ("Name;1\nHélène;4\nAnaïs;5\n", WINDOWS_1252),
            ("Name;1\nConceição;4\n", WINDOWS_1252),
            ("Name;1\nИван;4\n", encoding_rs::WINDOWS_1251),
            ("Name;1\n伊藤 葵;4\n", encoding_rs::SHIFT_JIS),
            ("名前,1\n田中,4\n", encoding_rs::SHIFT_JIS),
            ("Jméno;1\nJiří Dvořák;4\n", encoding_rs::WINDOWS_1250),
        ] {
            assert_eq!(decode(&encoding.encode(text).0), text);
            for marked in [text.to_owned(), format!("\u{feff}{text}")] {
                let units = || marked.encode_utf16();
                assert_eq!(decode(marked.as_bytes()), text);
                assert_eq!(decode(&units().flat_map(u16::to_le_bytes).collect::<Vec<_>>()), text);
                assert_eq!(decode(&units().flat_map(u16::to_be_bytes).collect::<Vec<_>>()), text);
            }
        }
    }

    #[test]
    fn a_character_across_two_blocks_is_whole() {
        for padding in 0..4 {
            let text = "a".repeat(padding) + &"𝟙é".repeat(BLOCK / 2);
            assert!(decode(text.as_bytes()) == text);
        }
    }

    #[test]
    fn a_row_pasted_into_a_utf8_file_spoils_no_other() {
        assert_eq!(decode(&["Zoë\nŁucja\nM".as_bytes(), b"\xf6we"].concat()), "Zoë\nŁucja\nMöwe");
    }
}

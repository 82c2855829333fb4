//! A text that is read a piece at a time, since a large one would take more memory than its answers.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Cursor, Read, Seek};
use std::path::Path;

use super::limits::MOST_BYTES;
use crate::base::encoding::{EncodingDoubt, StatedEncoding, decode};

const PIECE: usize = 1 << 20;

trait Source: BufRead + Seek + Send {}
impl<T: BufRead + Seek + Send> Source for T {}

pub(super) struct Text {
    /// In UTF-8.
    source: Box<dyn Source>,
    /// Its first piece.
    pub start: String,
    pub size: usize,
    pub encoding: &'static str,
    pub doubt: Option<EncodingDoubt>,
}

impl Text {
    /// A file that needs no decoding, and can be read again from the disk.
    pub fn in_place(path: &Path) -> Option<Text> {
        fs::metadata(path).ok().filter(|file| file.is_file() && file.len() <= MOST_BYTES)?;
        Text::new(BufReader::new(File::open(path).ok()?), "UTF-8", None).ok()
    }

    pub fn decoded(bytes: Vec<u8>, stated: StatedEncoding) -> io::Result<Text> {
        let (text, doubt, encoding) = decode(bytes, stated);
        Text::new(Cursor::new(text), encoding, doubt)
    }

    /// It fails unless all of `source` is UTF-8.
    fn new(
        source: impl Source + 'static,
        encoding: &'static str,
        doubt: Option<EncodingDoubt>,
    ) -> io::Result<Text> {
        let mut text =
            Text { source: Box::new(source), start: String::new(), size: 0, encoding, doubt };
        let (mut start, mut size) = (None, 0);
        text.each_piece(|piece, _| {
            start.get_or_insert_with(|| piece.to_owned());
            size += piece.len();
            Some(piece.len())
        })?;
        Ok(Text { start: start.unwrap_or_default(), size, ..text })
    }

    /// Calls `take` with whole lines, and whether they are the last. It says how much of them it is
    /// done with, and gets the rest again with more; or it says that it has had enough.
    pub fn each_piece(
        &mut self,
        mut take: impl FnMut(&str, bool) -> Option<usize>,
    ) -> io::Result<()> {
        self.source.rewind()?;
        while self.source.fill_buf()?.starts_with("\u{feff}".as_bytes()) {
            self.source.consume(3);
        }
        let mut bytes = Vec::new();
        loop {
            let more = PIECE.max(bytes.len()) as u64;
            (&mut self.source).take(more).read_to_end(&mut bytes)?;
            self.source.read_until(b'\n', &mut bytes)?;
            let is_last = self.source.fill_buf()?.is_empty();
            match take(str::from_utf8(&bytes).map_err(io::Error::other)?, is_last) {
                Some(done) if !is_last => _ = bytes.drain(..done),
                _ => return Ok(()),
            }
        }
    }
}

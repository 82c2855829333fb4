//! A whole submissions file, through to the table. The first byte picks the round's settings, and
//! rulings, a roster and starts may follow, each after a form feed.
#![no_main]

use std::io::{Cursor, Write};

use gridmark_fuzz::grade_files;
use libfuzzer_sys::fuzz_target;
use zip::write::{SimpleFileOptions, ZipWriter};

const XLSX_PARTS: [(&str, &[u8]); 4] = [
    ("_rels/.rels", b"<Relationships><Relationship Id='a' Type='http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument' Target='xl/workbook.xml'/></Relationships>"),
    ("xl/workbook.xml", b"<workbook><sheets><sheet name='S' r:id='a'/></sheets></workbook>"),
    ("xl/_rels/workbook.xml.rels", b"<Relationships><Relationship Id='a' Type='http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet' Target='worksheets/s.xml'/></Relationships>"),
    ("xl/styles.xml", b"<styleSheet><cellXfs><xf numFmtId='0'/><xf numFmtId='9'/><xf numFmtId='14'/><xf numFmtId='22'/><xf numFmtId='46'/></cellXfs></styleSheet>"),
];

/// A sheet's XML is packed here, since a changed zip file would only fail its checksum.
fn packed(content: &[u8]) -> Vec<u8> {
    let parts = match content {
        [b'<', b'w', ..] => [&XLSX_PARTS[..], &[("xl/worksheets/s.xml", content)]].concat(),
        [b'<', b't', ..] => vec![("content.xml", content)],
        _ => return content.to_vec(),
    };
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        zip.start_file(name, SimpleFileOptions::default()).unwrap();
        zip.write_all(content).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fuzz_target!(|bytes: &[u8]| {
    if let [settings, files @ ..] = bytes {
        let files: Vec<_> = files.splitn(4, |&byte| byte == b'\x0c').map(packed).collect();
        grade_files(usize::from(*settings), &files.iter().map(Vec::as_slice).collect::<Vec<_>>());
    }
});

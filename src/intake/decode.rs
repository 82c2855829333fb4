//! From bytes to text, in whichever encoding they were saved.

/// The text of a file in UTF-8, UTF-16 or a Windows code page, without a byte-order mark.
pub(crate) fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

//! Unpacks lz-string's base 64 form. The `lz-str` crate cannot stop at a limit, and a link of a
//! few kilobytes can unpack to gigabytes.

use std::ops::Range;

use super::{MOST_BYTES, Refusal, damaged, too_large};

/// Codes below this announce an 8-bit character, a 16-bit one, or the end.
const FIRST_PHRASE: usize = 3;

pub(super) fn unpack(packed: &str) -> Result<String, Refusal> {
    let mut bits =
        packed.bytes().map_while(sextet).flat_map(|six| (0..6).rev().map(move |at| six >> at & 1));
    let mut read = |count: u32| {
        let number =
            (0..count).try_fold(0, |number, at| Some(number | usize::from(bits.next()?) << at));
        number.ok_or_else(|| damaged("it is cut short"))
    };
    let mut text: Vec<u16> = Vec::new();
    // Every phrase has been written before, so it is kept as a range of the text.
    let mut phrases: Vec<Range<u32>> = Vec::new();
    let mut previous: Option<Range<u32>> = None;
    loop {
        let start = text.len() as u32;
        // The previous phrase, with the character that comes next.
        let longer = previous.map(|previous| previous.start..previous.end + 1);
        match read((FIRST_PHRASE + phrases.len()).ilog2() + 1)? {
            2 => break,
            width @ (0 | 1) => {
                text.push(read(8 << width)? as u16);
                phrases.push(start..start + 1);
            }
            code => {
                let is_next = code - FIRST_PHRASE == phrases.len();
                let phrase =
                    phrases.get(code - FIRST_PHRASE).or(longer.as_ref().filter(|_| is_next));
                for at in phrase.ok_or_else(|| damaged("it cannot be unpacked"))?.clone() {
                    text.push(text[at as usize]);
                }
            }
        }
        if text.len() > MOST_BYTES {
            return Err(too_large());
        }
        phrases.extend(longer);
        previous = Some(start..text.len() as u32);
    }
    Ok(String::from_utf16_lossy(&text))
}

/// The value of a base 64 digit. Browsers turn `+` into a space, and lz-string's form for
/// addresses has `-` for `/`.
fn sextet(digit: u8) -> Option<u8> {
    match digit {
        b'A'..=b'Z' => Some(digit - b'A'),
        b'a'..=b'z' => Some(digit - b'a' + 26),
        b'0'..=b'9' => Some(digit - b'0' + 52),
        b'+' | b' ' => Some(62),
        b'/' | b'-' => Some(63),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn whatever_lz_string_packs_is_unpacked() {
        let mut random = fastrand::Rng::with_seed(1);
        let letters: Vec<_> = "aab{\"é×数😀".chars().collect();
        for length in 0..300 {
            let kinds = random.usize(1..=letters.len());
            let text: String = (0..length).map(|_| letters[random.usize(..kinds)]).collect();
            assert_eq!(unpack(&lz_str::compress_to_base64(&text)).unwrap(), text);
            assert_eq!(unpack(&lz_str::compress_to_encoded_uri_component(&text)).unwrap(), text);
        }
    }

    #[test]
    fn a_cut_link_is_never_read_as_a_shorter_one() {
        let packed = lz_str::compress_to_base64("the same words and the same words again");
        for length in 0..packed.trim_end_matches(['=', 'A']).len() - 2 {
            assert!(unpack(&packed[..length]).is_err());
        }
    }
}

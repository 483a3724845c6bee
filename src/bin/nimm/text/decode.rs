//! Bytes to text.
//!
//! `chardetng` finds the encoding. It does not know two that students' files come in, and the
//! comparison with the snapshots cannot make up for either, so those two are recognised here.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use yore::code_pages::CP857;

pub const TURKISH_LETTERS: &str = "çğıöşüÇĞİÖŞÜ";

/// Decodes a file or a program's output, and ends every line with `\n`.
pub fn decode(bytes: &[u8]) -> String {
    let text = match unmarked_utf16(bytes) {
        Some(utf16) => utf16.decode(bytes).0,
        None if is_turkish_dos(bytes) => CP857.decode_lossy(bytes),
        // A byte-order mark counts for more than the guess.
        None => guess(bytes).decode(bytes).0,
    };
    with_unix_line_ends(&text)
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    detector.guess(Some(b"tr"), Utf8Detection::Allow)
}

/// UTF-16 without a byte-order mark, in which half of most letters is a zero byte. Read in any
/// other way, its `ı` would become the number 1.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let is_mostly_zero = |half: usize| {
        let pairs = bytes.as_chunks::<2>().0.iter();
        let letters = pairs.filter(|pair| pair[half] == 0 && pair[1 - half] != 0);
        letters.count() * 3 > bytes.len()
    };
    let byte_order = (0..2).position(is_mostly_zero)?;
    Some([UTF_16BE, UTF_16LE][byte_order])
}

/// Code page 857, whose Turkish letters are all below `0xc0`. UTF-8 and Windows-1254 need a higher
/// byte for each of theirs. Read in any other way, it would lose students' names, and words that
/// the referee must know, such as `İkinci oyuncu`.
fn is_turkish_dos(bytes: &[u8]) -> bool {
    let is_turkish = |letter| TURKISH_LETTERS.contains(letter);
    matches!(bytes.iter().max(), Some(0x80..0xc0)) && CP857.decode_lossy(bytes).contains(is_turkish)
}

fn with_unix_line_ends(text: &str) -> String {
    // Files that were joined keep a byte-order mark in the middle.
    let text = text.replace('\u{feff}', "");
    // A lone CR ends a line only in a file from an old Mac, which has no LF at all.
    if text.contains('\n') {
        text.replace("\r\r\n", "\n").replace("\r\n", "\n")
    } else {
        text.replace('\r', "\n")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_reads_alike() {
        let saved = "Lütfen taş kaldı\r\n";
        let little: Vec<u8> = saved.encode_utf16().flat_map(u16::to_le_bytes).collect();
        let big: Vec<u8> = saved.encode_utf16().flat_map(u16::to_be_bytes).collect();
        for bytes in [
            format!("\u{feff}{saved}").into_bytes(),
            saved.replace('\n', "").into_bytes(),
            [&[0xff, 0xfe], &little[..]].concat(),
            [&[0xfe, 0xff], &big[..]].concat(),
            little,
            big,
            b"L\xfctfen ta\xfe kald\xfd\r\n".to_vec(),
            b"L\x81tfen ta\x9f kald\x8d\r\n".to_vec(),
        ] {
            assert_eq!(decode(&bytes), "Lütfen taş kaldı\n", "{bytes:?}");
        }
    }

    #[test]
    fn western_letters_and_signs_are_not_taken_for_turkish_dos() {
        assert_eq!(
            decode(b"Player 1\x92s turn, 1\x962"),
            "Player 1’s turn, 1–2"
        );
        assert_eq!(decode(b"\x93Jos\xe9 N\xfa\xf1ez\x94"), "“José Núñez”");
    }

    #[test]
    fn a_short_name_may_end_in_its_only_turkish_letter() {
        assert_eq!(decode(b"Ali Ko\xe7"), "Ali Koç");
        assert_eq!(decode(b"Ali Ko\x87"), "Ali Koç");
    }
}

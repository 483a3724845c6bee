//! Bytes to text.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1254};
use yore::code_pages::CP857;

/// Decodes a file or a program's output, and ends every line with `\n`.
///
/// Code page 857 comes out with its Turkish letters damaged. See [`as_read_from_dos`].
pub fn decode(bytes: &[u8]) -> String {
    let encoding = unmarked_utf16(bytes).unwrap_or_else(|| guess(bytes));
    // A byte-order mark counts for more than the guess.
    let (text, ..) = encoding.decode(bytes);
    with_unix_line_ends(&text)
}

fn guess(bytes: &[u8]) -> &'static Encoding {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    // `false`, because output that reached its limit may stop in the middle of a letter.
    detector.feed(bytes, false);
    detector.guess(Some(b"tr"), Utf8Detection::Allow)
}

/// The detector knows no UTF-16, and the comparison cannot forgive it: `ı` would be read as `1`.
/// Without a byte-order mark it shows by a zero byte in most letters.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let is_mostly_zero = |half: usize| {
        let pairs = bytes.as_chunks::<2>().0.iter();
        let letters = pairs.filter(|pair| pair[half] == 0 && pair[1 - half] != 0);
        letters.count() * 3 > bytes.len()
    };
    let byte_order = (0..2).position(is_mostly_zero)?;
    Some([UTF_16BE, UTF_16LE][byte_order])
}

/// Like [`decode`], for students' names, in which no damaged letter can be forgiven.
///
/// A zip's names are in the DOS code page unless they are marked, and Excel can save in it too.
/// On a Turkish computer that is 857. Its Turkish letters are all below `0xc0`, while UTF-8 and
/// Windows-1254 need a higher byte for each of theirs.
pub fn decode_names(bytes: &[u8]) -> String {
    match bytes.iter().max() {
        Some(0x80..0xc0) => with_unix_line_ends(&CP857.decode_lossy(bytes)),
        _ => decode(bytes),
    }
}

/// What [`decode`] makes of this text if it was saved in code page 857: `taş` becomes `taŸ`.
pub fn as_read_from_dos(text: &str) -> String {
    let saved = CP857.encode_lossy(text, b'?');
    WINDOWS_1254.decode(&saved).0.into_owned()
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

    const DOS: &[u8] = b"L\x81tfen ta\x9f kald\x8d\r\n";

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
        ] {
            assert_eq!(decode(&bytes), "Lütfen taş kaldı\n", "{bytes:?}");
            assert_eq!(decode_names(&bytes), "Lütfen taş kaldı\n", "{bytes:?}");
        }
    }

    #[test]
    fn code_page_857_is_whole_in_names_and_damaged_in_a_known_way_elsewhere() {
        assert_eq!(decode_names(DOS), "Lütfen taş kaldı\n");
        assert_eq!(decode(DOS), as_read_from_dos("Lütfen taş kaldı\n"));
    }
}

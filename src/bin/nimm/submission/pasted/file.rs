//! The kinds of file into which students paste their output.

use std::path::Path;

use anyhow::{Result, bail};
use nimm::{Lang, phrase};

use crate::{files, text};

/// A game takes about 1 KB.
const LONGEST_PASTE_KB: usize = 256;

/// The output that a student pasted into a text file, a web page or Rich Text.
pub fn read_file(path: &Path, lang: Lang) -> Result<String> {
    let (name, saved) = (path.display(), files::read_text(path, lang)?);
    if saved.starts_with("%PDF") || saved.starts_with("PK\u{3}\u{4}") {
        bail!(phrase!(lang,
            tr: "{name} düz metin değil. Oyunu bir .txt dosyasına kopyalayın.",
            en: "{name} is not plain text. Copy the game into a .txt file."));
    }
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    let pasted = if ending == "html" || ending == "htm" {
        text::from_web_page(&saved)
    } else {
        text::from_rtf(&saved).unwrap_or(saved)
    };
    if pasted.len() > LONGEST_PASTE_KB << 10 {
        bail!(phrase!(lang,
            tr: "{name} içindeki metin {LONGEST_PASTE_KB} KB sınırını aşıyor. Yalnızca oyunları bırakın.",
            en: "The text in {name} is past the limit of {LONGEST_PASTE_KB} KB. Keep only the games."));
    }
    Ok(pasted)
}

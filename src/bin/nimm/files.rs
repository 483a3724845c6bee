//! Reading and writing the user's files.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail};
use nimm::{Lang, phrase};

use crate::atomic_write::atomic_write;
use crate::text;

const LARGEST_TEXT_MB: u64 = 4;
/// A game takes about 1 KB.
const LONGEST_PASTE_KB: usize = 256;

/// A text file in any of the encodings that [`text::decode`] knows.
pub fn read_text(path: &Path, lang: Lang) -> Result<String> {
    let (name, limit) = (path.display(), LARGEST_TEXT_MB << 20);
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit + 1).read_to_end(&mut bytes))
        .with_context(|| phrase!(lang, tr: "{name} okunamadı", en: "Cannot read {name}"))?;
    if bytes.len() as u64 > limit {
        bail!(phrase!(lang,
            tr: "{name}, {LARGEST_TEXT_MB} MB sınırını aşıyor. Doğru dosya bu mu?",
            en: "{name} is past the limit of {LARGEST_TEXT_MB} MB. Is it the right file?"));
    }
    Ok(text::decode(&bytes))
}

/// The output that a student pasted into a text file, a web page or Rich Text.
pub fn read_pasted(path: &Path, lang: Lang) -> Result<String> {
    let (name, saved) = (path.display(), read_text(path, lang)?);
    if saved.starts_with("%PDF") || saved.starts_with("PK\u{3}\u{4}") {
        bail!(phrase!(lang,
            tr: "{name} düz metin değil. Oyunu bir .txt dosyasına kopyalayın.",
            en: "{name} is not plain text. Copy the game into a .txt file."));
    }
    let ending = path.extension().unwrap_or_default().to_ascii_lowercase();
    let pasted = match ending == "html" || ending == "htm" {
        true => text::from_web_page(&saved),
        false => text::from_rtf(&saved).unwrap_or(saved),
    };
    if pasted.len() > LONGEST_PASTE_KB << 10 {
        bail!(phrase!(lang,
            tr: "{name} içindeki metin {LONGEST_PASTE_KB} KB sınırını aşıyor. Yalnızca oyunları bırakın.",
            en: "The text in {name} is past the limit of {LONGEST_PASTE_KB} KB. Keep only the games."));
    }
    Ok(pasted)
}

/// Replaces a file in one step, so that a reader finds the old one or the new one, never half.
pub fn write_whole(path: &Path, contents: &[u8], lang: Lang) -> Result<()> {
    let name = path.display();
    atomic_write(path, contents)
        .with_context(|| phrase!(lang, tr: "{name} yazılamadı", en: "Cannot write {name}"))
}

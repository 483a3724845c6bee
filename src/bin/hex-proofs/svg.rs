//! Writing a figure to the file that `--svg` names.

use std::path::Path;

use nimm::console::{Console, Stop};
use nimm::hex::figures::Figure;
use nimm::phrase;

pub fn save(console: &Console, figure: Figure, path: &Path) -> Result<(), Stop> {
    let (lang, name) = (console.lang(), path.display());
    std::fs::write(path, figure.to_string()).map_err(|error| {
        Stop::Refused(phrase!(lang,
            tr: "{name} yazılamadı: {error}. --svg için başka bir dosya seçin.",
            en: "Could not write {name}: {error}. Choose another file for --svg."))
    })?;
    console.say(phrase!(lang,
        tr: "Çizim {name} dosyasına yazıldı.",
        en: "The drawing is in {name}."))
}

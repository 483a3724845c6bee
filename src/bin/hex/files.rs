//! Games on disk.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use nimm::console::{Console, Stop};
use nimm::hex::{Record, sgf};
use nimm::{Lang, phrase};
use signal_hook::consts::SIGINT;

const MOST_MEGABYTES: usize = 4;
const MOST_BYTES: usize = MOST_MEGABYTES << 20;

/// The game in an SGF file, or a message that says why there is none.
pub fn load(path: &Path, lang: Lang) -> Result<Record, String> {
    let name = path.display();
    let refuse =
        |why| phrase!(lang, tr: "{name} yüklenemedi: {why}", en: "Cannot load {name}: {why}");
    let bytes = read_start(path).map_err(|error| refuse(explain(&error, lang)))?;
    if bytes.len() > MOST_BYTES {
        return Err(refuse(phrase!(lang,
            tr: "bir kayıt en çok {MOST_MEGABYTES} MB olabilir",
            en: "a record may take at most {MOST_MEGABYTES} MB")));
    }
    sgf::read(&bytes).map_err(|error| refuse(error.message(lang)))
}

/// A file's bytes, up to one more than a record may have.
fn read_start(path: &Path) -> io::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let mut start = File::open(path)?.take(MOST_BYTES as u64 + 1);
    start.read_to_end(&mut bytes)?;
    Ok(bytes)
}

fn explain(error: &io::Error, lang: Lang) -> String {
    match error.kind() {
        ErrorKind::NotFound => phrase!(lang,
            tr: "böyle bir dosya ya da klasör yok; adını denetleyin",
            en: "there is no such file or folder; check the name"),
        ErrorKind::IsADirectory | ErrorKind::InvalidInput => phrase!(lang,
            tr: "bu sıradan bir dosya değil; oyun.sgf gibi bir ad verin",
            en: "that is not an ordinary file; give a name such as game.sgf"),
        ErrorKind::PermissionDenied => phrase!(lang,
            tr: "izin yok; izinleri değiştirin ya da başka bir dosya seçin",
            en: "permission is denied; change that, or choose another file"),
        _ => error.to_string(),
    }
}

/// The file that a game is saved to.
pub struct SaveFile {
    /// As the person typed it.
    name: PathBuf,
    /// With links followed, so that saving does not replace a link.
    path: PathBuf,
    lang: Lang,
    ctrl_c: CtrlC,
}

impl SaveFile {
    /// Makes ready to save this game. If the file holds anything else, a copy of that is kept.
    pub fn open(name: &Path, record: &Record, console: &Console) -> Result<SaveFile, Stop> {
        let lang = console.lang();
        let file = SaveFile {
            name: name.to_path_buf(),
            path: name.canonicalize().unwrap_or_else(|_| name.to_path_buf()),
            lang,
            ctrl_c: CtrlC::watch()?,
        };
        let copy = file.keep_old_content(record);
        if let Some(copy) = copy.map_err(|error| file.refusal(&error))? {
            let (name, copy) = (name.display(), copy.display());
            console.say(phrase!(lang,
                tr: "{name} dosyasının eski içeriği burada saklandı: {copy}",
                en: "What {name} held before is kept in {copy}"))?;
        }
        Ok(file)
    }

    /// The line that tells the player where the game goes.
    pub fn promise(&self) -> String {
        let name = self.name.display();
        phrase!(self.lang,
            tr: "Oyun her hamleden sonra {name} dosyasına kaydedilir.",
            en: "The game is saved to {name} after every move.")
    }

    /// Replaces the file in one step, so that it always holds a whole record.
    pub fn write(&self, record: &Record) -> Result<(), Stop> {
        let draft = with_suffix(&self.path, &format!(".{}.tmp", std::process::id()));
        self.ctrl_c.waits_for(|| {
            self.replace(&draft, &sgf::write(record)).map_err(|error| {
                // There may be no draft, and the first error is the one to report.
                let _ = fs::remove_file(&draft);
                self.refusal(&error)
            })
        })
    }

    fn replace(&self, draft: &Path, text: &str) -> io::Result<()> {
        let mut file = File::create_new(draft)?;
        if let Ok(old) = fs::metadata(&self.path) {
            file.set_permissions(old.permissions())?;
        }
        file.write_all(text.as_bytes())?;
        file.sync_all()?;
        drop(file);
        fs::rename(draft, &self.path)
    }

    /// Copies the file aside if saving would lose something, and returns the copy's name.
    fn keep_old_content(&self, record: &Record) -> io::Result<Option<PathBuf>> {
        let old = match fs::metadata(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            found => found?,
        };
        if !old.is_file() {
            return Err(ErrorKind::InvalidInput.into());
        }
        if old.permissions().readonly() {
            return Err(ErrorKind::PermissionDenied.into());
        }
        if old.len() == 0 || read_start(&self.path)? == sgf::write(record).as_bytes() {
            return Ok(None);
        }
        let mut names = (1_u64..).map(|number| with_suffix(&self.name, &format!(".{number}.bak")));
        let copy = names
            .find(|name| name.symlink_metadata().is_err())
            .expect("a folder cannot hold every name");
        fs::copy(&self.path, &copy)?;
        Ok(Some(copy))
    }

    fn refusal(&self, error: &io::Error) -> Stop {
        let (name, why) = (self.name.display(), explain(error, self.lang));
        Stop::Refused(phrase!(self.lang,
            tr: "{name} kaydedilemedi: {why}",
            en: "Cannot save {name}: {why}"))
    }
}

fn with_suffix(path: &Path, suffix: &str) -> PathBuf {
    let mut name = path.as_os_str().to_owned();
    name.push(suffix);
    name.into()
}

/// Ctrl-C ends the program at once, as always, except in the middle of a save.
struct CtrlC {
    acts_at_once: Arc<AtomicBool>,
    pressed: Arc<AtomicBool>,
}

impl CtrlC {
    fn watch() -> io::Result<CtrlC> {
        let acts_at_once = Arc::new(AtomicBool::new(true));
        let pressed = Arc::new(AtomicBool::new(false));
        signal_hook::flag::register(SIGINT, Arc::clone(&pressed))?;
        signal_hook::flag::register_conditional_default(SIGINT, Arc::clone(&acts_at_once))?;
        Ok(CtrlC {
            acts_at_once,
            pressed,
        })
    }

    fn waits_for(&self, work: impl FnOnce() -> Result<(), Stop>) -> Result<(), Stop> {
        self.acts_at_once.store(false, SeqCst);
        let result = work();
        self.acts_at_once.store(true, SeqCst);
        if self.pressed.load(SeqCst) {
            signal_hook::low_level::raise(SIGINT)?;
        }
        result
    }
}

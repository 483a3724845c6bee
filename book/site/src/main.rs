//! Builds the whole site in `book/book`: both editions of the book, and the boards in them.

mod boards;
mod edition;
#[path = "../../../src/bin/shared/file_url.rs"]
mod file_url;
mod pages;
mod topics;

use std::path::{Path, PathBuf};
use std::process::ExitCode;
use std::{env, fs};

use anyhow::{Context, Result};
use nimm::{Lang, phrase};
use walkdir::WalkDir;

use file_url::file_url;

const USAGE: &str = "\
Builds both editions of the book, with their boards, in book/book.

Usage: cargo book [FLAGS]

  --no-open    Only print the first page's address
  --no-boards  Leave out the boards";

struct Flags {
    opens: bool,
    wants_boards: bool,
}

fn main() -> ExitCode {
    let mut flags = Flags {
        opens: false,
        wants_boards: true,
    };
    for argument in env::args_os().skip(1) {
        match argument.to_str() {
            // `cargo book` gives this one, in `.cargo/config.toml`.
            Some("--open") => flags.opens = true,
            Some("--no-open") => flags.opens = false,
            Some("--no-boards") => flags.wants_boards = false,
            Some("--help" | "-h") => {
                println!("{USAGE}");
                return ExitCode::SUCCESS;
            }
            _ => {
                eprintln!("{USAGE}");
                return ExitCode::from(2);
            }
        }
    }
    match run(&flags, readers_lang()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error:#}");
            ExitCode::FAILURE
        }
    }
}

fn readers_lang() -> Lang {
    [env::var("NIMM_LANG").ok(), sys_locale::get_locale()]
        .into_iter()
        .find_map(|locale| Lang::of_locale(&locale?))
        .unwrap_or(Lang::En)
}

fn run(flags: &Flags, lang: Lang) -> Result<()> {
    let book = Path::new(env!("CARGO_MANIFEST_DIR")).parent();
    let book = book.context("the book's folder is missing")?;
    let with_boards = flags.wants_boards && boards::can_compile();
    println!("{}", lang.pick("Kitap derleniyor…", "Building the book…"));
    build(book, with_boards)?;

    let first_page = |lang| edition::folder(book, lang).join("index.html");
    println!("English: {}", file_url(&first_page(Lang::En)));
    println!("Türkçe: {}", file_url(&first_page(Lang::Tr)));
    if flags.opens && open::that_detached(first_page(lang)).is_err() {
        let advice = phrase!(lang,
            tr: "Bu adreslerden birini tarayıcınızda açın.",
            en: "Open one of these addresses in your browser.");
        println!("{advice}");
    }
    if flags.wants_boards && !with_boards {
        let command = format!("rustup target add {}", boards::TARGET);
        let advice = phrase!(lang,
            tr: "Kitapta şekiller var, ama üzerinde oynanan tahtalar yok. Onları eklemek için\nşu komutu, ardından yeniden `cargo book` komutunu çalıştırın:",
            en: "The book has its still figures, but no boards to play on. To add them,\nrun this command, and then `cargo book` again:");
        println!("\n{advice}\n\n    {command}");
    }
    Ok(())
}

fn build(book: &Path, with_boards: bool) -> Result<()> {
    // This comes first, so that if it fails, the last site is still there.
    let boards = with_boards.then(|| boards::script(book)).transpose()?;

    // The English edition empties the site's folder, and the Turkish one lies inside it.
    for lang in [Lang::En, Lang::Tr] {
        edition::build(book, lang)?;
        let script = edition::folder(book, lang).join("web/topics.js");
        fs::write(
            script,
            topics::script(&book.with_file_name("stages"), lang)?,
        )?;
    }
    let (site, turkish_site) = (
        edition::folder(book, Lang::En),
        edition::folder(book, Lang::Tr),
    );
    copy(&book.join("src/figures"), &turkish_site.join("figures"))?;
    copy(&book.join("web"), &site.join("web"))?;
    if let Some(script) = boards {
        fs::write(site.join("web/wasm.js"), script)?;
    }
    pages::finish(&site, with_boards)
}

/// Every file under a folder, by its path from that folder.
fn files(folder: &Path) -> Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in WalkDir::new(folder) {
        let path = entry?.into_path();
        if path.is_file() {
            found.push(path.strip_prefix(folder)?.to_path_buf());
        }
    }
    Ok(found)
}

fn copy(from: &Path, to: &Path) -> Result<()> {
    for file in files(from)? {
        let destination = to.join(&file);
        fs::create_dir_all(destination.parent().unwrap_or(to))?;
        fs::copy(from.join(file), destination)?;
    }
    Ok(())
}

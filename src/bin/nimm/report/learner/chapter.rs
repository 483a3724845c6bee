//! Where a step's chapter can be read. The book's source shows neither the code nor the games, so
//! this is a page of the built book.

#[path = "../../../shared/file_url.rs"]
mod file_url;

use std::env;
use std::path::{self, Path};

use nimm::{Lang, phrase};

use crate::course::Step;
use crate::submission::OUR_SOURCES;
use file_url::file_url;

/// The chapter's address, or how to get one.
pub fn line(step: &Step, lang: Lang) -> String {
    let page = format!("{}{}.html", lang.pick("tr/", ""), step.chapter);
    let site = env::var("NIMM_BOOK").ok().filter(|site| !site.is_empty());
    directions(&page, site.as_deref(), Path::new(OUR_SOURCES), lang)
}

fn directions(page: &str, site: Option<&str>, repository: &Path, lang: Lang) -> String {
    let built = |folder: &Path| {
        let file = path::absolute(folder.join(page)).ok()?;
        file.is_file().then(|| file_url(&file))
    };
    let address = match site {
        Some(url) if url.contains("://") => Some(format!("{}/{page}", top_of(url))),
        Some(folder) => built(Path::new(folder)),
        None => built(&repository.join("book/book")),
    };
    if let Some(address) = address {
        // It stands alone, so that the terminal shows it in one piece.
        address
    } else if site.is_none() && repository.join("book/book.toml").is_file() {
        let folder = repository.display();
        phrase!(lang,
            tr: "Kitap için şu klasörde `cargo book` çalıştırın: {folder}",
            en: "To get the book, run `cargo book` in {folder}")
    } else {
        phrase!(lang,
            tr: "Kitap için NIMM_BOOK değişkenine `cargo book` komutunun yazdığı adresi verin.",
            en: "To get the book, set NIMM_BOOK to the address that `cargo book` prints.")
    }
}

/// The site's address, also when that of either edition's first page is given.
fn top_of(url: &str) -> &str {
    let url = url.trim().trim_end_matches("index.html");
    url.trim_end_matches('/').trim_end_matches("/tr")
}

#[cfg(test)]
mod tests {
    use std::fs;

    use super::*;

    #[test]
    fn a_page_has_an_address_only_once_it_is_built() {
        let repository = tempfile::tempdir().unwrap();
        let repository = repository.path();
        let ask = |site| directions("a.html", site, repository, Lang::En);
        assert!(ask(None).contains("set NIMM_BOOK"));

        let site = repository.join("book/book");
        fs::create_dir_all(&site).unwrap();
        fs::write(repository.join("book/book.toml"), "").unwrap();
        assert!(ask(None).ends_with(&format!("`cargo book` in {}", repository.display())));

        fs::write(site.join("a.html"), "").unwrap();
        assert_eq!(ask(None), file_url(&site.join("a.html")));
        assert_eq!(ask(site.to_str()), ask(None));
        assert!(ask(Some("no such folder")).contains("set NIMM_BOOK"));
    }

    #[test]
    fn a_site_is_named_by_its_top_or_by_a_first_page() {
        for end in ["", "/", "/index.html", "/tr/", "/tr/index.html"] {
            let site = format!("https://example.org/nimm{end}");
            let address = directions("tr/a.html", Some(&site), Path::new(""), Lang::Tr);
            assert_eq!(address, "https://example.org/nimm/tr/a.html");
        }
    }
}

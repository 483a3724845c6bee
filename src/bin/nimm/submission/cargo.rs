//! Builds a Cargo project.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use nimm::phrase;
use serde::Deserialize;

use super::build::{self, Built, words};
use super::copy::Copier;
use super::language::tool;
use super::manifest::Manifest;
use super::scratch::Scratch;

pub fn project(folder: &Path, scratch: &Scratch) -> Result<Built> {
    let (lang, work) = (scratch.lang, scratch.work());
    Copier::new(lang).copy(folder, &work)?;
    let manifest = Manifest::read(folder, lang)?;
    if let Some(edition) = edition_if_rustc_is_enough(&manifest, &work) {
        return build::rust(Path::new("src/main.rs"), edition, scratch);
    }
    fs::write(work.join("Cargo.toml"), manifest.for_a_copy()?)?;

    let cache = scratch.config.build_cache.clone();
    let target = cache.unwrap_or_else(|| scratch.beside("target"));
    let mut cargo = words![tool(&["cargo"], lang)?, "build", "--quiet", "--color=never"];
    cargo.extend(words![
        "--target-dir",
        target,
        "--message-format=json-render-diagnostics"
    ]);
    let messages = match scratch.compile(&cargo)? {
        Ok(messages) => messages,
        Err(printed) => {
            let complaint = printed
                .lines()
                .filter(|line| !line.starts_with("{\"reason\""));
            let complaint = complaint.collect::<Vec<_>>().join("\n");
            // A crate that cannot be downloaded is a fault of this computer.
            if ["failed to download", "download of config.json failed"]
                .iter()
                .any(|sign| complaint.contains(sign))
            {
                bail!(complaint);
            }
            return Ok(Err(complaint));
        }
    };

    let mut programs = programs(&messages);
    if programs.len() > 1 {
        let default = manifest.package("default-run").or(manifest.package("name"));
        programs.retain(|program| program.file_stem().and_then(|stem| stem.to_str()) == default);
    }
    let name = folder.display();
    match &programs[..] {
        [program] => Ok(Ok(words![program])),
        _ => bail!(phrase!(lang,
            tr: "{name} projesinde hangi programın denetleneceği belli değil. Cargo.toml içinde `default-run` belirtin ya da derlenmiş programı denetleyin.",
            en: "It is not clear which program of {name} to check. Set `default-run` in its Cargo.toml, or check the built program.")),
    }
}

/// A project as `cargo new` makes it needs only rustc, which answers a learner sooner.
fn edition_if_rustc_is_enough<'a>(manifest: &'a Manifest, work: &Path) -> Option<&'a str> {
    let main = fs::read_to_string(work.join("src/main.rs")).ok()?;
    let needs_cargo = manifest.has_more_than_a_package()
        || main.contains("CARGO_")
        || work.join("build.rs").exists()
        || work.join("src/lib.rs").exists();
    manifest.package("edition").filter(|_| !needs_cargo)
}

/// One line of what Cargo prints with `--message-format=json`.
#[derive(Deserialize)]
struct Message {
    executable: Option<PathBuf>,
}

fn programs(messages: &str) -> Vec<PathBuf> {
    let parsed = messages.lines().flat_map(serde_json::from_str::<Message>);
    parsed.filter_map(|message| message.executable).collect()
}

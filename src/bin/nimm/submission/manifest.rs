//! A project's `Cargo.toml`.

use std::path::{self, Path, PathBuf};

use anyhow::Result;
use nimm::Lang;
use toml::{Table, Value};

use crate::files;

/// Where this tool was built from. `cargo install --git` keeps that folder, but it may be gone by now.
pub const OUR_SOURCES: &str = env!("CARGO_MANIFEST_DIR");
const CRATES: [&str; 2] = ["dependencies", "dev-dependencies"];

#[derive(Clone)]
pub struct Manifest {
    folder: PathBuf,
    text: String,
    /// Empty if the text is no TOML. Cargo then explains the fault better than we could.
    table: Table,
}

impl Manifest {
    pub fn read(folder: &Path, lang: Lang) -> Result<Manifest> {
        let text = files::read_text(&folder.join("Cargo.toml"), lang)?;
        Ok(Manifest {
            folder: path::absolute(folder)?,
            table: text.parse().unwrap_or_default(),
            text,
        })
    }

    /// A string in `[package]`.
    pub fn package(&self, key: &str) -> Option<&str> {
        self.table.get("package")?.get(key)?.as_str()
    }

    /// The name by which code finds the project's library.
    pub fn library(&self) -> Option<String> {
        let given = self.table.get("lib").and_then(|lib| lib.get("name"));
        let name = given.and_then(Value::as_str).or(self.package("name"))?;
        Some(name.replace('-', "_"))
    }

    /// The name of the program in `src/main.rs`, unless the manifest may mean another one.
    pub fn main_binary(&self) -> Option<&str> {
        let name = self.package("name")?;
        let is_plain = !self.table.contains_key("bin")
            && self.package("default-run").is_none_or(|run| run == name);
        is_plain.then_some(name)
    }

    /// The text with `default-run` added, if plain `cargo run` would need it beside a second program.
    pub fn with_default_run(&self) -> Option<String> {
        let name = self.main_binary()?;
        let mut lines: Vec<&str> = self.text.lines().collect();
        let header = lines
            .iter()
            .position(|line| line.starts_with("[package]"))?;
        let setting = format!("default-run = {}", Value::from(name));
        lines.insert(header + 1, &setting);
        (self.package("default-run").is_none()).then(|| lines.join("\n") + "\n")
    }

    pub fn depends_on(&self, name: &str) -> bool {
        (self.table.get("dependencies")).is_some_and(|crates| crates.get(name).is_some())
    }

    /// Whether anything stands outside `[package]`. An empty `[dependencies]` does not count.
    pub fn has_more_than_a_package(&self) -> bool {
        let is_empty = |value: &Value| value.as_table().is_some_and(Table::is_empty);
        let mut sections = self.table.iter();
        sections.any(|(name, value)| name != "package" && !is_empty(value))
    }

    /// The programs that `[[bin]]` lists: each one's name, and its file.
    pub fn listed_binaries(&self) -> impl Iterator<Item = (&str, &str)> {
        let listed = self.table.get("bin").and_then(Value::as_array);
        let named = listed.into_iter().flatten();
        named.filter_map(|bin| Some((bin.get("name")?.as_str()?, bin.get("path")?.as_str()?)))
    }

    /// The crates whose paths lead nowhere.
    pub fn lost_crates(&self) -> Vec<&str> {
        let sections = CRATES
            .iter()
            .filter_map(|name| self.table.get(*name)?.as_table());
        let lost = sections
            .flatten()
            .filter(|(_, source)| self.is_lost(source));
        lost.map(|(name, _)| name.as_str()).collect()
    }

    pub fn without_crates(&self, names: &[&str]) -> Manifest {
        let mut manifest = self.clone();
        for section in CRATES {
            if let Some(Value::Table(crates)) = manifest.table.get_mut(section) {
                crates.retain(|name, _| !names.contains(&name));
            }
        }
        manifest
    }

    /// The manifest with our own sources in the place of a `nimm` whose path leads nowhere.
    pub fn with_our_library(mut self) -> Manifest {
        let is_lost = self.lost_crates().contains(&"nimm");
        let crates = self.table.get_mut("dependencies").filter(|_| is_lost);
        if let Some(path) = crates.and_then(|crates| crates.get_mut("nimm")?.get_mut("path")) {
            *path = OUR_SOURCES.into();
        }
        self
    }

    fn is_lost(&self, source: &Value) -> bool {
        let path = source.get("path").and_then(Value::as_str);
        path.is_some_and(|path| !self.folder.join(path).join("Cargo.toml").is_file())
    }

    /// What a member takes from the workspace above it, with paths that hold from any folder.
    fn inherited(&self) -> Option<Value> {
        let root = |folder| Manifest::read(folder, Lang::En).ok();
        let mut above = self.folder.ancestors().skip(1).filter_map(root);
        let root = above.find(|it| it.table.contains_key("workspace"))?;
        let mut shared = root.table["workspace"].as_table()?.clone();
        shared.retain(|key, _| ["package", "dependencies", "lints"].contains(&key));
        let crates = shared.get_mut("dependencies").and_then(Value::as_table_mut);
        for (_, source) in crates.into_iter().flatten() {
            if let Some(Value::String(path)) = source.get_mut("path") {
                *path = root.folder.join(&path).display().to_string();
            }
        }
        Some(shared.into())
    }

    /// The text for a copy of the project, which still finds a path such as `../nimm`, and what
    /// it inherits from a workspace.
    pub fn for_a_copy(&self) -> Result<String> {
        let mut table = self.table.clone();
        for (_, value) in &mut table {
            self.make_outside_paths_absolute(value);
        }
        if self.text.contains("workspace") && !table.contains_key("workspace") {
            if let Some(Value::Table(package)) = table.get_mut("package") {
                package.remove("workspace");
            }
            table.extend(self.inherited().map(|it| ("workspace".into(), it)));
        }
        // Where we can, we keep the student's own text, to which Cargo's errors will point.
        let mut text = if table == self.text.parse().unwrap_or_default() {
            self.text.clone()
        } else {
            toml::to_string(&table)?
        };
        // Otherwise a workspace in a folder above the copy would refuse it.
        if !table.is_empty() && !table.contains_key("workspace") {
            text += "\n[workspace]\n";
        }
        Ok(text)
    }

    /// The text for another project, which asks for the same Rust and the same crates as this one.
    pub fn with_only_its_needs(&self) -> Result<String> {
        let mut package = toml::toml! { name = "known-good" };
        for key in ["edition", "rust-version"] {
            package.extend(self.package(key).map(|value| (key.into(), value.into())));
        }
        let mut table = Table::from_iter([("package".into(), package.into())]);
        // With this, it is built by Cargo and not by rustc alone.
        table.insert("workspace".into(), toml::toml! { resolver = "2" }.into());
        for section in CRATES {
            let mut crates = self
                .table
                .get(section)
                .and_then(Value::as_table)
                .cloned()
                .unwrap_or_default();
            // A crate at a path is the student's own code, and a workspace's may be.
            crates.retain(|_, source| source.get("path").or(source.get("workspace")).is_none());
            table.insert(section.into(), crates.into());
        }
        Ok(toml::to_string(&table)?)
    }

    fn make_outside_paths_absolute(&self, value: &mut Value) {
        match value {
            Value::String(path) if path.starts_with("..") => {
                *path = self.folder.join(&path).display().to_string();
            }
            Value::Array(values) => {
                for value in values {
                    self.make_outside_paths_absolute(value);
                }
            }
            Value::Table(table) => {
                for (_, value) in table {
                    self.make_outside_paths_absolute(value);
                }
            }
            _ => {}
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn manifest(text: &str) -> (Manifest, tempfile::TempDir) {
        let folder = tempfile::tempdir().unwrap();
        std::fs::write(folder.path().join("Cargo.toml"), text).unwrap();
        (Manifest::read(folder.path(), Lang::En).unwrap(), folder)
    }

    #[test]
    fn a_path_that_leads_outside_is_found_in_any_spelling() {
        for dependency in [
            "[dependencies]\nnimm = { path = \"../nimm\" }",
            "[dependencies.nimm]\npath = '../nimm'",
        ] {
            let (manifest, folder) = manifest(dependency);
            assert!(manifest.has_more_than_a_package());
            let copy: Table = manifest.for_a_copy().unwrap().parse().unwrap();
            let path = copy["dependencies"]["nimm"]["path"].as_str().unwrap();
            assert_eq!(Path::new(path), folder.path().join("../nimm"));
        }
    }

    #[test]
    fn only_the_package_gives_the_name_and_other_text_is_kept() {
        let text = "# mine\n[[bin]]\nname = \"other\"\n[package] # the game\nname = 'game'\n";
        let (manifest, _folder) = manifest(text);
        assert_eq!(manifest.package("name"), Some("game"));
        assert_eq!(
            manifest.for_a_copy().unwrap(),
            text.to_string() + "\n[workspace]\n"
        );
    }
}

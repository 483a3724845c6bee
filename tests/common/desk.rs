//! A folder in which a test lays out a class, grades it and reads the reports.

use std::collections::{BTreeMap, HashMap};
use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use assert_cmd::Command;
use assert_cmd::assert::Assert;
use flate2::read::DeflateDecoder;
use rawzip::path::EntryPath;
use rawzip::{ZipArchive, ZipArchiveWriter};
use tempfile::TempDir;

use crate::common;

pub const FILE: u32 = 0o100644;
pub const LINK: u32 = 0o120777;

/// A row of the CSV, by column.
pub type Row = HashMap<String, String>;

pub struct Desk(TempDir);

impl Desk {
    pub fn new() -> Desk {
        Desk(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        common::write_file(&self.path(name), contents);
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// `nimm` with these words, which hold no spaces.
    pub fn nimm(&self, words: &str) -> Command {
        let mut command = common::program("nimm");
        command.current_dir(self.0.path()).args(words.split(' '));
        command
    }

    /// Grades at stage 4, into `grades.csv`.
    pub fn grade(&self, words: &str) -> Assert {
        let words = format!("grade --stage 4 --csv grades.csv {words}");
        self.nimm(&words).assert()
    }

    pub fn rows(&self, file: &str) -> Vec<Row> {
        let mut reader = csv::Reader::from_path(self.path(file)).unwrap();
        reader.deserialize().map(Result::unwrap).collect()
    }

    /// The text of each file in a zip that `nimm` wrote, by its name.
    pub fn unzip(&self, file: &str) -> BTreeMap<String, String> {
        let zip = ZipArchive::from_slice(fs::read(self.path(file)).unwrap()).unwrap();
        let mut files = BTreeMap::new();
        for record in zip.entries().map(Result::unwrap) {
            let entry = zip.get_entry(record.wayfinder()).unwrap();
            let text = io::read_to_string(DeflateDecoder::new(entry.data())).unwrap();
            let name = String::from_utf8(record.file_path().as_bytes().into()).unwrap();
            files.insert(name, text);
        }
        files
    }

    /// These columns of `grades.csv`, joined by `|`.
    pub fn columns(&self, names: &str) -> Vec<String> {
        let join = |row: &Row| {
            let cells: Vec<&str> = names.split(' ').map(|name| row[name].as_str()).collect();
            cells.join("|")
        };
        self.rows("grades.csv").iter().map(join).collect()
    }
}

/// One of the programs in `tests/class/`.
pub fn program(name: &str) -> String {
    common::crate_file(&format!("tests/class/{name}"))
}

/// The handout's game as a student would paste it. It passes, and needs nothing to be run.
pub fn pasted() -> String {
    let snapshot = common::crate_file("tests/snapshots/stage4/sample.en.snap");
    snapshot.split_inclusive('\n').skip(5).collect()
}

/// The same game with the wrong winner, which earns three stages of four.
pub fn wrong_winner() -> String {
    let right = pasted();
    let (game, ending) = right.rsplit_once("Player").unwrap();
    let other = if ending.contains('1') { 2 } else { 1 };
    format!("{game}Player {other} wins!\n")
}

pub fn zip(files: &[(impl AsRef<[u8]>, impl AsRef<[u8]>)]) -> Vec<u8> {
    zip_as(FILE, files)
}

/// A zip whose names are these very bytes, and whose entries are not compressed.
pub fn zip_as(mode: u32, files: &[(impl AsRef<[u8]>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut zip = ZipArchiveWriter::new(Vec::new());
    for (name, contents) in files {
        let file = zip.new_file(EntryPath::verbatim(name.as_ref()));
        let (mut entry, config) = file.unix_permissions(mode).start().unwrap();
        let mut writer = config.wrap(&mut entry);
        writer.write_all(contents.as_ref()).unwrap();
        let (_, descriptor) = writer.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    zip.finish().unwrap()
}

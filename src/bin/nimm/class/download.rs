//! A folder or a zip, seen as one list of entries.

use std::ffi::OsStr;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use nimm::Lang;
use tempfile::NamedTempFile;
use walkdir::{DirEntry, WalkDir};

use super::archive::{Archive, Member};
use super::naming::is_clutter;
use super::paths::clean_name;
use super::quota::{CLASS_LIMIT, Quota};
use crate::{files, interrupt, text};

/// A file or a folder. Its path has `/` between its parts, and never leads upward.
pub struct Entry {
    pub path: String,
    pub content: Content,
}

pub enum Content {
    Folder,
    File(PathBuf),
    Zipped(Member),
    /// A link or a device, which is never opened.
    Special,
    Unreadable(io::Error),
}

pub struct Download {
    archive: Option<Archive>,
}

impl Download {
    /// Lists a folder, without the files in `ignored` and their copies. They are given in full.
    pub fn folder(path: &Path, ignored: &[PathBuf], lang: Lang) -> Result<(Download, Vec<Entry>)> {
        let unreadable = || files::cannot_read(path, lang);
        let root = path.canonicalize().with_context(unreadable)?;
        let is_wanted = |entry: &DirEntry| {
            !is_clutter(&name_of(entry.file_name()))
                && !ignored
                    .iter()
                    .any(|path| files::is_it_or_its_copy(entry.path(), path))
        };
        let (mut entries, mut quota) = (Vec::<Entry>::new(), CLASS_LIMIT);
        let walk = WalkDir::new(&root).min_depth(1).into_iter();
        for found in walk.filter_entry(is_wanted) {
            interrupt::check()?;
            quota.spend(0, lang).with_context(unreadable)?;
            let entry = match found {
                Ok(entry) => Entry {
                    path: path_inside(&root, entry.path()),
                    content: content_of(entry),
                },
                Err(error) => {
                    let path = path_inside(&root, error.path().unwrap_or(&root));
                    let error = error.into_io_error().with_context(unreadable)?;
                    if path.is_empty() {
                        return Err(error).with_context(unreadable);
                    }
                    // A folder is listed first, and only then found to be unreadable.
                    entries.pop_if(|last| last.path == path);
                    let content = Content::Unreadable(error);
                    Entry { path, content }
                }
            };
            entries.push(entry);
        }
        Ok((Download { archive: None }, entries))
    }

    pub fn zip(file: File, limit: Quota, lang: Lang) -> Result<(Download, Vec<Entry>)> {
        let archive = Archive::open(file, lang)?;
        let entry = |(path, member): (String, Option<Member>)| Entry {
            path,
            content: member.map_or(Content::Folder, Content::Zipped),
        };
        let entries = archive.list(limit, lang)?.into_iter().map(entry).collect();
        let archive = Some(archive);
        Ok((Download { archive }, entries))
    }

    /// The text of a small file. It is empty if the file cannot be read.
    pub fn text(&self, content: &Content, lang: Lang) -> String {
        let read = || {
            let mut copy = NamedTempFile::new()?;
            self.copy(content, copy.as_file_mut(), &mut Quota::new(1, 1), lang)?;
            files::read_text(copy.path(), lang)
        };
        read().unwrap_or_default()
    }

    /// Copies a file's bytes, if the quota has room for them.
    pub fn copy(
        &self,
        content: &Content,
        to: &mut File,
        quota: &mut Quota,
        lang: Lang,
    ) -> Result<()> {
        match (content, &self.archive) {
            (Content::File(path), _) => {
                let file = File::open(path)?;
                let size = file.metadata()?.len();
                quota.spend(size, lang)?;
                io::copy(&mut file.take(size), to)?;
            }
            (Content::Zipped(member), Some(archive)) => {
                quota.spend(member.size(), lang)?;
                archive.extract(member, to, lang)?;
            }
            (Content::Unreadable(error), _) => bail!("{error}"),
            _ => {}
        }
        Ok(())
    }
}

fn name_of(part: &OsStr) -> String {
    clean_name(&text::decode(part.as_encoded_bytes()))
}

fn path_inside(root: &Path, place: &Path) -> String {
    let parts = place.strip_prefix(root).unwrap_or(place).iter();
    parts.map(name_of).collect::<Vec<_>>().join("/")
}

fn content_of(entry: DirEntry) -> Content {
    if entry.file_type().is_file() {
        Content::File(entry.into_path())
    } else if entry.file_type().is_dir() {
        Content::Folder
    } else {
        Content::Special
    }
}

//! Keeps what somebody has typed into a CSV of ours from being lost.
//!
//! Beside `grades.csv` lies `.grades.csv.crc32`, with the checksum of what we last wrote there.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};
use nimm::Lang;

use crate::files;

/// Writes the file. If the one before it was not ours alone, returns the name of its copy.
pub fn replace(path: &Path, contents: &[u8], lang: Lang) -> Result<Option<PathBuf>> {
    let record = path.with_file_name(format!(
        ".{}.crc32",
        path.file_name().unwrap_or_default().display()
    ));
    let checksum = |bytes: &[u8]| format!("{:08x}\n", rawzip::crc32(bytes));
    let mut copy = None;
    if path.is_file() {
        let earlier = fs::read(path).with_context(|| files::cannot_read(path, lang))?;
        let is_ours = fs::read_to_string(&record).is_ok_and(|it| it == checksum(&earlier));
        if !is_ours && !earlier.is_empty() && earlier != contents {
            copy = Some(files::keep_a_copy(path, lang)?);
        }
    }
    files::write_whole(path, contents, lang)?;
    if path.symlink_metadata().is_ok_and(|it| it.is_file()) {
        // Without the record, the next run only makes a copy that is not needed.
        let _ = fs::write(record, checksum(contents));
    }
    Ok(copy)
}

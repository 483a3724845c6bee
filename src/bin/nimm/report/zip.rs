//! Writes a zip in memory.

use std::io::Write;

use anyhow::Result;
use flate2::Compression;
use flate2::write::DeflateEncoder;
use rawzip::{CompressionMethod, ZipArchiveWriter};

pub struct Zip(ZipArchiveWriter<Vec<u8>>);

impl Zip {
    pub fn new() -> Zip {
        Zip(ZipArchiveWriter::new(Vec::new()))
    }

    pub fn finish(self) -> Result<Vec<u8>> {
        Ok(self.0.finish()?)
    }

    /// Adds a file, which is executable if it starts as a script does.
    pub fn add(&mut self, name: &str, contents: &[u8]) -> Result<()> {
        let is_script = contents.starts_with(b"#!/");
        let (mut entry, config) = (self.0.new_file(name))
            .compression_method(CompressionMethod::DEFLATE)
            .unix_permissions(if is_script { 0o100755 } else { 0o100644 })
            .start()?;
        let mut writer = config.wrap(DeflateEncoder::new(&mut entry, Compression::default()));
        writer.write_all(contents)?;
        let (encoder, descriptor) = writer.finish()?;
        encoder.finish()?;
        entry.finish(descriptor)?;
        Ok(())
    }
}

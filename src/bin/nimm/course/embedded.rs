//! The course's files, which `src/build.rs` builds into the tool.

/// Each file's path from the top of the crate, and its text.
static FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/course_files.rs"));

pub fn paths() -> impl Iterator<Item = &'static str> {
    FILES.iter().map(|(path, _)| *path)
}

pub fn find(path: &str) -> Option<&'static str> {
    let found = FILES.iter().find(|(known, _)| *known == path);
    found.map(|(_, text)| *text)
}

/// A file that the course cannot do without. The test that walks every step reads each of them.
pub fn read(path: &str) -> &'static str {
    find(path).unwrap_or_else(|| panic!("the course has no file {path}"))
}

pub fn parse<T: serde::de::DeserializeOwned>(path: &str) -> T {
    toml::from_str(read(path)).unwrap_or_else(|error| panic!("{path} is faulty: {error}"))
}

//! What Python, Rust, Java, C++ and Node print when a program dies.

/// No game prints these by itself.
const SURE_SIGNS: [&str; 3] = ["Traceback", "panicked at", "Exception in thread"];
/// These mean a crash only in the last words of a program that has stopped.
const LIKELY_SIGNS: [&str; 4] = ["terminate called", "Error: ", "  File \"", ".js:"];
/// Python and Node find these only when they are asked to run the program.
const SYNTAX_SIGNS: [&str; 3] = ["SyntaxError", "IndentationError", "TabError"];
/// What Cargo and Python print when they cannot use the files as they are laid out.
const PACKAGING_SIGNS: [&str; 2] = ["error inheriting `", "attempted relative import"];
/// What a linker, javac and rustc print about a name that another file may have, or has too.
const OTHER_FILE_SIGNS: [&str; 8] = [
    "undefined reference to",
    "multiple definition of",
    "Undefined symbols",
    "symbol:   class",
    "symbol:   variable",
    "duplicate class",
    "[E0432]",
    "unlinked crate",
];
const LOST_FILE_SIGNS: [&str; 4] = [
    "can't find bin",
    "failed to parse manifest",
    "no bin target",
    "error: couldn't read",
];
/// What Cargo, gcc, clang, javac, Python and Node print around the name of a missing library.
const LIBRARY_SIGNS: [(&str, &str); 10] = [
    ("failed to get `", "` as a dependency"),
    ("failed to load manifest for dependency `", "`"),
    ("no matching package named `", "`"),
    ("failed to download `", "`"),
    ("fatal error: ", ": No such file"),
    ("fatal error: '", "' file not found"),
    ("error: package ", " does not exist"),
    ("No module named '", "'"),
    ("Cannot find module '", "'"),
    ("Cannot find package '", "'"),
];

/// Where the first sure sign of a crash stands in any text.
pub fn find_sure(printed: &str) -> Option<usize> {
    find(&SURE_SIGNS, printed)
}

/// Where the first sign of a crash stands in the last words of a program that has stopped.
pub fn find_likely(last_words: &str) -> Option<usize> {
    find(&[&SURE_SIGNS[..], &LIKELY_SIGNS].concat(), last_words)
}

pub fn is_syntax_error(report: &str) -> bool {
    find(&SYNTAX_SIGNS, report).is_some()
}

pub fn is_about_packaging(report: &str) -> bool {
    find(&PACKAGING_SIGNS, report).is_some()
}

pub fn may_miss_a_file(report: &str) -> bool {
    find(&OTHER_FILE_SIGNS, report).is_some()
}

/// Whether Cargo or rustc was sent to a file that is not there.
pub fn names_a_lost_file(report: &str) -> bool {
    find(&LOST_FILE_SIGNS, report).is_some()
}

fn find(signs: &[&str], text: &str) -> Option<usize> {
    signs.iter().filter_map(|sign| text.find(sign)).min()
}

/// The header, package or module that a compiler or a starting program could not find.
pub fn missing_library(report: &str) -> Option<&str> {
    let between = |(before, after): &(&str, &str)| {
        let mut rests = report.lines().filter_map(|line| line.split_once(before));
        rests.find_map(|(_, rest)| Some(rest.split_once(after)?.0))
    };
    let only_in_visual_studio = ["scanf_s", "gets_s", "strcpy_s"];
    let is_missed = |name: &&str| report.contains(&format!("undefined reference to `{name}"));
    (LIBRARY_SIGNS.iter().find_map(between)).or(only_in_visual_studio.into_iter().find(is_missed))
}

/// The module or the crate that rustc missed, when a Rust file came without its project.
pub fn missing_rust<'a>(report: &'a str) -> Option<&'a str> {
    let quoted = |text: &'a str, before| Some(text.split_once(before)?.1.split_once('`')?.0);
    // Outside a `use`, an unknown name such as `io` more likely lacks its `use` than its crate.
    let missing_crate = |error: &'a str| {
        let is_sure = |name: &&str| error.contains("[E0432]") || ["nimm", "rand"].contains(name);
        quoted(error, "unlinked crate `").filter(is_sure)
    };
    let module = quoted(report, "file not found for module `");
    let import = quoted(report, "unresolved import `crate").and_then(|it| it.strip_prefix("::"));
    let module = module.or(import);
    module.or(report.split("\n\n").find_map(missing_crate))
}

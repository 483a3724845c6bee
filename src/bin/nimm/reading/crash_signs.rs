//! What Python, Rust, Java, C++ and Node print when a program dies.

/// No game prints these by itself.
const SURE_SIGNS: [&str; 3] = ["Traceback", "panicked at", "Exception in thread"];
/// These mean a crash only in the last words of a program that has stopped.
const LIKELY_SIGNS: [&str; 4] = ["terminate called", "Error: ", "  File \"", ".js:"];
/// Python and Node find these only when they are asked to run the program.
const SYNTAX_SIGNS: [&str; 3] = ["SyntaxError", "IndentationError", "TabError"];
/// What gcc, clang, javac, Python and Node print before and after the name of a missing library.
const LIBRARY_SIGNS: [(&str, &str); 6] = [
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

fn find(signs: &[&str], text: &str) -> Option<usize> {
    signs.iter().filter_map(|sign| text.find(sign)).min()
}

/// The header, package or module that a compiler or a starting program could not find.
pub fn missing_library(report: &str) -> Option<&str> {
    let between = |(before, after): &(&str, &str)| {
        let mut rests = report.lines().filter_map(|line| line.split_once(before));
        rests.find_map(|(_, rest)| Some(rest.split_once(after)?.0))
    };
    LIBRARY_SIGNS.iter().find_map(between)
}

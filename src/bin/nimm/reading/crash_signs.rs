//! What Python, Rust, Java, C++ and Node print when a program dies.

/// No game prints these by itself.
const SURE_SIGNS: [&str; 3] = ["Traceback", "panicked at", "Exception in thread"];
/// These mean a crash only in the last words of a program that has stopped.
const LIKELY_SIGNS: [&str; 4] = ["terminate called", "Error: ", "  File \"", ".js:"];
/// Python and Node find these only when they are asked to run the program.
const SYNTAX_SIGNS: [&str; 3] = ["SyntaxError", "IndentationError", "TabError"];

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

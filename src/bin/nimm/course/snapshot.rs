//! The snapshots that `cargo test` holds our stages to, built into the tool.

use nimm::Lang;

use super::embedded;
use crate::transcript::{Ending, Transcript};

/// One game, by a name such as `stage4/sample`.
///
/// The header lists what was typed, and each of those lines follows a prompt in the body.
pub fn transcript(name: &str, lang: Lang) -> Transcript {
    let file = embedded::read(&format!("tests/snapshots/{name}.{}.snap", lang.code()));
    let file = file.replace("\r\n", "\n");
    let (header, mut body) = file.split_once("\n---\n").expect("insta writes a header");
    let keys = header
        .lines()
        .find_map(|line| line.strip_prefix("description: \"typed: "))
        .expect("tests/common writes a description");

    let (mut printed, mut typed) = (Vec::new(), Vec::new());
    for line in keys.trim_end_matches('"').split_terminator('⏎') {
        let places = ["? ", ": "].map(|mark| body.find(&format!("{mark}{line}\n")));
        let place = places.into_iter().flatten().min();
        let prompt_end = place.expect("each typed line follows a prompt") + 2;
        printed.push(body[..prompt_end].to_string());
        typed.push(line.to_string());
        body = &body[prompt_end + line.len() + 1..];
    }
    printed.push(body.to_string());
    Transcript {
        printed,
        typed,
        ending: Ending::Finished,
    }
}

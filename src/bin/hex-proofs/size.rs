//! The error for a `--size` that is out of range. Each subcommand has its own range.

use std::ops::RangeInclusive;

use nimm::console::Stop;
use nimm::{Lang, phrase};

pub fn bad_size(lang: Lang, allowed: RangeInclusive<usize>) -> Stop {
    let (least, most) = allowed.into_inner();
    Stop::Refused(phrase!(lang,
        tr: "Burada --size en az {least}, en çok {most} olabilir.",
        en: "Here --size must be from {least} to {most}."))
}

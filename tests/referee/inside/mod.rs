//! Tests that give the referee games without running a program, and so need the tool's insides.

mod case;
mod coverage;
mod endings;
mod slips;
mod stored;

use std::collections::BTreeSet;

use clap::Parser;
use nimm::Lang;

use crate::check::{Checker, Outcome, Settings, Verdict};
use crate::commands::options::Options;
use crate::referee::Finding;
use crate::submission::Playable;

fn settings(flags: &[&str]) -> Settings {
    #[derive(Parser)]
    struct Flags {
        #[command(flatten)]
        options: Options,
    }
    Flags::parse_from([&["nimm"], flags].concat())
        .options
        .settings()
}

fn check(program: impl Playable + 'static, settings: &Settings) -> Outcome {
    let mut checker = Checker::of(Box::new(program), settings);
    match settings.stage {
        Some(stage) => checker.check(stage).unwrap(),
        None => checker.find_stage().unwrap().outcome,
    }
}

/// The level of a program that passes, or else the mistakes named, as in `crash,no-winner`.
fn judgement(outcome: &Outcome) -> String {
    if outcome.verdict() == Verdict::Pass {
        return outcome.level().to_string();
    }
    Vec::from_iter(outcome.failures().iter().map(|(_, it)| it.id())).join(",")
}

/// `mistakes.txt` is the promise, and another test shows each id in it with a case.
#[test]
fn the_mistakes_keep_their_ids() {
    let ids: BTreeSet<&str> = Finding::IDS.iter().copied().collect();
    assert_eq!(ids, include_str!("../mistakes.txt").lines().collect());
}

#[test]
fn advice_claims_nothing_about_the_loop_that_skips_zero() {
    let finding = Finding::OverdrawNeverEnds {
        taken: 2,
        stones: 1,
    };
    for lang in Lang::BOTH {
        assert!(!finding.explain(lang).contains("!="));
    }
}

//! Checks a step that tests judge.

use anyhow::Result;
use nimm::{Lang, phrase};

use super::source::Project;
use crate::course::Step;
use crate::referee::{CodeFinding, Finding, ScenarioResult, TestRun};
use crate::submission::{Plan, Program, RunConfig, Target, diagnostics};
use crate::text;

/// Each test's result, and the compiler's warnings.
pub fn check(
    step: &'static Step,
    project: &Project,
    config: &RunConfig,
    lang: Lang,
) -> Result<(Vec<ScenarioResult>, Vec<String>)> {
    let Some(code) = project.read(&step.file, lang)? else {
        let finding = CodeFinding::MissingFile { file: &step.file };
        return Ok((vec![ScenarioResult::of_source(finding, "")], Vec::new()));
    };
    let program = match project.build(step, plan(step, project, lang)?, config, lang)? {
        Ok(program) => program,
        Err(complaint) => {
            let failure = build_failure(step, &code, &complaint, lang);
            return Ok((vec![failure], Vec::new()));
        }
    };
    let results = if step.faulty.is_some() {
        run_their_tests(step, &program)?
    } else {
        run_our_tests(step, &program)?
    };
    let mut warnings = program.warnings;
    warnings.retain(|warning| diagnostics::points_at(warning, &step.file));
    Ok((results, warnings))
}

/// The check brings its own tests, so a change to those in the project gains nothing.
fn plan(step: &Step, project: &Project, lang: Lang) -> Result<Plan> {
    let mut files = step.test_files(lang);
    if let Some(file) = &step.faulty {
        // The learner may have added functions to that file, and may test those too.
        let theirs = project.read(file, lang)?.unwrap_or_default();
        let ours = step.faulty_code();
        let both = format!("mod theirs {{ {theirs}\n}}\npub use theirs::*;\n{ours}");
        files.push((file.clone(), both));
    }
    Ok(Plan {
        target: Target::Tests(step.tests_file()),
        files,
        home: None,
    })
}

/// An error in our own tests means that the learner's code is not what they were written for.
fn build_failure(step: &Step, code: &str, complaint: &str, lang: Lang) -> ScenarioResult {
    let is_ours = |error: &&str| {
        let files = step.test_files(lang);
        (files.iter()).any(|(file, _)| diagnostics::points_at(error, file))
    };
    let Some(error) = diagnostics::first_error(complaint).filter(is_ours) else {
        return ScenarioResult::of_build(complaint, None);
    };
    let without_spaces = |text: &str| text.replace(char::is_whitespace, "");
    let lines = code.lines().filter(|line| !line.trim().starts_with("//"));
    let code: String = lines.map(without_spaces).collect();
    let missing = (step.declarations()).filter(|line| !code.contains(&without_spaces(line)));
    let missing: String = missing.map(|line| format!("    {line}\n")).collect();

    let error = text::plain(error);
    let evidence = if missing.is_empty() {
        error.clone()
    } else {
        phrase!(lang,
            tr: "Bizimkinde olup sizinkinde olmayanlar:\n{missing}\n{error}",
            en: "Ours has this, and yours does not:\n{missing}\n{error}")
    };
    ScenarioResult::of_source(CodeFinding::ChangedSignature { error }, &evidence)
}

/// Each test runs alone, so that a crash in one hides no other. One that must be stopped is the last.
fn run_our_tests(step: &'static Step, program: &Program) -> Result<Vec<ScenarioResult>> {
    let mut results = Vec::new();
    for mistake in &step.mistakes {
        let run = run(program, &["--exact", &mistake.test])?;
        results.push(result(&mistake.test, run.judge_code(mistake)));
        if run.ending.hit_a_limit() {
            break;
        }
    }
    Ok(results)
}

/// The learner's tests must pass on the right code, and fail on each fault.
fn run_their_tests(step: &'static Step, program: &Program) -> Result<Vec<ScenarioResult>> {
    let on_right_code = run(program, &[])?;
    let found = on_right_code.judge_tests();
    let is_sound = found.is_none();
    let name = on_right_code.first_failure().unwrap_or("right_code");
    let mut results = vec![result(name, found)];
    for mistake in step.mistakes.iter().filter(|_| is_sound) {
        // No test has this name, so none is skipped. `faulty.rs` finds it among the arguments.
        let is_missed = run(program, &["--skip", &mistake.test])?.passed();
        let found = is_missed.then(|| (CodeFinding::Typical(mistake), String::new()));
        results.push(result(&mistake.test, found));
    }
    Ok(results)
}

fn run(program: &Program, arguments: &[&str]) -> Result<TestRun> {
    let (printed, ending) = program.run_to_end(arguments)?;
    let printed = text::plain(&printed);
    Ok(TestRun { printed, ending })
}

fn result(test: &str, found: Option<(CodeFinding, String)>) -> ScenarioResult {
    let (finding, case) = found.unzip();
    ScenarioResult::of_test(test, finding.map(Finding::Code), &case.unwrap_or_default())
}

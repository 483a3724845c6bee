//! `nimm gradescope`.

use std::path::{Path, PathBuf};

use anyhow::Result;
use nimm::console::LangOption;
use nimm::{Lang, phrase};

use super::options::{Options, points};
use crate::check::score::Points;
use crate::files;
use crate::referee::Level;
use crate::report::{self, autograder};
use crate::submission::OUR_SOURCES;

#[derive(Debug, clap::Args)]
pub struct Gradescope {
    /// The zip to write
    #[arg(long, value_name = "FILE", default_value = "autograder.zip")]
    out: PathBuf,
    /// The score of a pass
    #[arg(long, value_name = "N", default_value_t, value_parser = points)]
    points: Points,
    /// The folder of nimm's own sources [default: the one that it was built from]
    #[arg(long, value_name = "DIR")]
    source: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

impl Gradescope {
    pub fn run(self, language: LangOption) -> Result<()> {
        let lang = language.choose();
        let mut settings = self.options.settings();
        // The wrapper is for the other machine, and need not work on this one.
        settings.run.wrap.clear();
        settings.prepare(lang)?;

        let source = self.source.as_deref().unwrap_or(Path::new(OUR_SOURCES));
        let flags = self.flags(language.requested())?;
        let zip = autograder::zip(&flags, source, settings.snapshots.as_deref(), lang)?;
        files::write_whole(&self.out, &zip, lang)?;

        let (name, points) = (self.out.display(), lang.decimal(self.points.0));
        report::print(&phrase!(lang,
            tr: "Yazıldı: {name}. Gradescope'ta {points} puanlık bir programlama ödevine otomatik notlandırıcı olarak yükleyin.\n",
            en: "Wrote {name}. Upload it as the autograder of a Gradescope programming assignment worth {points} points.\n"))
    }

    /// The options once more, as words for a shell.
    fn flags(&self, lang: Option<Lang>) -> Result<String> {
        let (options, running) = (&self.options, &self.options.running);
        let mut flags = vec![
            format!("--points={}", self.points),
            format!("--match={}", Level::from(options.required)),
            format!("--timeout={}", running.timeout.as_secs_f64()),
            format!("--max-output={}", running.max_output),
            format!("--max-memory={}", running.max_memory),
        ];
        flags.extend(options.stage.map(|stage| format!("--stage={}", stage.name)));
        flags.extend(lang.map(|lang| format!("--lang={}", lang.code())));
        flags.extend(
            running
                .answers
                .iter()
                .map(|line| format!("--answer={line}")),
        );
        flags.extend(options.rules.given().flags());
        flags.extend(options.non_numbers.then(|| "--non-numbers".into()));
        flags.extend(running.portable.then(|| "--portable".into()));
        if options.snapshots.is_some() {
            flags.push("--snapshots=source/snapshots".into());
        }
        if let Some(words) = &running.wrap {
            flags.push(format!("--wrap={}", for_a_shell(&words.0)?));
        }
        for_a_shell(&flags)
    }
}

fn for_a_shell(words: &[String]) -> Result<String> {
    Ok(shlex::try_join(words.iter().map(String::as_str))?)
}

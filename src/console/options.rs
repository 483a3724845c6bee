//! The flags that several programs share.

use std::sync::OnceLock;

use clap::ValueEnum;
use rand::SeedableRng;
use rand::rngs::StdRng;

use crate::Lang;

static USUAL_LANG: OnceLock<Lang> = OnceLock::new();

/// Puts this language in the place of the system's, also for `--help`. Only the first call counts.
pub fn set_usual_lang(lang: Lang) {
    USUAL_LANG.get_or_init(|| lang);
}

/// The flag `--lang`.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct LangOption {
    /// The language to speak [default: NIMM_LANG, else the system's, else English]
    #[arg(long, global = true, ignore_case = true)]
    lang: Option<Lang>,
}

impl LangOption {
    /// Finds `--lang` by hand, because `clap` stops reading at `--help` or at the first mistake.
    pub(super) fn peek() -> LangOption {
        let words = std::env::args_os().skip(1);
        let words = words.map(|word| word.to_string_lossy().into_owned());
        // What follows a lone `--` belongs to another program.
        let mut words = words.take_while(|word| word != "--");
        let mut lang = None;
        while let Some(word) = words.next() {
            let value = match word.as_str() {
                "--lang" => words.next(),
                other => other.strip_prefix("--lang=").map(String::from),
            };
            let named = value.and_then(|value| Lang::from_str(&value, true).ok());
            lang = named.or(lang);
        }
        LangOption { lang }
    }

    /// The language that was asked for: by the flag, else by `NIMM_LANG`.
    pub fn requested(self) -> Option<Lang> {
        self.lang
            .or_else(|| Lang::of_locale(&std::env::var("NIMM_LANG").ok()?))
    }

    /// The language that was asked for, else that of [`set_usual_lang`], else the system's, else English.
    pub fn choose(self) -> Lang {
        self.requested()
            .or_else(|| USUAL_LANG.get().copied())
            .or_else(|| Lang::of_locale(&sys_locale::get_locale()?))
            .unwrap_or(Lang::En)
    }
}

/// The flag `--seed`.
#[derive(Clone, Copy, Debug, clap::Args)]
pub struct SeedOption {
    /// Make the same random choices every time this number is given
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
}

impl SeedOption {
    /// A random generator: repeatable with a seed, different each time without one.
    pub fn rng(self) -> StdRng {
        StdRng::seed_from_u64(self.seed.unwrap_or_else(rand::random))
    }
}

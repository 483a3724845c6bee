//! What plain `nimm` prints: the course, and how to run each part of it.

use nimm::{Lang, phrase};

use super::style::BOLD;
use crate::course::steps;

pub fn render(lang: Lang) -> String {
    let row = |command: &str, what: &str| format!("  {command:<34}{what}\n");
    let program = |binary: &str, what: &str| row(&format!("cargo run --bin {binary}"), what);

    let mut page = phrase!(lang,
        tr: "{BOLD}Oynayın{BOLD:#} (kurduysanız programın adı yeter: stage1)\n",
        en: "{BOLD}Play{BOLD:#} (once installed, the name alone will do: stage1-en)\n");
    for step in steps() {
        let title = if step.is_numbered() {
            format!("{}: {}", step.label(lang), step.title(lang))
        } else {
            step.title(lang).to_string()
        };
        page.extend(step.binary(lang).map(|binary| program(binary, &title)));
    }
    page += &program(
        "subtraction",
        lang.pick("Çıkarma oyunu ve Nim", "The subtraction game and Nim"),
    );
    page += &program("hex", "Hex");
    page += &program(
        "hex-proofs",
        lang.pick("Hex üzerine kanıtlar", "The proofs about Hex"),
    );
    page += lang.pick(
        "  stage1-en … stage4-en İngilizce konuşur; ötekiler --lang tr|en alır.\n",
        "  stage1 to stage4 speak Turkish; the others take --lang tr|en.\n",
    );

    page += &phrase!(lang, tr: "\n{BOLD}Kendiniz yazın{BOLD:#}\n", en: "\n{BOLD}Write your own{BOLD:#}\n");
    page += &row(
        "nimm list",
        lang.pick("Bütün adımları görün", "See every step"),
    );
    page += &row(
        "nimm new my-nimm",
        lang.pick("Bir proje başlatın", "Start a project"),
    );
    page += &row(
        "nimm watch",
        lang.pick("Her kayıtta denetletin", "Have it checked on every save"),
    );
    page += &row("nimm hint", lang.pick("Bir ipucu alın", "Get a hint"));
    page += &row(
        "nimm solution",
        lang.pick("Bizim programımızla karşılaştırın", "Compare it with ours"),
    );
    page += &phrase!(lang, tr: "\n{BOLD}Öğretin{BOLD:#}\n", en: "\n{BOLD}Teach{BOLD:#}\n");
    page += &row(
        "nimm check --stage 4 nimm.py",
        lang.pick("Bir öğrenciyi denetleyin", "Check one student"),
    );
    page += &row(
        "nimm grade class.zip --stage 4",
        lang.pick("Bir sınıfı notlandırın", "Grade a class"),
    );
    page + lang.pick(
        "\nBütün komutlar: nimm --help\n",
        "\nEvery command: nimm --help\n",
    )
}

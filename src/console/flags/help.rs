//! The help pages in Turkish. `-h` and `--help` show the same page.

use clap::builder::{StyledStr, Styles};
use clap::{Arg, Command};
use textwrap::WordSplitter;

use super::texts::Texts;

/// The width of the narrowest usual terminal.
pub const COLUMNS: usize = 80;
pub const STYLES: Styles = Styles::styled();

/// A line of a page: a flag or a subcommand, and what it does.
struct Row {
    heading: String,
    name: String,
    text: String,
}

/// The same command, with a Turkish page for itself and for each subcommand.
pub fn in_turkish(command: Command, texts: &Texts) -> Command {
    let mut command = rename_values(command, texts);
    // Building adds `--help`, `--version` and `help`, and hands `--lang` to the subcommands.
    command.build();
    add_pages(command, &texts.description, texts)
}

/// `Usage: nimm [OPTIONS]` has two words that `clap` offers no setting for.
pub fn usage(english: &StyledStr) -> String {
    let styled = english.ansi().to_string();
    styled
        .replace("Usage:", "Kullanım:")
        .replace("[OPTIONS]", "[SEÇENEKLER]")
}

/// Turns `<FILE>` into `<DOSYA>`, in errors as well as in help.
fn rename_values(command: Command, texts: &Texts) -> Command {
    let rename = |arg: Arg| match arg.get_value_names() {
        Some([name]) => match texts.get(&format!("<{name}>")) {
            Some(turkish) => arg.value_name(turkish),
            None => arg,
        },
        _ => arg,
    };
    command
        .mut_args(rename)
        .mut_subcommands(|subcommand| rename_values(subcommand, texts))
}

fn add_pages(mut command: Command, description: &str, texts: &Texts) -> Command {
    command = command.subcommand_value_name("KOMUT");
    let usage = usage(&command.render_usage());
    let description = wrap(description, COLUMNS).join("\n");
    let page = format!(
        "{description}\n\n{usage}\n{}",
        table(&rows(&command, texts))
    );
    command.override_help(page).mut_subcommands(|subcommand| {
        let description = about(&subcommand, texts);
        add_pages(subcommand, &description, texts)
    })
}

fn rows(command: &Command, texts: &Texts) -> Vec<Row> {
    let subcommands = command.get_subcommands().filter(|sub| !sub.is_hide_set());
    let subcommands = subcommands.map(|subcommand| Row {
        heading: "Komutlar".into(),
        name: subcommand.get_name().into(),
        text: about(subcommand, texts),
    });
    let mut args: Vec<&Arg> = command.get_arguments().collect();
    args.retain(|arg| !arg.is_hide_set());
    args.sort_by_key(|arg| {
        let section = (arg.get_help_heading(), !arg.is_positional());
        (section, arg.is_global_set(), arg.get_display_order())
    });
    let args = args.into_iter().map(|arg| Row {
        heading: match arg.get_help_heading() {
            Some(english) => texts.get(english).unwrap_or(english).into(),
            None if arg.is_positional() => "Argümanlar".into(),
            None => "Seçenekler".into(),
        },
        name: match arg.get_short() {
            Some(letter) => format!("-{letter}, {arg}"),
            None => arg.to_string(),
        },
        text: explain(arg, command.get_name(), texts),
    });
    subcommands.chain(args).collect()
}

fn about(subcommand: &Command, texts: &Texts) -> String {
    or_english(texts.get(subcommand.get_name()), subcommand.get_about())
}

/// What an argument does, and then its values and its default, each on a line of its own.
fn explain(arg: &Arg, subcommand: &str, texts: &Texts) -> String {
    let name = match arg.get_long() {
        Some(long) => format!("--{long}"),
        None => arg.get_id().to_string(),
    };
    let text = or_english(texts.get_in(subcommand, &name), arg.get_help());
    if !arg.get_action().takes_values() {
        return text;
    }
    let mut lines = vec![text.replace(" [varsayılan:", "\n[varsayılan:")];
    let mut unexplained = Vec::new();
    for value in arg.get_possible_values() {
        let word = value.get_name();
        let turkish = texts.get_in(subcommand, &format!("{name} {word}"));
        match or_english(turkish, value.get_help()).as_str() {
            "" => unexplained.push(word.to_string()),
            meaning => lines.push(format!("- {word}: {meaning}")),
        }
    }
    if !unexplained.is_empty() {
        lines.push(format!("[olası değerler: {}]", unexplained.join(", ")));
    }
    if let [default] = arg.get_default_values() {
        lines.push(format!("[varsayılan: {}]", default.display()));
    }
    lines.join("\n")
}

fn or_english(turkish: Option<&str>, english: Option<&StyledStr>) -> String {
    let english = || english.map(StyledStr::to_string).unwrap_or_default();
    turkish.map_or_else(english, String::from)
}

/// Two columns under each heading: the names, and their texts.
fn table(rows: &[Row]) -> String {
    let (header, literal) = (*STYLES.get_header(), *STYLES.get_literal());
    let mut page = String::new();
    for section in rows.chunk_by(|a, b| a.heading == b.heading) {
        page += &format!("\n{header}{}:{header:#}\n", section[0].heading);
        let widths = section.iter().map(|row| row.name.chars().count());
        let width = widths.max().unwrap_or(0);
        let margin = width + 4;
        for Row { name, text, .. } in section {
            let lines = wrap(text, COLUMNS.saturating_sub(margin));
            let text = lines.join(&format!("\n{:margin$}", ""));
            page += &format!("  {literal}{name:width$}{literal:#}  {text}\n");
        }
    }
    page
}

/// Breaks each line of `text` between words, so that it fits in `width` letters.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    // A flag such as `--max-take` must stay in one piece.
    let options = textwrap::Options::new(width)
        .break_words(false)
        .word_splitter(WordSplitter::NoHyphenation);
    let mut lines = Vec::new();
    for line in text.lines() {
        let indent = if line.starts_with("- ") { "  " } else { "" };
        let single_spaced = line.split_whitespace().collect::<Vec<_>>().join(" ");
        let wrapped = textwrap::wrap(&single_spaced, options.clone().subsequent_indent(indent));
        lines.extend(wrapped.into_iter().map(String::from));
    }
    lines
}

//! The subtraction game, Nim and Bachet's race: play them, or have a position explained.

mod answer;
mod explain;
mod flags;
mod json;
mod numbers;
mod play;
mod values;
mod view;

use std::process::ExitCode;

use nimm::console::{Console, Stop, read_flags};

use flags::Flags;
use view::View;

fn main() -> ExitCode {
    let flags: Flags = read_flags(include_str!("help.tr.txt"));
    Console::run(flags.lang.choose(), |console| {
        let lang = console.lang();
        let position = flags.position(lang).map_err(Stop::Refused)?;
        let view = View {
            lang,
            race: flags.bachet,
        };
        if flags.grundy {
            console.say(values::report(lang, position.takes()))
        } else if flags.json {
            console.say(json::report(&position))
        } else if flags.analyze {
            console.say(explain::report(view, &position))
        } else {
            play::game(console, view, &flags, position)
        }
    })
}

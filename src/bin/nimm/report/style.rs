//! The colours of a terminal. They are left out on a pipe, and under `NO_COLOR`.

use anstyle::{AnsiColor, Style};

pub const GOOD: Style = AnsiColor::Green.on_default();
pub const BAD: Style = AnsiColor::Red.on_default();
pub const DOUBTFUL: Style = AnsiColor::Yellow.on_default();
pub const BOLD: Style = Style::new().bold();

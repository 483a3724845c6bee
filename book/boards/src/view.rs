//! The layout that every board shares.

use nimm::Lang;

/// Milliseconds before the computer moves: enough to see one's own move first.
pub const MOVE_DELAY: u32 = 600;

/// A board's parts, as HTML. Nothing that the reader typed is ever put in them.
#[derive(Default)]
pub struct View {
    pub title: &'static str,
    /// What to do with the board.
    pub help: String,
    pub settings: Vec<String>,
    /// The stones or the cells.
    pub stage: String,
    /// What has just happened. A screen reader speaks it whenever it changes.
    pub status: String,
    pub buttons: Vec<String>,
    /// Goes below the buttons, so that they do not move when its height changes.
    pub footer: String,
    /// Asks for the message `tick` after this many milliseconds.
    pub tick_after: Option<u32>,
}

impl View {
    pub fn into_html(self, lang: Lang) -> String {
        let View {
            title,
            help,
            stage,
            status,
            footer,
            ..
        } = self;
        let (settings, buttons) = (self.settings.concat(), self.buttons.concat());
        let tick = self
            .tick_after
            .map(|wait| format!(r#" data-tick="{wait}""#));
        let tick = tick.unwrap_or_default();
        let keys = lang.pick(
            "Ok tuşlarıyla gezinin, Enter ya da boşluk tuşuyla seçin.",
            "Move with the arrow keys, and choose with Enter or Space.",
        );
        format!(
            r#"<section class="board" aria-label="{title}"{tick}>
<p class="board-title">{title}</p>
<p class="board-help">{help}</p>
<div class="board-settings">{settings}</div>
<div class="board-stage">{stage}</div>
<p class="board-keys">{keys}</p>
<p class="board-status" role="status">{status}</p>
<div class="board-buttons">{buttons}</div>
<div class="board-footer">{footer}</div>
</section>"#
        )
    }
}

/// Makes the result of a game stand out.
pub fn strong(text: &str) -> String {
    format!("<strong>{text}</strong>")
}

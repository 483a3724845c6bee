//! Delays Ctrl-C during a save, so that no temporary file is left behind.

use std::io;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};

use nimm::console::Stop;
use signal_hook::consts::SIGINT;

/// Ctrl-C ends the program at once, as always, except in the middle of a save.
pub struct CtrlC {
    acts_at_once: Arc<AtomicBool>,
    pressed: Arc<AtomicBool>,
}

impl CtrlC {
    pub fn install() -> io::Result<CtrlC> {
        let acts_at_once = Arc::new(AtomicBool::new(true));
        let pressed = Arc::new(AtomicBool::new(false));
        signal_hook::flag::register(SIGINT, Arc::clone(&pressed))?;
        signal_hook::flag::register_conditional_default(SIGINT, Arc::clone(&acts_at_once))?;
        Ok(CtrlC {
            acts_at_once,
            pressed,
        })
    }

    /// Runs `work` to its end. A Ctrl-C that comes meanwhile takes effect afterwards.
    pub fn delay_during(&self, work: impl FnOnce() -> Result<(), Stop>) -> Result<(), Stop> {
        self.acts_at_once.store(false, SeqCst);
        let result = work();
        self.acts_at_once.store(true, SeqCst);
        if self.pressed.load(SeqCst) {
            signal_hook::low_level::raise(SIGINT)?;
        }
        result
    }
}

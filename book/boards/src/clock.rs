//! A long search runs in short slices of time, so that the board still answers clicks.

const SLICE_MILLISECONDS: f64 = 80.0;

/// Starts a slice of time, and gives a function that says whether any of it is left.
pub fn slice() -> impl Fn() -> bool {
    let end = now() + SLICE_MILLISECONDS;
    move || now() < end
}

#[cfg(target_arch = "wasm32")]
#[link(wasm_import_module = "clock")]
unsafe extern "C" {
    /// Milliseconds since some fixed moment. `book/web/engine.js` supplies it.
    safe fn now() -> f64;
}

#[cfg(not(target_arch = "wasm32"))]
fn now() -> f64 {
    let since_1970 = std::time::UNIX_EPOCH.elapsed().unwrap_or_default();
    since_1970.as_secs_f64() * 1000.0
}

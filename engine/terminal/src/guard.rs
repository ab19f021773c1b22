//! Putting the terminal into full-screen raw mode, and restoring it on every kind of exit.

use ratatui::crossterm::{
    cursor::{Hide, Show},
    event::{DisableFocusChange, DisableMouseCapture, EnableFocusChange, EnableMouseCapture},
    execute,
    style::ResetColor,
    terminal::{self, Clear, ClearType, EndSynchronizedUpdate, EnterAlternateScreen, LeaveAlternateScreen},
};
use std::{
    io::{self, Write},
    panic,
    sync::{Mutex, Once, PoisonError},
};

/// Panic messages held back while the alternate screen is active, since leaving that screen would erase them.
static HELD_PANICS: Mutex<Option<Vec<String>>> = Mutex::new(None);

/// Restores the terminal when dropped. A panic hook would restore it too early, since some panics are caught.
pub(crate) struct TerminalGuard(());

impl TerminalGuard {
    pub fn begin() -> io::Result<Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let previous_hook = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                match &mut *HELD_PANICS.lock().unwrap_or_else(PoisonError::into_inner) {
                    Some(held) => held.push(panic.to_string()),
                    None => previous_hook(panic),
                }
            }));
        });
        *HELD_PANICS.lock().unwrap_or_else(PoisonError::into_inner) = Some(Vec::new());
        let guard = Self(());
        terminal::enable_raw_mode()?;
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            Clear(ClearType::All),
            Hide,
            EnableMouseCapture,
            EnableFocusChange
        )?;
        Ok(guard)
    }
}

impl Drop for TerminalGuard {
    fn drop(&mut self) {
        _ = execute!(
            io::stdout(),
            EndSynchronizedUpdate,
            DisableFocusChange,
            DisableMouseCapture,
            ResetColor,
            LeaveAlternateScreen,
            Show
        );
        _ = terminal::disable_raw_mode();
        let held = HELD_PANICS.lock().unwrap_or_else(PoisonError::into_inner).take();
        for line in held.iter().flatten().flat_map(|message| message.lines()) {
            _ = writeln!(io::stderr(), "{}", delvers_content::printable(line));
        }
    }
}

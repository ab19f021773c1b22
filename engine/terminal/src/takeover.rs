//! Taking the terminal over, and handing it back whatever happens.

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

/// While the screen is taken over, what panics have said. It would be wiped with the screen if it were printed.
static HELD_PANICS: Mutex<Option<Vec<String>>> = Mutex::new(None);

/// Restores the terminal as it is dropped. A panic's hook would be too soon for that, since some panics are caught.
pub(crate) struct Takeover(());

impl Takeover {
    pub fn begin() -> io::Result<Self> {
        static HOOK: Once = Once::new();
        HOOK.call_once(|| {
            let usual = panic::take_hook();
            panic::set_hook(Box::new(move |panic| {
                match &mut *HELD_PANICS.lock().unwrap_or_else(PoisonError::into_inner) {
                    Some(held) => held.push(panic.to_string()),
                    None => usual(panic),
                }
            }));
        });
        *HELD_PANICS.lock().unwrap_or_else(PoisonError::into_inner) = Some(Vec::new());
        let takeover = Self(());
        terminal::enable_raw_mode()?;
        execute!(
            io::stdout(),
            EnterAlternateScreen,
            Clear(ClearType::All),
            Hide,
            EnableMouseCapture,
            EnableFocusChange
        )?;
        Ok(takeover)
    }
}

impl Drop for Takeover {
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

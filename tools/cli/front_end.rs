//! Where a game is shown: in a window, or in the terminal.

use crate::output::{Failure, holding_notes, note};
use delvers_content::printable;
use delvers_terminal::Terminal;
use delvers_view::App;
use delvers_window::{OpenError, Window};
use std::ops::ControlFlow;

/// Wakes a front end from another thread.
pub type Waker = Box<dyn Fn() + Send + Sync>;

/// Until the player leaves or `tend` says to stop. With no display but a terminal, it says so and plays there.
pub fn show(
    app: &mut App,
    wants_terminal: bool,
    keep_waker: impl FnOnce(Waker),
    tend: impl FnMut(&mut App) -> ControlFlow<()>,
) -> Result<(), Failure> {
    let title = app.rules().map_or("delvers", |rules| rules.content().title());
    match (!wants_terminal).then(|| Window::open(&printable(title))) {
        Some(Ok(window)) => {
            let waker = window.waker();
            keep_waker(Box::new(move || waker.wake()));
            window.run(app, tend);
            return Ok(());
        }
        Some(Err(error)) if !Terminal::is_present() => return Err(Failure::Error(error.to_string())),
        Some(Err(OpenError::NoDisplay(_))) => app.announce_no_display(),
        Some(Err(error)) => {
            note(error);
            app.announce_no_display();
        }
        None => {}
    }
    let played = holding_notes(|| {
        let terminal = Terminal::open()?;
        let waker = terminal.waker();
        keep_waker(Box::new(move || waker.wake()));
        terminal.run(app, tend)
    });
    played.map_err(|error| Failure::Error(format!("the game cannot be shown in this terminal: {error}")))
}

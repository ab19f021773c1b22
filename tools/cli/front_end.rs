//! Where a game is shown: in a window, or in the terminal.

use crate::{
    output::{Failure, holding_notes, note},
    signals::ShutdownFlag,
};
use delvers_content::printable;
use delvers_terminal::Terminal;
use delvers_view::App;
use delvers_window::{OpenError, Window};
use std::{
    ops::ControlFlow,
    sync::{Arc, OnceLock},
};

/// Wakes the front end from another thread, once there is one.
#[derive(Clone, Default)]
pub struct Waker(Arc<OnceLock<Box<dyn Fn() + Send + Sync>>>);

impl Waker {
    pub fn wake(&self) {
        self.0.get().inspect(|wake| wake());
    }

    fn connect(&self, wake: impl Fn() + Send + Sync + 'static) {
        _ = self.0.set(Box::new(wake));
    }
}

/// Until the player leaves, a signal says to end, or `tend` says to stop.
pub fn show(
    app: &mut App,
    wants_terminal: bool,
    waker: &Waker,
    mut tend: impl FnMut(&mut App) -> ControlFlow<()>,
) -> Result<(), Failure> {
    let window = if wants_terminal { None } else { open_window(app)? };
    // Only now, so that Ctrl-C still ends a program whose window hangs as it opens.
    let (shutdown, on_signal) = (ShutdownFlag::default(), waker.clone());
    shutdown
        .listen(move || on_signal.wake())
        .map_err(|it| Failure::Error(format!("signals cannot be caught: {it}")))?;
    let tend = |app: &mut App| if shutdown.is_set() { ControlFlow::Break(()) } else { tend(app) };
    if let Some(window) = window {
        let own = window.waker();
        waker.connect(move || own.wake());
        return window.run(app, tend).map_err(|lost| Failure::Error(lost.to_string()));
    }
    let played = holding_notes(|| {
        let terminal = Terminal::open()?;
        delvers_host::crash::note_panics();
        let own = terminal.waker();
        waker.connect(move || own.wake());
        terminal.run(app, tend)
    });
    played.map_err(|error| Failure::Error(format!("the game cannot be shown in this terminal: {error}")))
}

/// With no display but a terminal, it says so and gives nothing.
fn open_window(app: &mut App) -> Result<Option<Window>, Failure> {
    let title = app.rules().map_or("delvers", |rules| rules.content().title());
    match Window::open(&printable(title)) {
        Ok(window) => return Ok(Some(window)),
        Err(error) if !Terminal::is_present() => return Err(Failure::Error(error.to_string())),
        Err(OpenError::NoDisplay(_)) => {}
        Err(error) => note(error),
    }
    app.announce_no_display();
    Ok(None)
}

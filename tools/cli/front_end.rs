//! Chooses and runs the front end: a window or the terminal.

use crate::{
    output::{Failure, holding_notes, note},
    places,
    signals::ShutdownFlag,
};
use delvers_terminal::Terminal;
use delvers_view::App;
use delvers_window::{OpenError, Window};
use std::{
    ops::ControlFlow,
    sync::{Arc, OnceLock},
};

/// Wakes the front end from another thread. Does nothing until a front end is open.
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

/// Runs `app` in a front end until the player quits, a termination signal arrives, or `on_wake` breaks.
pub fn show(
    app: &mut App,
    wants_terminal: bool,
    waker: &Waker,
    mut on_wake: impl FnMut(&mut App) -> ControlFlow<()>,
) -> Result<(), Failure> {
    let window = if wants_terminal { None } else { open_window(app)? };
    // Catch signals only after the window opens, so that Ctrl-C still works if opening it hangs.
    let (shutdown, on_signal) = (ShutdownFlag::default(), waker.clone());
    shutdown
        .listen(move || on_signal.wake())
        .map_err(|it| Failure::Error(format!("signals cannot be caught: {it}")))?;
    let on_wake = &mut |app: &mut App| if shutdown.is_set() { ControlFlow::Break(()) } else { on_wake(app) };
    if let Some(window) = window {
        let own = window.waker();
        waker.connect(move || own.wake());
        return window.run(app, on_wake).map_err(|lost| Failure::Error(lost.to_string()));
    }
    let played = holding_notes(|| {
        let terminal = Terminal::open()?;
        delvers_host::crash::install_panic_hook();
        let own = terminal.waker();
        waker.connect(move || own.wake());
        terminal.run(app, on_wake)
    });
    played.map_err(|error| Failure::Error(format!("the game cannot be shown in this terminal: {error}")))
}

/// Opens the window. If that fails but there is a terminal, notifies the player and returns `None`.
fn open_window(app: &mut App) -> Result<Option<Window>, Failure> {
    match Window::open(app, places::namesake()) {
        Ok(window) => return Ok(Some(window)),
        Err(error) if !Terminal::is_present() => return Err(Failure::Error(error.to_string())),
        Err(OpenError::NoDisplay(_)) => {}
        Err(error) => note(error),
    }
    app.announce_no_display();
    Ok(None)
}

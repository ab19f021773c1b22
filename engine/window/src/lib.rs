//! A desktop window for an [`App`]: its canvas goes out as one texture, and keys and clicks come in.
//!
//! It draws only when the picture has changed, and otherwise sleeps until there is input or a [`Waker`] calls.
//! Without the focus, nothing at rest is animated.
//!
//! ```no_run
//! use delvers_view::App;
//! use delvers_window::Window;
//! use std::ops::ControlFlow;
//!
//! let mut app = App::new(0);
//! Window::open("My game").unwrap().run(&mut app, |_app| ControlFlow::Continue(()));
//! ```

mod events;
mod surface;
mod wheel;

pub use surface::OpenError;

use delvers_view::{App, Canvas};
use events::Inbox;
use std::{ops::ControlFlow, time::Instant};
use surface::Surface;
use winit::{
    event_loop::{EventLoop, EventLoopProxy},
    platform::pump_events::{EventLoopExtPumpEvents, PumpStatus},
};
use winit_window::UserEvent;

pub struct Window {
    surface: Surface,
    /// Pumped directly: piston's own loop loses keys, never repeats arrows, and spins while idle.
    events: EventLoop<UserEvent>,
}

/// Wakes the window from another thread.
pub struct Waker(EventLoopProxy<UserEvent>);

impl Waker {
    pub fn wake(&self) {
        _ = self.0.send_event(UserEvent::WakeUp);
    }
}

impl Window {
    pub fn open(title: &str) -> Result<Self, OpenError> {
        Surface::open(title).map(|(surface, events)| Self { surface, events })
    }

    pub fn waker(&self) -> Waker {
        Waker(self.events.create_proxy())
    }

    /// Until the window is closed or `tend` says to stop. That is called whenever the window wakes.
    pub fn run(mut self, app: &mut App, mut tend: impl FnMut(&mut App) -> ControlFlow<()>) {
        let (mut canvas, mut inbox, mut clock) =
            (Canvas::default(), Inbox::new(self.surface.size(), self.surface.has_focus()), Instant::now());
        let (mut title, mut shape) = (String::new(), (false, 0));
        while tend(app).is_continue() {
            let wanted = (app.settings().fullscreen, app.settings().scale.get() as u32);
            if std::mem::replace(&mut shape, wanted) != wanted {
                inbox.size = self.surface.reshape(wanted.0, wanted.1).unwrap_or(inbox.size);
            }
            if let Some(name) = app.rules().map(|rules| rules.content().title()).filter(|name| *name != title) {
                title = name.into();
                self.surface.set_title(name);
            }
            let has_changed = app.needs_painting();
            if has_changed {
                app.paint(&mut canvas);
                self.surface.upload(&canvas);
            }
            if has_changed | std::mem::take(&mut inbox.is_exposed) {
                self.surface.present(inbox.size);
            }
            let timeout = app.next_change().map(|wait| wait.saturating_sub(clock.elapsed()));
            if matches!(self.events.pump_app_events(timeout, &mut inbox), PumpStatus::Exit(_)) || inbox.is_closed {
                return;
            }
            app.advance(std::mem::replace(&mut clock, Instant::now()).elapsed());
            app.set_has_audience(inbox.has_focus);
            inbox.inputs.drain(..).for_each(|input| app.handle(input));
        }
    }
}

//! A desktop window for an [`App`]: draws its canvas as one texture, and sends it keys and clicks.
//!
//! The window draws only when the picture has changed, and otherwise sleeps until input arrives or a [`Waker`] wakes
//! it. Idle animations pause while it is unfocused.
//!
//! ```no_run
//! use delvers_view::App;
//! use delvers_window::Window;
//! use std::ops::ControlFlow;
//!
//! let mut app = App::new(0);
//! Window::open(&app, None).unwrap().run(&mut app, &mut |_app| ControlFlow::Continue(())).unwrap();
//! ```

mod events;
#[cfg(feature = "gamepad")]
mod gamepad;
mod graphics;
mod keys;
mod surface;
mod wheel;

pub use surface::{GraphicsLost, OpenError};

use delvers_content::{ModId, Picture, printable};
use delvers_paint::Canvas;
use delvers_view::App;
use events::{Inbox, Listener};
use std::{
    ops::ControlFlow,
    time::{Duration, Instant},
};
use surface::Surface;
use winit::{
    event_loop::{EventLoop, EventLoopProxy},
    platform::pump_events::{EventLoopExtPumpEvents, PumpStatus},
};
use winit_window::UserEvent;

/// The delay before retrying a frame that could not be presented.
const RETRY: Duration = Duration::from_millis(250);

/// An open window and its event loop.
pub struct Window {
    surface: Surface,
    /// Pumped directly: piston's own loop loses keys, never repeats arrows, and spins while idle.
    events: EventLoop<UserEvent>,
    namesake: Option<ModId>,
}

/// The window's title and icon.
fn identity<'a>(app: &'a App, namesake: Option<&ModId>) -> (&'a str, Option<&'a Picture>) {
    let Some(content) = app.rules().map(|rules| rules.content()) else { return ("delvers", None) };
    let own = app.mods().iter().find(|entry| Some(&entry.id) == namesake && entry.state.is_active());
    (own.map_or(content.title(), |entry| &entry.name), content.icon(own.map(|entry| &entry.id)))
}

/// Wakes the window from another thread.
pub struct Waker(EventLoopProxy<UserEvent>);

impl Waker {
    pub fn wake(&self) {
        _ = self.0.send_event(UserEvent::WakeUp);
    }
}

impl Window {
    /// Opens a window for `app`. It has the name and the icon of the mod `namesake`, or else of the game being played.
    pub fn open(app: &App, namesake: Option<ModId>) -> Result<Self, OpenError> {
        let (surface, events) = Surface::open(&printable(identity(app, namesake.as_ref()).0), app.canvas_size())?;
        Ok(Self { surface, events, namesake })
    }

    pub fn waker(&self) -> Waker {
        Waker(self.events.create_proxy())
    }

    /// Runs `app` until the window is closed or `on_wake` breaks. Calls `on_wake` each time the loop wakes.
    pub fn run(
        mut self,
        app: &mut App,
        on_wake: &mut dyn FnMut(&mut App) -> ControlFlow<()>,
    ) -> Result<(), GraphicsLost> {
        #[cfg(feature = "gamepad")]
        let gamepads = {
            let ((sender, inputs), waker) = (std::sync::mpsc::channel(), self.waker());
            gamepad::listen(sender, move || waker.wake());
            inputs
        };
        let mut retry_at: Option<Instant> = None;
        let (mut canvas, mut inbox, mut clock) = (
            Canvas::default(),
            Inbox::new(self.surface.size(), app.canvas_size(), self.surface.has_focus()),
            Instant::now(),
        );
        let (mut title, mut icon, mut shape) = (String::new(), None, (false, inbox.canvas, 0));
        while on_wake(app).is_continue() {
            inbox.canvas = app.canvas_size();
            let wanted = (app.settings().fullscreen, inbox.canvas, app.settings().scale.get() as u32);
            if std::mem::replace(&mut shape, wanted) != wanted {
                inbox.size = self.surface.reshape(wanted.0, wanted.1, wanted.2).unwrap_or(inbox.size);
            }
            let (name, picture) = identity(app, self.namesake.as_ref());
            if (name, picture) != (&title, icon.as_ref()) {
                (title, icon) = (name.into(), picture.cloned());
                self.surface.set_title(name);
                self.surface.set_icon(picture);
            }
            if std::mem::take(&mut inbox.may_present) {
                if app.needs_painting() {
                    app.paint(&mut canvas);
                }
                let is_shown =
                    self.surface.present(&canvas, inbox.size, &self.events).inspect_err(|_| app.save_pending_play())?;
                retry_at = (!is_shown).then(|| Instant::now() + RETRY);
            }
            let is_retry_due = retry_at.take_if(|time| *time <= Instant::now()).is_some();
            if app.needs_painting() | std::mem::take(&mut inbox.needs_redraw) | is_retry_due {
                self.surface.request_redraw();
            }
            let timeout = app.next_change().map(|wait| wait.saturating_sub(clock.elapsed()));
            let timeout =
                timeout.into_iter().chain(retry_at.map(|time| time.saturating_duration_since(Instant::now()))).min();
            let status = self.events.pump_app_events(timeout, &mut Listener { inbox: &mut inbox, app });
            if matches!(status, PumpStatus::Exit(_)) || inbox.is_closed {
                break;
            }
            app.advance(std::mem::replace(&mut clock, Instant::now()).elapsed());
            app.set_player_present(inbox.has_focus);
            inbox.deliver_to(app);
            // A gamepad is heard in every window, so what it sends without the focus is meant for another.
            #[cfg(feature = "gamepad")]
            gamepads
                .try_iter()
                .for_each(|it| app.handle(if inbox.has_focus { it } else { delvers_view::Input::Stick(0, 0) }));
        }
        Ok(())
    }
}

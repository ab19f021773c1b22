//! The window itself: opening it, sizing it, and keeping a graphics device connected to it.

use crate::graphics::{Graphics, sides};
use delvers_content::Picture;
use delvers_grid::Size;
use delvers_paint::Canvas;
use piston_window::piston::WindowSettings;
use std::{panic, sync::Arc};
use winit::{
    dpi::PhysicalSize,
    event_loop::EventLoop,
    window::{Fullscreen, Icon, Window},
};
use winit_window::{UserEvent, WinitWindow};

/// The graphics device failed during play, and reconnecting did not help.
#[derive(Debug, thiserror::Error)]
#[error("the window can no longer be drawn: {0}\nThe run is saved. Start the game again to go on")]
pub struct GraphicsLost(String);

/// Why a window could not be opened.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("no window can be opened: {0}\n{advice}", advice = DISPLAY_ADVICE)]
    NoDisplay(String),
    #[error("no graphics adapter can draw the window: {0}\n{advice}", advice = ADAPTER_ADVICE)]
    NoAdapter(String),
}

const DISPLAY_ADVICE: &str = if cfg!(target_os = "linux") {
    "Start it from a desktop, with DISPLAY or WAYLAND_DISPLAY set, or from a terminal; for scripts, there is delvers drive\n\
     On Debian, X11 also needs: apt install libxkbcommon-x11-0 libxcursor1 libxi6"
} else {
    "Start it from a desktop, or from a terminal with --terminal; for scripts, there is delvers drive"
};

const ADAPTER_ADVICE: &str = if cfg!(target_os = "linux") {
    "Update the graphics driver. On Debian, a software one will do: apt install libegl1 libgl1-mesa-dri"
} else if cfg!(windows) {
    "Update the graphics driver, through Windows Update or from the card's maker"
} else {
    "Update the system, which brings the graphics driver"
};

pub(crate) struct Surface {
    /// `None` only while reconnecting: a window can have only one surface at a time.
    graphics: Option<Graphics>,
    window: Arc<Window>,
}

/// Runs `work` and silently turns a panic into an error. The window and graphics libraries panic on some failures.
fn catch_panic<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    let hook = panic::take_hook();
    panic::set_hook(Box::new(|_| {}));
    let result = panic::catch_unwind(panic::AssertUnwindSafe(work));
    panic::set_hook(hook);
    result.map_err(|cause| {
        let text = cause.downcast_ref::<String>().map(String::as_str).or(cause.downcast_ref::<&str>().copied());
        text.and_then(|text| text.lines().next()).unwrap_or("the library gave no reason").into()
    })
}

/// Replaces winit's debug output with a readable message for the common causes.
fn explain_display(cause: String) -> OpenError {
    OpenError::NoDisplay(match () {
        () if cause.contains("DISPLAY is set") => "there is no display".into(),
        () if cause.contains("XOpenDisplayFailed") || cause.contains("NoCompositor") => {
            "the display does not answer".into()
        }
        () if cause.contains("could not be loaded") || cause.contains("LibraryOpenError") => {
            "a system library is missing".into()
        }
        () => cause,
    })
}

impl Surface {
    pub fn open(title: &str, canvas: Size) -> Result<(Self, EventLoop<UserEvent>), OpenError> {
        let settings = WindowSettings::new(title, sides(canvas).map(|side| side * 2)).automatic_close(false);
        let mut window = catch_panic(|| WinitWindow::new(&settings)).map_err(explain_display)?;
        let events = window.event_loop.take().filter(|_| window.window.is_some());
        let events = events.ok_or_else(|| OpenError::NoDisplay("the window system made no window".into()))?;
        fit_to_monitor(window.get_window_ref(), canvas, 0);
        let mut surface = Self { graphics: None, window: window.get_window() };
        surface.connect(&events).map_err(OpenError::NoAdapter)?;
        Ok((surface, events))
    }

    fn connect(&mut self, events: &EventLoop<UserEvent>) -> Result<&mut Graphics, String> {
        _ = catch_panic(|| self.graphics = None);
        let graphics = catch_panic(|| Graphics::connect(self.window.clone(), events.owned_display_handle()));
        Ok(self.graphics.insert(graphics.flatten()?))
    }

    pub fn size(&self) -> PhysicalSize<u32> {
        self.window.inner_size()
    }

    pub fn has_focus(&self) -> bool {
        self.window.has_focus()
    }

    /// Sets fullscreen mode and scale. Returns the new size if it applies at once, since no resize event follows then.
    pub fn reshape(&self, is_fullscreen: bool, canvas: Size, scale: u32) -> Option<PhysicalSize<u32>> {
        let window = &self.window;
        window.set_fullscreen(is_fullscreen.then_some(Fullscreen::Borderless(None)));
        (!is_fullscreen).then(|| fit_to_monitor(window, canvas, scale))?
    }

    pub fn set_title(&self, title: &str) {
        // The title becomes a C string, which cannot hold every character.
        self.window.set_title(&delvers_content::printable(title));
    }

    pub fn set_icon(&self, picture: Option<&Picture>) {
        let icon = picture
            .map(Picture::as_icon)
            .and_then(|it| Icon::from_rgba(it.bytes(), it.size.w as u32, it.size.h as u32).ok());
        self.window.set_window_icon(icon);
    }

    /// Requests a redraw. The window system sends `RedrawRequested` when it is ready.
    pub fn request_redraw(&self) {
        self.window.request_redraw();
    }

    /// Shows the canvas, replacing a lost surface or device. Returns `false` if it should be retried later.
    pub fn present(
        &mut self,
        canvas: &Canvas,
        size: PhysicalSize<u32>,
        events: &EventLoop<UserEvent>,
    ) -> Result<bool, GraphicsLost> {
        let attempt = |graphics: &mut Graphics| catch_panic(|| graphics.present(canvas, size)).flatten();
        let first = self.graphics.as_mut().and_then(|graphics| attempt(graphics).ok());
        first.map_or_else(|| self.connect(events).and_then(attempt).map_err(GraphicsLost), Ok)
    }
}

/// Resizes the window to the scale `wanted`, capped to fit the monitor. 0 picks the largest that fits in 90% of it.
fn fit_to_monitor(window: &Window, canvas: Size, wanted: u32) -> Option<PhysicalSize<u32>> {
    let canvas = sides(canvas);
    let monitor = window.current_monitor().or_else(|| window.primary_monitor());
    // Wayland reports neither monitor until the window is shown. The window may open on any, so fit the smallest.
    let sizes = window.available_monitors().map(|monitor| monitor.size());
    let monitor = monitor.map(|monitor| monitor.size()).or_else(|| sizes.min_by_key(|size| size.height));
    let within =
        |tenths: u32| monitor.map(|it| (it.width * tenths / 10 / canvas[0]).min(it.height * tenths / 10 / canvas[1]));
    let scale = if wanted == 0 { within(9).unwrap_or(2) } else { wanted.min(within(10).unwrap_or(wanted)) }.max(1);
    // A canvas that is larger than the monitor is shrunk to fit it.
    let shrunk =
        monitor.filter(|_| within(10) == Some(0)).map(|it| PhysicalSize::new(it.width * 9 / 10, it.height * 9 / 10));
    window.set_min_inner_size(shrunk.is_none().then(|| PhysicalSize::<u32>::from(canvas)));
    window.request_inner_size(shrunk.unwrap_or(canvas.map(|side| side * scale).into()))
}

#[cfg(all(test, target_os = "linux"))]
mod tests {
    use super::*;
    use piston_window::wgpu::CurrentSurfaceTexture;
    use winit::platform::x11::EventLoopBuilderExtX11;

    #[test]
    #[ignore = "needs a display; tests/run runs it"]
    fn window_an_occluded_frame_is_tried_again_and_a_lost_device_replaced() {
        let events = EventLoop::with_user_event().with_any_thread(true).build().unwrap();
        #[allow(deprecated)]
        let window = Arc::new(events.create_window(Default::default()).unwrap());
        let (mut surface, size) = (Surface { graphics: None, window }, PhysicalSize::new(960, 540));
        // X11 never returns these results, so the test injects them.
        let graphics = surface.connect(&events).unwrap();
        for hidden in [CurrentSurfaceTexture::Occluded, CurrentSurfaceTexture::Timeout, CurrentSurfaceTexture::Outdated]
        {
            assert_eq!(graphics.present_on(hidden, &Canvas::default()), Ok(false));
        }
        assert!(graphics.present_on(CurrentSurfaceTexture::Lost, &Canvas::default()).is_err());
        assert!(surface.present(&Canvas::default(), size, &events).unwrap());
        surface.graphics.as_ref().unwrap().lose_device();
        assert!(surface.present(&Canvas::default(), size, &events).unwrap());
        assert_eq!(surface.graphics.as_mut().unwrap().present(&Canvas::default(), size), Ok(true));
    }
}

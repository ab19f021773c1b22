//! Converts window events to the app's input.

use crate::{keys, wheel::Wheel};
use delvers_content::defs::Key;
use delvers_grid::{Pos, Size};
use delvers_paint::Viewport;
use delvers_view::{App, Input};
use winit::{
    application::ApplicationHandler,
    dpi::{PhysicalPosition, PhysicalSize},
    event::{ElementState, KeyEvent, MouseButton, WindowEvent},
    event_loop::ActiveEventLoop,
    keyboard::ModifiersState,
    window::WindowId,
};
use winit_window::UserEvent;

/// Collects window events for the main loop. Sizes and positions are in physical pixels, whatever the display scale.
pub(crate) struct Inbox {
    /// The queued inputs. A key comes with its US-layout equivalent, if the player may have meant that one.
    inputs: Vec<(Input, Option<Key>)>,
    pub size: PhysicalSize<u32>,
    /// The size of the picture that the window shows.
    pub canvas: Size,
    /// The window system is ready for a frame. Presenting at another time may block while the window is hidden.
    pub may_present: bool,
    /// The window's contents were lost, or its size changed.
    pub needs_redraw: bool,
    pub is_closed: bool,
    pub has_focus: bool,
    pointer: Option<PhysicalPosition<f64>>,
    modifiers: ModifiersState,
    wheel: Wheel,
}

impl Inbox {
    pub fn new(size: PhysicalSize<u32>, canvas: Size, has_focus: bool) -> Self {
        Self {
            inputs: Vec::new(),
            size,
            canvas,
            may_present: false,
            needs_redraw: true,
            is_closed: false,
            has_focus,
            pointer: None,
            modifiers: ModifiersState::empty(),
            wheel: Wheel::default(),
        }
    }

    pub fn deliver_to(&mut self, app: &mut App) {
        for (input, us_layout_key) in self.inputs.drain(..) {
            app.handle(match input {
                Input::Key(typed) => Input::Key(app.resolve_key(typed, us_layout_key)),
                Input::Repeat(typed) => Input::Repeat(app.resolve_key(typed, us_layout_key)),
                other => other,
            });
        }
    }

    fn add(&mut self, inputs: impl IntoIterator<Item = Input>) {
        self.inputs.extend(inputs.into_iter().map(|input| (input, None)));
    }

    fn pointer_on_canvas(&self) -> Option<Pos> {
        self.pointer
            .and_then(|at| Viewport::fitting(self.canvas, self.size.width, self.size.height).to_canvas(at.x, at.y))
    }

    fn move_pointer(&mut self, to: Option<PhysicalPosition<f64>>) {
        self.pointer = to;
        // Only the pointer's last position matters.
        self.inputs.pop_if(|last| matches!(last.0, Input::Pointer(_)));
        self.add([Input::Pointer(self.pointer_on_canvas())]);
    }

    fn press(&mut self, event: &KeyEvent) {
        // On macOS, many layouts type brackets with Option.
        let is_alt_a_shortcut = self.modifiers.alt_key() && !cfg!(target_os = "macos");
        let is_shortcut = is_alt_a_shortcut || self.modifiers.control_key() || self.modifiers.super_key();
        let typed = keys::typed(&event.logical_key);
        let us_layout_key = keys::us_layout_key(event.physical_key, typed);
        let key = typed.or(us_layout_key).filter(|_| !is_shortcut);
        let input = key.map(if event.repeat { Input::Repeat } else { Input::Key }).map(|input| (input, us_layout_key));
        // Drop repeats that pile up during a slow frame, or the hero would keep moving after the key is released.
        let input = input.filter(|input| !event.repeat || !self.inputs.contains(input));
        // Unlike the key, the event's text has dead keys and Shift applied.
        let typed = event.text.iter().filter(|_| !is_shortcut).flat_map(|text| text.chars()).map(Input::Text);
        self.inputs.extend(input);
        self.add(typed);
    }

    fn receive(&mut self, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.is_closed = true,
            WindowEvent::Resized(size) => (self.size, self.needs_redraw) = (size, true),
            WindowEvent::Focused(has_focus) => self.has_focus = has_focus,
            WindowEvent::Occluded(false) => self.needs_redraw = true,
            WindowEvent::RedrawRequested => self.may_present = true,
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // Keys that were already down when the window got the focus were meant for another window.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if event.state.is_pressed() => {
                self.press(&event)
            }
            WindowEvent::CursorMoved { position, .. } => self.move_pointer(Some(position)),
            WindowEvent::CursorLeft { .. } => self.move_pointer(None),
            WindowEvent::MouseInput { state: ElementState::Pressed, button, .. } => self.add(match button {
                MouseButton::Left => self.pointer_on_canvas().map(Input::Click),
                MouseButton::Right => Some(Input::RightClick),
                _ => None,
            }),
            WindowEvent::MouseWheel { delta, .. } => {
                let turn = self.wheel.turn(delta);
                self.add(turn.map(Input::Scroll))
            }
            _ => {}
        }
    }
}

pub(crate) struct Listener<'a> {
    pub inbox: &'a mut Inbox,
    pub app: &'a mut App,
}

impl ApplicationHandler<UserEvent> for Listener<'_> {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        self.inbox.receive(event);
    }

    /// Saves the run, because on some systems the process ends when this returns, as after Cmd-Q.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.app.save_pending_play();
    }
}

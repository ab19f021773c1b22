//! From the window system's events to the view's input.

use crate::{keys, wheel::Wheel};
use delvers_content::defs::Key;
use delvers_grid::Pos;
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

/// Sizes and positions stay physical throughout, so a scaled display changes nothing.
pub(crate) struct Inbox {
    /// Each key with the one that a US keyboard has in its place, if that may be meant.
    inputs: Vec<(Input, Option<Key>)>,
    pub size: PhysicalSize<u32>,
    /// The window system is ready for a picture. Presenting at any other time may block for as long as the window is hidden.
    pub wants_picture: bool,
    /// The window's picture is gone, or no longer fits.
    pub is_exposed: bool,
    pub is_closed: bool,
    pub has_focus: bool,
    pointer: Option<PhysicalPosition<f64>>,
    modifiers: ModifiersState,
    wheel: Wheel,
}

impl Inbox {
    pub fn new(size: PhysicalSize<u32>, has_focus: bool) -> Self {
        Self {
            inputs: Vec::new(),
            size,
            wants_picture: false,
            is_exposed: true,
            is_closed: false,
            has_focus,
            pointer: None,
            modifiers: ModifiersState::empty(),
            wheel: Wheel::default(),
        }
    }

    pub fn hand_to(&mut self, app: &mut App) {
        for (input, in_its_place) in self.inputs.drain(..) {
            app.handle(match input {
                Input::Key(typed) => Input::Key(app.key_meant(typed, in_its_place)),
                Input::Repeat(typed) => Input::Repeat(app.key_meant(typed, in_its_place)),
                other => other,
            });
        }
    }

    fn add(&mut self, inputs: impl IntoIterator<Item = Input>) {
        self.inputs.extend(inputs.into_iter().map(|input| (input, None)));
    }

    fn pointer_on_canvas(&self) -> Option<Pos> {
        self.pointer.and_then(|at| Viewport::fitting(self.size.width, self.size.height).to_canvas(at.x, at.y))
    }

    fn move_pointer(&mut self, to: Option<PhysicalPosition<f64>>) {
        self.pointer = to;
        // Only where it ends up matters.
        self.inputs.pop_if(|last| matches!(last.0, Input::Pointer(_)));
        self.add([Input::Pointer(self.pointer_on_canvas())]);
    }

    fn press(&mut self, event: &KeyEvent) {
        // On macOS, Option is how many layouts type brackets.
        let is_alt_a_shortcut = self.modifiers.alt_key() && !cfg!(target_os = "macos");
        let is_shortcut = is_alt_a_shortcut || self.modifiers.control_key() || self.modifiers.super_key();
        let typed = keys::typed(&event.logical_key);
        let in_its_place = keys::in_its_place(event.physical_key, typed);
        let key = typed.or(in_its_place).filter(|_| !is_shortcut);
        let input = key.map(if event.repeat { Input::Repeat } else { Input::Key }).map(|input| (input, in_its_place));
        // Repeats that piled up during a slow frame would carry the hero on after the key is let go.
        let input = input.filter(|input| !event.repeat || !self.inputs.contains(input));
        // The text has dead keys and Shift applied, which the key has not.
        let typed = event.text.iter().filter(|_| !is_shortcut).flat_map(|text| text.chars()).map(Input::Text);
        self.inputs.extend(input);
        self.add(typed);
    }

    fn receive(&mut self, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.is_closed = true,
            WindowEvent::Resized(size) => (self.size, self.is_exposed) = (size, true),
            WindowEvent::Focused(has_focus) => self.has_focus = has_focus,
            WindowEvent::Occluded(false) => self.is_exposed = true,
            WindowEvent::RedrawRequested => self.wants_picture = true,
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

    /// On some systems the process ends as this returns, as after Cmd-Q.
    fn exiting(&mut self, _: &ActiveEventLoop) {
        self.app.save_pending_play();
    }
}

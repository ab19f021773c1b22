//! From the window system's events to the view's input.

use crate::wheel::Wheel;
use delvers_content::defs::Key;
use delvers_grid::{Direction, Pos};
use delvers_view::{Input, Viewport};
use winit::{
    application::ApplicationHandler,
    dpi::{PhysicalPosition, PhysicalSize},
    event::{ElementState, KeyEvent, MouseButton, WindowEvent},
    event_loop::ActiveEventLoop,
    keyboard::{self, KeyCode, ModifiersState, NamedKey, PhysicalKey},
    window::WindowId,
};
use winit_window::UserEvent;

/// Sizes and positions stay physical throughout, so a scaled display changes nothing.
pub(crate) struct Inbox {
    pub inputs: Vec<Input>,
    pub size: PhysicalSize<u32>,
    /// The window needs its picture again.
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
            is_exposed: true,
            is_closed: false,
            has_focus,
            pointer: None,
            modifiers: ModifiersState::empty(),
            wheel: Wheel::default(),
        }
    }

    fn pointer_on_canvas(&self) -> Option<Pos> {
        self.pointer.and_then(|at| Viewport::fitting(self.size.width, self.size.height).to_canvas(at.x, at.y))
    }

    fn move_pointer(&mut self, to: Option<PhysicalPosition<f64>>) {
        self.pointer = to;
        // Only where it ends up matters.
        self.inputs.pop_if(|last| matches!(last, Input::Pointer(_)));
        self.inputs.push(Input::Pointer(self.pointer_on_canvas()));
    }

    fn press(&mut self, event: &KeyEvent) {
        // On macOS, Option is how many layouts type brackets.
        let is_alt_a_shortcut = self.modifiers.alt_key() && !cfg!(target_os = "macos");
        let is_shortcut = is_alt_a_shortcut || self.modifiers.control_key() || self.modifiers.super_key();
        let input = key_of(event).filter(|_| !is_shortcut).map(if event.repeat { Input::Repeat } else { Input::Key });
        // Repeats that piled up during a slow frame would carry the hero on after the key is let go.
        let input = input.filter(|input| !event.repeat || !self.inputs.contains(input));
        // The text has dead keys and Shift applied, which the key has not.
        let typed = event.text.iter().filter(|_| !is_shortcut).flat_map(|text| text.chars()).map(Input::Text);
        self.inputs.extend(input.into_iter().chain(typed));
    }
}

impl ApplicationHandler<UserEvent> for Inbox {
    fn resumed(&mut self, _: &ActiveEventLoop) {}

    fn window_event(&mut self, _: &ActiveEventLoop, _: WindowId, event: WindowEvent) {
        match event {
            WindowEvent::CloseRequested | WindowEvent::Destroyed => self.is_closed = true,
            WindowEvent::Resized(size) => (self.size, self.is_exposed) = (size, true),
            WindowEvent::Focused(has_focus) => self.has_focus = has_focus,
            WindowEvent::RedrawRequested => self.is_exposed = true,
            WindowEvent::ModifiersChanged(modifiers) => self.modifiers = modifiers.state(),
            // Keys that were already down when the window got the focus were meant for another window.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } if event.state.is_pressed() => {
                self.press(&event)
            }
            WindowEvent::CursorMoved { position, .. } => self.move_pointer(Some(position)),
            WindowEvent::CursorLeft { .. } => self.move_pointer(None),
            WindowEvent::MouseInput { state: ElementState::Pressed, button, .. } => self.inputs.extend(match button {
                MouseButton::Left => self.pointer_on_canvas().map(Input::Click),
                MouseButton::Right => Some(Input::RightClick),
                _ => None,
            }),
            WindowEvent::MouseWheel { delta, .. } => self.inputs.extend(self.wheel.turn(delta).map(Input::Scroll)),
            _ => {}
        }
    }
}

fn key_of(event: &KeyEvent) -> Option<Key> {
    use KeyCode::{Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9};
    // On AZERTY the digits need Shift. The row is the same on every layout, so it goes by position.
    let digits = [Digit0, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9];
    if let Some((_, digit)) =
        digits.into_iter().zip('0'..).find(|&(code, _)| event.physical_key == PhysicalKey::Code(code))
    {
        return Some(Key::Character(digit));
    }
    Some(match &event.logical_key {
        keyboard::Key::Character(text) => Key::Character(text.to_lowercase().chars().next()?),
        keyboard::Key::Named(named) => match named {
            NamedKey::ArrowUp => Key::Arrow(Direction::Up),
            NamedKey::ArrowDown => Key::Arrow(Direction::Down),
            NamedKey::ArrowLeft => Key::Arrow(Direction::Left),
            NamedKey::ArrowRight => Key::Arrow(Direction::Right),
            NamedKey::Enter => Key::Enter,
            NamedKey::Escape => Key::Escape,
            NamedKey::Space => Key::Space,
            NamedKey::Tab => Key::Tab,
            NamedKey::Backspace => Key::Backspace,
            NamedKey::Delete => Key::Delete,
            NamedKey::Home => Key::Home,
            NamedKey::End => Key::End,
            NamedKey::PageUp => Key::PageUp,
            NamedKey::PageDown => Key::PageDown,
            other => {
                use NamedKey::{F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12};
                let row = [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12];
                Key::Function(row.into_iter().zip(1..).find(|(key, _)| key == other)?.1)
            }
        },
        _ => return None,
    })
}

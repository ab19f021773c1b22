//! Converts winit's keys to the engine's [`Key`].

use delvers_content::defs::Key;
use delvers_grid::Direction;
use winit::keyboard::{self, NamedKey, PhysicalKey};

/// Returns the key as the player's keyboard layout types it.
pub(crate) fn typed(key: &keyboard::Key) -> Option<Key> {
    Some(match key {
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

/// winit names a key's place as the web does.
pub(crate) fn us_layout_key(place: PhysicalKey, typed: Option<Key>) -> Option<Key> {
    let PhysicalKey::Code(code) = place else { return None };
    delvers_view::us_layout_key(&format!("{code:?}"), typed)
}

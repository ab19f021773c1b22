//! Converts winit's keys to the engine's [`Key`].

use delvers_content::defs::Key;
use delvers_grid::Direction;
use winit::keyboard::{self, KeyCode, NamedKey, PhysicalKey};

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

/// Returns the key at this position on a US keyboard, if the player may have meant it. That applies to the digit row,
/// since AZERTY needs Shift for digits, to keys that type a non-Latin letter, and to the number pad.
pub(crate) fn us_layout_key(place: PhysicalKey, typed: Option<Key>) -> Option<Key> {
    use KeyCode::*;
    let pad = [Numpad1, Numpad2, Numpad3, Numpad4, Numpad5, Numpad6, Numpad7, Numpad8, Numpad9];
    if let Some((_, digit)) = pad.into_iter().zip(1..).find(|&(code, _)| place == PhysicalKey::Code(code)) {
        return Some(Key::Pad(digit));
    }
    #[rustfmt::skip]
    const PLACES: [KeyCode; 45] = [
        Backquote, Digit1, Digit2, Digit3, Digit4, Digit5, Digit6, Digit7, Digit8, Digit9, Digit0,
        KeyQ, KeyW, KeyE, KeyR, KeyT, KeyY, KeyU, KeyI, KeyO, KeyP, BracketLeft, BracketRight,
        KeyA, KeyS, KeyD, KeyF, KeyG, KeyH, KeyJ, KeyK, KeyL, Semicolon, Quote,
        KeyZ, KeyX, KeyC, KeyV, KeyB, KeyN, KeyM, Comma, Period, Slash, Backslash,
    ];
    let us_chars = "`1234567890qwertyuiop[]asdfghjkl;'zxcvbnm,./\\".chars();
    let (_, us_char) = PLACES.into_iter().zip(us_chars).find(|&(code, _)| place == PhysicalKey::Code(code))?;
    let is_of_another_script = match typed {
        // Greek and Hebrew layouts have punctuation on these letter keys.
        Some(Key::Character(typed)) if [('q', ';'), ('q', '/'), ('w', '\'')].contains(&(us_char, typed)) => true,
        Some(Key::Character(typed)) => typed >= '\u{370}' && !('\u{1e00}'..='\u{2bff}').contains(&typed),
        _ => false,
    };
    (us_char.is_ascii_digit() || is_of_another_script).then_some(Key::Character(us_char))
}

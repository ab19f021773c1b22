//! The keys that a screen can bind.

use crate::suggest;
use delvers_grid::Direction;
use serde::Deserialize;
use std::{fmt, str::FromStr};

/// A key, identified by its meaning in the player's keyboard layout and not by its physical position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub enum Key {
    /// A character key, in lower case.
    Character(char),
    Arrow(Direction),
    Enter,
    Escape,
    Space,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    /// F1 to F12.
    Function(u8),
    /// A digit of the number pad, from 1 to 9. Only a window can tell these from the digit row.
    Pad(u8),
}

const NAMED_KEYS: [(&str, Key); 23] = [
    ("up", Key::Arrow(Direction::Up)),
    ("down", Key::Arrow(Direction::Down)),
    ("left", Key::Arrow(Direction::Left)),
    ("right", Key::Arrow(Direction::Right)),
    ("enter", Key::Enter),
    ("escape", Key::Escape),
    ("space", Key::Space),
    ("tab", Key::Tab),
    ("backspace", Key::Backspace),
    ("delete", Key::Delete),
    ("home", Key::Home),
    ("end", Key::End),
    ("page_up", Key::PageUp),
    ("page_down", Key::PageDown),
    ("pad_1", Key::Pad(1)),
    ("pad_2", Key::Pad(2)),
    ("pad_3", Key::Pad(3)),
    ("pad_4", Key::Pad(4)),
    ("pad_5", Key::Pad(5)),
    ("pad_6", Key::Pad(6)),
    ("pad_7", Key::Pad(7)),
    ("pad_8", Key::Pad(8)),
    ("pad_9", Key::Pad(9)),
];

impl FromStr for Key {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let lower = text.to_lowercase();
        // Accept the names that other tools use for these keys.
        let name = match lower.strip_prefix("arrow").unwrap_or(&lower) {
            "return" => "enter",
            "esc" => "escape",
            "pageup" => "page_up",
            "pagedown" => "page_down",
            name => name,
        };
        let named = NAMED_KEYS.iter().find(|(known, _)| *known == name).map(|&(_, key)| key);
        let number = name.strip_prefix('f').and_then(|number| number.parse().ok()).filter(|it| (1..=12).contains(it));
        named.or(number.map(Key::Function)).or_else(|| name.parse().ok().map(Key::Character)).ok_or_else(|| {
            format!(
                "there is no key `{text}`\na key is one character or has a name: {}",
                suggest(name, NAMED_KEYS.map(|(known, _)| known))
            )
        })
    }
}

impl TryFrom<String> for Key {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl Key {
    /// The arrow for a direction, or for a diagonal the key of the number pad.
    pub fn toward(direction: Direction) -> Self {
        let (dx, dy) = direction.delta();
        if direction.is_diagonal() { Self::Pad((5 + dx - 3 * dy) as u8) } else { Self::Arrow(direction) }
    }

    /// The names of all keys other than character and function keys.
    pub fn names() -> impl Iterator<Item = &'static str> {
        NAMED_KEYS.into_iter().map(|(name, _)| name)
    }

    /// Returns the key's name as it is written in YAML, such as `page_up`.
    pub fn name(self) -> String {
        match self {
            Self::Character(character) => character.into(),
            Self::Function(number) => format!("f{number}"),
            _ => NAMED_KEYS.iter().find(|&&(_, key)| key == self).map_or("", |(name, _)| name).into(),
        }
    }
}

impl serde::Serialize for Key {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(&self.name())
    }
}

/// Formats the key for a button's label, such as `Esc`.
impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let name = match self {
            Self::Character(character) => return character.to_uppercase().fmt(f),
            Self::Function(number) => return write!(f, "F{number}"),
            Self::Escape => "esc",
            Self::Delete => "del",
            _ => NAMED_KEYS.iter().find(|(_, key)| key == self).map_or("", |(name, _)| name),
        };
        f.write_str(&crate::id::title_case(name))
    }
}

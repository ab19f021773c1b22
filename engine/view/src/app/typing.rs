//! Typing a name or an answer.

use super::{App, Input};
use delvers_content::{
    Name,
    defs::{Key, Widget},
    nearest,
};
use delvers_world::Command;
use unicode_normalization::UnicodeNormalization;

const USUAL_LENGTH: usize = 16;

impl App {
    /// How many characters the top screen takes, if it has something to type.
    fn room_for_typing(&self) -> Option<usize> {
        self.top_screen()?.widgets().into_iter().find_map(|widget| match widget {
            Widget::NameEntry => Some(USUAL_LENGTH),
            Widget::TextEntry { longest } => Some(longest.map_or(USUAL_LENGTH, |it| it.get() as usize)),
            _ => None,
        })
    }

    /// If so, letters are text and not keys.
    pub(crate) fn is_typing(&self) -> bool {
        self.room_for_typing().is_some()
    }

    /// Returns whether the input was for the text entry.
    pub(super) fn take_typing(&mut self, input: Input) -> bool {
        let Some(room) = self.room_for_typing() else { return false };
        match input {
            Input::Text(character) => {
                let is_wanted = !(character.is_control() || character == ' ' && self.typed.is_empty());
                self.typed.extend((is_wanted && self.typed.chars().count() < room).then_some(character));
            }
            Input::Key(Key::Backspace) | Input::Repeat(Key::Backspace) => _ = self.typed.pop(),
            Input::Key(key) | Input::Repeat(key) if matches!(key, Key::Space | Key::Character(_)) => {}
            _ => return false,
        }
        true
    }

    /// With what was typed, if the screen has anything to type.
    pub(super) fn answer(&mut self, option: &Name) {
        _ = self.play(&Command::answer(option.clone(), if self.is_typing() { &self.typed } else { "" }));
    }

    /// As a profile would have it: two spellings of one accent are one name.
    pub(super) fn typed_name(&self) -> String {
        self.typed.trim().nfc().collect()
    }

    /// Whether a name holds what was typed, or is a slip or two away from it.
    pub(crate) fn is_like_typed(&self, name: &str) -> bool {
        let (typed, name) = (self.typed_name().to_lowercase(), name.to_lowercase());
        name.contains(&typed) || typed.contains(&name) || nearest(&typed, [name.as_str()]).is_some()
    }
}

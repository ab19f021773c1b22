//! Typing a name or an answer.

use super::{App, Input};
use delvers_content::{Name, defs::Key};
use delvers_world::Command;

impl App {
    fn room_for_typing(&self) -> Option<usize> {
        self.ui.room_for_typing(self.content()?, self.world.as_ref())
    }

    /// If so, letters are text and not keys.
    pub(super) fn is_typing(&self) -> bool {
        self.room_for_typing().is_some()
    }

    /// Returns whether the input was for the text entry.
    pub(super) fn take_typing(&mut self, input: Input) -> bool {
        let Some(room) = self.room_for_typing() else { return false };
        match input {
            Input::Text(character) => {
                let is_wanted = !(character.is_control() || character == ' ' && self.ui.typed.is_empty());
                self.ui.typed.extend((is_wanted && self.ui.typed.chars().count() < room).then_some(character));
            }
            Input::Key(Key::Backspace) | Input::Repeat(Key::Backspace) => _ = self.ui.typed.pop(),
            Input::Key(key) | Input::Repeat(key) if matches!(key, Key::Space | Key::Character(_)) => {}
            _ => return false,
        }
        true
    }

    /// With what was typed, if the screen has anything to type.
    pub(super) fn answer(&mut self, option: &Name) {
        _ = self.play(&Command::answer(option.clone(), if self.is_typing() { &self.ui.typed } else { "" }));
    }
}

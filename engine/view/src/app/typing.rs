//! Typing a name or an answer.

use super::{App, Input};
use delvers_content::{Name, defs::Key};
use delvers_world::Command;

impl App {
    fn room_for_typing(&self) -> Option<usize> {
        self.ui.room_for_typing(self.content()?, self.world.as_ref())
    }

    /// Whether the top screen has a text entry. If so, letters are typed rather than treated as key bindings.
    pub(super) fn is_typing(&self) -> bool {
        self.room_for_typing().is_some()
    }

    /// Handles input for the text entry. Returns whether the input was consumed.
    pub(super) fn handle_typing_input(&mut self, input: Input) -> bool {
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

    /// Answers the open prompt with an option, and with the typed text if the screen has a text entry.
    pub(super) fn answer(&mut self, option: &Name) {
        _ = self.play(&Command::answer(option.clone(), if self.is_typing() { &self.ui.typed } else { "" }));
    }
}

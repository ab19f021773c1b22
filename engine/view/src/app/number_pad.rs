//! The number pad, which moves the hero in a game with eight directions.

use super::App;
use crate::ui::Layer;
use delvers_content::defs::{Key, UiAction};
use delvers_grid::Compass;

impl App {
    pub(super) fn has_diagonals(&self) -> bool {
        self.content().is_some_and(|content| content.game().directions == Compass::Eight)
    }

    /// Whether a key of the pad stands for itself now, and not for the digit or the arrow that it types.
    pub(super) fn takes_pad_key(&self, key: Key) -> bool {
        let is_bound = self.top_screen().is_some_and(|screen| screen.keys.contains_key(&key));
        let is_wanted = self.top_layer() == Layer::Play || self.ui.activity.key_to_rebind().is_some();
        !self.is_typing() && !self.is_console_open() && (is_bound || self.has_diagonals() && is_wanted)
    }

    /// What a key of the pad does on the play screen. A terminal reports the digit, or with Num Lock off the key that
    /// is printed under it, so those do the same.
    pub(super) fn pad_action(&self, key: Key) -> Option<UiAction> {
        let digit = match key {
            Key::Pad(digit) => digit,
            Key::Character(digit @ '1'..='9') => digit as u8 - b'0',
            Key::End => 1,
            Key::PageDown => 3,
            Key::Home => 7,
            Key::PageUp => 9,
            _ => return None,
        };
        (self.has_diagonals() && self.top_layer() == Layer::Play).then(|| UiAction::of_pad(digit))
    }
}

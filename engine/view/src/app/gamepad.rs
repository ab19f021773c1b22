//! What a gamepad's stick and buttons do on the screen that is showing.

use super::App;
use crate::{
    Button,
    ui::{Aid, Device, Layer},
};
use delvers_content::defs::{Key, UiAction};
use delvers_grid::Direction;

impl App {
    pub(super) fn push_stick(&mut self, x: i32, y: i32) {
        let held = self.held.as_ref().map(|held| held.direction);
        // A stick that trembles at a threshold must not take a step with each tremble, so what is held is favoured.
        let least = if held.is_some() { 35 } else { 55 };
        let reach = |direction: &Direction| {
            let ((dx, dy), scale) = (direction.delta(), if direction.is_diagonal() { 70 } else { 100 });
            (x * dx + y * dy) * (scale + if held == Some(*direction) { 8 } else { 0 }) / 100
        };
        let directions = if self.takes_diagonals() { &Direction::ALL[..] } else { &Direction::SIDES };
        let direction = directions.iter().copied().max_by_key(reach).filter(|it| reach(it) >= least);
        if direction.is_some() {
            self.use_device(Device::Gamepad);
        }
        self.hold_direction(direction);
    }

    pub(super) fn press_button(&mut self, button: Button) {
        let layer = self.top_layer();
        let key = match button {
            Button::A | Button::X if layer == Layer::Play && self.viewer.is_some() => Key::Space,
            Button::B if layer == Layer::Play && self.viewer.is_none() && !self.has_something_to_dismiss() => {
                self.ui.activity.take_walk();
                return;
            }
            Button::B | Button::Start => Key::Escape,
            Button::Y if self.ui.aid.is_some() => Key::Escape,
            Button::Y => {
                self.ui.activity.take_walk();
                self.is_stale = true;
                return self.open_aid(Aid::Actions);
            }
            Button::A if layer != Layer::Play || self.ui.activity.steers_cursor() => Key::Enter,
            _ if layer == Layer::Play => {
                return button.action_in_play(self.top_screen()).iter().for_each(|it| self.act_in_play(it));
            }
            Button::X if self.is_typing() => Key::Backspace,
            Button::Lb => Key::PageUp,
            Button::Rb => Key::PageDown,
            _ => return,
        };
        self.press_usual_key(key, false);
    }

    /// Performs an action as a key would. The same button confirms on other screens, so Enter is guarded as that key is.
    pub(super) fn act_in_play(&mut self, action: &UiAction) {
        (self.is_interrupted, self.is_stale, self.ui.pointer) = (false, true, None);
        if self.ui.activity.take_walk().is_none() {
            self.perform_by_key(Key::Enter, action);
        }
    }

    /// Returns the line that names the buttons of the top screen, while a gamepad is in use.
    pub(super) fn button_prompts(&self) -> Option<String> {
        let explore = Button::Rb.action_in_play(self.top_screen()).map(|_| (Button::Rb, "button_explore"));
        let prompts = match self.top_layer() {
            _ if self.ui.device != Device::Gamepad => return None,
            Layer::Play if self.ui.activity.steers_cursor() => {
                vec![(Button::A, "button_ok"), (Button::B, "button_back"), (Button::Lb, "button_next")]
            }
            Layer::Play => [(Button::A, "button_attack"), (Button::X, "button_wait"), (Button::Y, "button_actions")]
                .into_iter()
                .chain([(Button::Lb, "button_next")])
                .chain(explore)
                .chain([(Button::Select, "button_cursor"), (Button::Start, "button_menu")])
                .collect(),
            Layer::Aid(Aid::Keyboard(_)) => {
                vec![(Button::A, "button_ok"), (Button::X, "button_erase"), (Button::B, "button_done")]
            }
            Layer::Aid(Aid::Actions) => vec![(Button::A, "button_ok"), (Button::B, "button_back")],
            _ => vec![(Button::A, "button_ok"), (Button::B, "button_back"), (Button::Y, "button_actions")],
        };
        let worded =
            |(button, key): (Button, &str)| format!("[{}] {}", button.label(), self.wording().engine_text(key, &[]));
        Some(prompts.into_iter().map(worded).collect::<Vec<_>>().join("  "))
    }
}

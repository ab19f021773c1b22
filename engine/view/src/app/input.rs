//! From keys and clicks to what they mean on the screen that is showing.

use super::App;
use crate::ui::{Activity, Layer};
use delvers_content::{
    Ref,
    defs::{Key, ScreenDef, UiAction, Widget},
};
use delvers_grid::{Direction, Pos};
use delvers_paint::scene::Press;

/// Positions are pixels of the canvas, or the cells of a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    /// The key is being held down.
    Repeat(Key),
    /// What a key press types, if anything. It follows the `Key`.
    Text(char),
    /// Absent when the pointer leaves the canvas.
    Pointer(Option<Pos>),
    Click(Pos),
    RightClick,
    Scroll(Direction),
}

impl App {
    pub fn handle(&mut self, input: Input) {
        if self.ui.medium.is_too_small() {
            return;
        }
        let input = match input {
            Input::Key(key) => Input::Key(self.in_latin(key)),
            Input::Repeat(key) => Input::Repeat(self.in_latin(key)),
            other => other,
        };
        if self.use_dev_tools(input) || self.steer_replay(input) || self.intercept(input) || self.take_typing(input) {
            self.is_stale = true;
            return;
        }
        // While a name is typed, every key is what it says.
        let input = match input {
            Input::Key(key) if !self.is_typing() => Input::Key(self.meaning_of(key)),
            Input::Repeat(key) if !self.is_typing() => Input::Repeat(self.meaning_of(key)),
            other => other,
        };
        match input {
            Input::Pointer(pointer) => return self.point_at(pointer),
            Input::Text(_) => return,
            // Holding a key only walks or waits, and not into trouble.
            Input::Repeat(key)
                if self.is_alarmed
                    || !matches!(
                        self.action_for(key),
                        Some(UiAction::Move(_) | UiAction::Wait | UiAction::Scroll(_))
                    ) =>
            {
                return;
            }
            Input::Repeat(_) => {}
            _ => self.is_alarmed = false,
        }
        self.is_stale = true;
        // Anything at all stops a walk, and a key does no more than that.
        if self.ui.activity.take_walk().is_some() && !matches!(input, Input::Click(_)) {
            return;
        }
        match input {
            Input::Key(key) | Input::Repeat(key) => self.press_key(key),
            Input::Click(at) => self.click(at),
            Input::RightClick if self.top_layer() == Layer::Play && !self.ui.activity.steers_cursor() => {
                self.ui.notices.script_faults.clear()
            }
            Input::RightClick => self.perform(&UiAction::Close),
            Input::Scroll(direction) if self.top_layer() != Layer::Play => self.navigate(direction),
            Input::Scroll(_) | Input::Pointer(_) | Input::Text(_) => {}
        }
    }

    pub(super) fn shows(&self, is_wanted: fn(&Widget) -> bool) -> bool {
        self.top_screen().is_some_and(|screen| screen.widgets().into_iter().any(is_wanted))
    }

    /// Whether a press went to a rebinding, or to bringing on the last screen, and so does nothing else.
    fn intercept(&mut self, input: Input) -> bool {
        if !matches!(input, Input::Key(_) | Input::Click(_) | Input::RightClick) {
            return self.ui.activity.key_to_rebind().is_some();
        }
        if self.ui.is_holding_ending(self.world.as_ref()) {
            self.ui.motion.stop();
            if let Input::Key(key) = input {
                self.swallow_tap(self.meaning_of(key));
            }
            return true;
        }
        let Activity::Rebinding(usual) = self.ui.activity else { return false };
        self.ui.activity = Activity::Idle;
        if let Input::Key(pressed) = input {
            self.rebind(usual, pressed);
            // The key is still down, and now means something else.
            self.is_alarmed = true;
        }
        true
    }

    /// The screen that takes input, unless it is a plain one of the engine's own.
    pub fn top_screen_id(&self) -> Option<Ref<ScreenDef>> {
        self.top_layer().screen_id(self.content()?, self.world.as_ref())
    }

    pub(super) fn top_screen(&self) -> Option<&ScreenDef> {
        self.top_layer().screen(self.content()?, self.world.as_ref())
    }

    /// The screen's own binding, or else one that works everywhere.
    pub(super) fn action_for(&self, key: Key) -> Option<UiAction> {
        let bound = self.top_screen().and_then(|screen| screen.keys.get(&key));
        bound.cloned().or(match key {
            Key::Arrow(direction) => Some(UiAction::Move(direction)),
            Key::Enter | Key::Space => Some(UiAction::Confirm),
            Key::Escape => Some(UiAction::Close),
            Key::PageUp => Some(UiAction::Scroll(Direction::Up)),
            Key::PageDown => Some(UiAction::Scroll(Direction::Down)),
            _ => None,
        })
    }

    fn press_key(&mut self, key: Key) {
        self.ui.pointer = None;
        if self.swallow_tap(key) {
            return;
        }
        // Escape backs out of whatever is going on before it does what the screen binds it to.
        let is_busy = self.ui.activity.cursor().is_some() || !self.ui.notices.script_faults.is_empty();
        match (self.action_for(key), key) {
            (_, Key::Escape) if is_busy => {
                self.ui.activity.dismiss_cursor();
                self.ui.notices.script_faults.clear();
            }
            (Some(action), _) => self.perform_by_key(key, &action),
            (None, Key::Character(digit @ '1'..='9')) if self.top_layer() == Layer::Prompt => {
                let mut options =
                    self.hotspots().into_iter().filter(|hotspot| matches!(hotspot.press, Press::Choose(_)));
                options.nth(digit as usize - '1' as usize).inspect(|option| self.press(option));
            }
            (None, _) => {}
        }
    }
}

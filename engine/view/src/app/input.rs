//! From keys and clicks to what they mean on the screen that is showing.

use super::App;
use crate::{
    Button,
    ui::{Activity, Device, Layer},
};
use delvers_content::{
    Ref,
    defs::{Key, ScreenDef, UiAction, Widget},
};
use delvers_grid::{Direction, Pos};
use delvers_paint::scene::Press;

/// An input event from a front end. Positions are in canvas pixels, or in terminal cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    /// The key is being held down.
    Repeat(Key),
    /// The character that a key press types. Sent after the `Key`, if the key types anything.
    Text(char),
    /// The pointer moved. `None` when it leaves the canvas.
    Pointer(Option<Pos>),
    Click(Pos),
    RightClick,
    Scroll(Direction),
    /// A finger touched the canvas and left it again.
    Tap(Pos),
    /// A finger has rested on the canvas for a moment. `Lift` follows.
    Hold(Pos),
    Lift,
    /// A gamepad's button went down.
    Button(Button),
    /// How far a gamepad's stick or cross is pushed to the right and down, each from -100 to 100.
    Stick(i8, i8),
}

impl App {
    pub fn handle(&mut self, input: Input) {
        match input {
            Input::Key(_) | Input::Click(_) => self.use_device(Device::Keyboard),
            Input::Tap(_) | Input::Hold(_) => self.use_device(Device::Touch),
            Input::Button(_) => self.use_device(Device::Gamepad),
            _ => {}
        }
        self.dispatch(input);
    }

    pub(super) fn use_device(&mut self, device: Device) {
        self.is_stale |= std::mem::replace(&mut self.ui.device, device) != device;
    }

    /// Acts as the key that screen definitions call `usual`, whichever key the player has put in its place.
    pub(super) fn press_usual_key(&mut self, usual: Key, is_repeat: bool) {
        let is_rebound = !self.is_typing() && (self.viewer.is_none() || !self.ui.opened.is_empty());
        let key = if is_rebound { self.pressed_for(usual) } else { usual };
        self.dispatch(if is_repeat { Input::Repeat(key) } else { Input::Key(key) });
    }

    fn dispatch(&mut self, input: Input) {
        if self.ui.medium.is_too_small() {
            return;
        }
        let input = match input {
            Input::Key(key) => Input::Key(self.latin_key(key)),
            Input::Repeat(key) => Input::Repeat(self.latin_key(key)),
            other => other,
        };
        if self.handle_dev_input(input)
            || self.handle_replay_input(input)
            || self.intercept(input)
            || self.handle_typing_input(input)
        {
            self.is_stale = true;
            return;
        }
        // Key rebindings do not apply while text is being typed.
        let input = match input {
            Input::Key(key) if !self.is_typing() => Input::Key(self.meaning_of(key)),
            Input::Repeat(key) if !self.is_typing() => Input::Repeat(self.meaning_of(key)),
            other => other,
        };
        match input {
            Input::Pointer(pointer) => return self.point_at(pointer),
            Input::Text(_) => return,
            Input::Tap(at) => return self.tap(at),
            Input::Hold(at) => return self.hold(at),
            Input::Lift => return self.hold_direction(None),
            Input::Button(button) => return self.press_button(button),
            Input::Stick(x, y) => return self.push_stick(x.into(), y.into()),
            // A held key repeats only moving, waiting and scrolling, and stops after an interruption.
            Input::Repeat(key)
                if self.is_interrupted
                    || !matches!(
                        self.action_for(key),
                        Some(UiAction::Move(_) | UiAction::Wait | UiAction::Scroll(_))
                    ) =>
            {
                return;
            }
            Input::Repeat(_) => {}
            _ => self.is_interrupted = false,
        }
        (self.is_stale, self.previewed) = (true, None);
        // Any press stops a walk. Only a click then has its usual effect too.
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
            _ => {}
        }
    }

    pub(super) fn shows(&self, is_wanted: fn(&Widget) -> bool) -> bool {
        self.top_screen().is_some_and(|screen| screen.widgets().into_iter().any(is_wanted))
    }

    /// Handles input during a rebinding or the pause before the ending screen. Returns whether the input was consumed.
    fn intercept(&mut self, input: Input) -> bool {
        if !matches!(input, Input::Key(_) | Input::Click(_) | Input::RightClick | Input::Tap(_) | Input::Button(_)) {
            let lets_go = matches!(input, Input::Lift | Input::Stick(0, 0));
            return self.ui.activity.key_to_rebind().is_some() && !lets_go;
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
            // The key is still down and now has another meaning, so its repeats are ignored.
            self.is_interrupted = true;
        }
        true
    }

    /// Returns the id of the screen that takes input, or `None` for one of the engine's fallback screens.
    pub fn top_screen_id(&self) -> Option<Ref<ScreenDef>> {
        self.top_layer().screen_id(self.content()?, self.world.as_ref())
    }

    pub(super) fn top_screen(&self) -> Option<&ScreenDef> {
        self.top_layer().screen(self.content()?, self.world.as_ref())
    }

    /// Returns a key's action: the top screen's binding, or else the default that works on every screen.
    pub(super) fn action_for(&self, key: Key) -> Option<UiAction> {
        let bound = self.top_screen().and_then(|screen| screen.keys.get(&key));
        bound.cloned().or_else(|| self.pad_action(key)).or(match key {
            Key::Arrow(direction) => Some(UiAction::Move(direction)),
            Key::Enter | Key::Space => Some(UiAction::Confirm),
            Key::Escape => Some(UiAction::Close),
            Key::PageUp => Some(UiAction::Scroll(Direction::Up)),
            Key::PageDown => Some(UiAction::Scroll(Direction::Down)),
            _ => None,
        })
    }

    pub(super) fn has_something_to_dismiss(&self) -> bool {
        self.ui.activity.cursor().is_some() || !self.ui.notices.script_faults.is_empty()
    }

    fn press_key(&mut self, key: Key) {
        self.ui.pointer = None;
        if self.swallow_tap(key) {
            return;
        }
        // Escape first dismisses the cursor and script errors. Only without those does it perform its action.
        let is_busy = self.ui.aid.is_none() && self.has_something_to_dismiss();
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

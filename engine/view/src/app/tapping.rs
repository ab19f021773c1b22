//! Ignores extra taps of a combat key, so that they do not answer a screen that the fight brings up.

use super::App;
use crate::ui::Layer;
use delvers_content::defs::{Key, UiAction};
use std::time::Duration;

/// After this long without a tap, the player is assumed to have seen the screen.
const PAUSE: Duration = Duration::from_secs(1);

pub(super) struct Tapping {
    key: Key,
    until_over: Duration,
}

impl App {
    /// Performs a key's action, and notes if that brings up a screen which the player may not be expecting.
    pub(super) fn perform_by_key(&mut self, key: Key, action: &UiAction) {
        let before = self.top_layer();
        self.perform(action);
        let is_fighting = matches!(
            action,
            UiAction::Wait
                | UiAction::Attack
                | UiAction::Use(_)
                | UiAction::UseSlot(_)
                | UiAction::Invoke(_)
                | UiAction::UseAbility(_)
        ) || key == Key::Space;
        let is_sudden = match self.top_layer() {
            Layer::Ending(_) => matches!(before, Layer::Play | Layer::Prompt),
            Layer::Prompt => before == Layer::Play && is_fighting,
            _ => false,
        };
        self.tapping = is_sudden.then_some(Tapping { key, until_over: PAUSE });
    }

    /// Returns whether a key press is one more tap, and so must be ignored.
    pub(super) fn swallow_tap(&mut self, key: Key) -> bool {
        let Some(tapping) = self.tapping.take() else { return false };
        let play = self.content().and_then(|content| Some(&content[content.game().screens.play.as_ref()?]));
        let is_for_play = match self.top_layer() {
            Layer::Ending(_) => key == tapping.key || play.is_some_and(|screen| screen.keys.contains_key(&key)),
            Layer::Prompt => key == tapping.key,
            _ => false,
        };
        // No time passes for a program that drives the game, so it needs a key that is never ignored.
        let is_meant = key == Key::Escape || key == Key::Enter && !self.ui.is_player_present;
        let is_bound = self.top_screen().is_some_and(|screen| screen.keys.contains_key(&key));
        // Moving the focus is harmless, and does not show that the player has seen the screen.
        let is_harmless = matches!(self.action_for(key), Some(UiAction::Move(_)));
        let is_tap = is_for_play && !is_meant && (is_harmless || !is_bound);
        self.tapping = is_tap.then_some(Tapping { until_over: PAUSE, ..tapping });
        is_tap && !is_harmless
    }

    pub(super) fn advance_tapping(&mut self, time: Duration) {
        self.tapping.iter_mut().for_each(|it| it.until_over = it.until_over.saturating_sub(time));
        self.tapping.take_if(|it| it.until_over.is_zero());
    }
}

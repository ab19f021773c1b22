//! A direction that is held, on a stick or under a thumb. It repeats as a held key does.

use super::App;
use crate::ui::Layer;
use delvers_content::defs::Key;
use delvers_grid::Direction;
use std::time::Duration;

const BEFORE_REPEATING: Duration = Duration::from_millis(300);
const BETWEEN_REPEATS: Duration = Duration::from_millis(130);
/// The time that a second arm of the cross has to join the first and make a diagonal.
const BEFORE_FIRST_STEP: Duration = Duration::from_millis(60);

pub(super) struct Held {
    pub direction: Direction,
    pub until_next: Duration,
    has_acted: bool,
}

impl App {
    pub(super) fn takes_diagonals(&self) -> bool {
        self.has_diagonals() && self.top_layer() == Layer::Play && self.viewer.is_none()
    }

    pub(super) fn hold_direction(&mut self, direction: Option<Direction>) {
        if self.held.as_ref().map(|held| held.direction) == direction {
            return;
        }
        let Some(direction) = direction else {
            let too_brief = self.held.take().filter(|held| !held.has_acted);
            return too_brief.into_iter().for_each(|held| self.press_usual_key(Key::toward(held.direction), false));
        };
        // The two arms of a diagonal are never let go at the same moment, and the one that is left is no new step.
        let has_acted = self.held.as_ref().is_some_and(|held| held.has_acted && held.direction.is_diagonal());
        let until_next = match () {
            () if has_acted => BEFORE_REPEATING,
            () if self.takes_diagonals() => BEFORE_FIRST_STEP,
            () => Duration::ZERO,
        };
        self.held = Some(Held { direction, until_next, has_acted });
        self.advance_holding(Duration::ZERO);
    }

    pub(super) fn advance_holding(&mut self, time: Duration) {
        let Some(held) = &mut self.held else { return };
        held.until_next = held.until_next.saturating_sub(time);
        if held.until_next.is_zero() {
            let (key, is_repeat) = (Key::toward(held.direction), std::mem::replace(&mut held.has_acted, true));
            held.until_next = if is_repeat { BETWEEN_REPEATS } else { BEFORE_REPEATING };
            self.press_usual_key(key, is_repeat);
        }
    }
}

//! Converts wheel notches and small trackpad movements to whole scroll steps.

use delvers_grid::Direction;
use winit::event::MouseScrollDelta;

const PIXELS_PER_STEP: f64 = 40.0;

#[derive(Default)]
pub(crate) struct Wheel {
    /// The fraction of a step scrolled so far. Positive is up.
    carried: f64,
}

impl Wheel {
    /// Adds `delta` and returns at most one step, so that a flick does not spin through a menu.
    pub fn turn(&mut self, delta: MouseScrollDelta) -> Option<Direction> {
        let steps = match delta {
            // On macOS only a wheel reports lines, and a slow notch is a tenth of a line.
            MouseScrollDelta::LineDelta(_, lines) if cfg!(target_os = "macos") && lines != 0.0 => lines.signum().into(),
            MouseScrollDelta::LineDelta(_, lines) => lines.into(),
            MouseScrollDelta::PixelDelta(pixels) => pixels.y / PIXELS_PER_STEP,
        };
        let is_turning_back = steps * self.carried < 0.0;
        let total = if is_turning_back { steps } else { self.carried + steps };
        self.carried = total.fract();
        (total.abs() >= 1.0).then_some(if total > 0.0 { Direction::Up } else { Direction::Down })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_swipe_is_a_few_steps_and_a_notch_is_one() {
        let mut wheel = Wheel::default();
        let swipe = (0..20).filter_map(|_| wheel.turn(MouseScrollDelta::PixelDelta((0.0, 5.0).into())));
        assert_eq!(swipe.collect::<Vec<_>>(), [Direction::Up; 2]);
        assert_eq!(wheel.turn(MouseScrollDelta::LineDelta(0.0, -1.0)), Some(Direction::Down));
    }
}

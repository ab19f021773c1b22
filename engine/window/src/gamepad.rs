//! Reads gamepads on a thread, since the window sleeps between events of its own.

use delvers_view::{Button, Input};
use gilrs::{Axis, EventType, Gamepad, Gilrs};
use std::{sync::mpsc::Sender, thread};

fn button(button: gilrs::Button) -> Option<Button> {
    use gilrs::Button::*;
    Some(match button {
        South => Button::A,
        East => Button::B,
        West => Button::X,
        North => Button::Y,
        LeftTrigger => Button::Lb,
        RightTrigger => Button::Rb,
        LeftTrigger2 => Button::Lt,
        RightTrigger2 => Button::Rt,
        Select => Button::Select,
        Start => Button::Start,
        _ => return None,
    })
}

/// The left stick and the cross together.
fn stick(pad: Gamepad<'_>) -> Input {
    use gilrs::Button::{DPadDown, DPadLeft, DPadRight, DPadUp};
    let percent = |tilt: f32, less, more| {
        let cross = f32::from(pad.is_pressed(more)) - f32::from(pad.is_pressed(less));
        ((tilt + cross).clamp(-1.0, 1.0) * 100.0) as i8
    };
    Input::Stick(
        percent(pad.value(Axis::LeftStickX), DPadLeft, DPadRight),
        percent(-pad.value(Axis::LeftStickY), DPadUp, DPadDown),
    )
}

/// Sends the gamepads' input, and calls `wake` after each. Without a way to reach gamepads, the game goes on without them.
pub(crate) fn listen(inputs: Sender<Input>, wake: impl Fn() + Send + 'static) {
    _ = thread::Builder::new().name("gamepads".into()).spawn(move || {
        let Ok(mut pads) = Gilrs::new() else { return };
        loop {
            let Some(event) = pads.next_event_blocking(None) else { continue };
            let input = match event.event {
                EventType::Disconnected => Input::Stick(0, 0),
                EventType::ButtonPressed(pressed, _) if let Some(button) = button(pressed) => Input::Button(button),
                _ => stick(pads.gamepad(event.id)),
            };
            if inputs.send(input).is_err() {
                return;
            }
            wake();
        }
    });
}

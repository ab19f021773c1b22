//! Reads the arguments of `drive`'s commands for the mouse, touch and gamepads.

use delvers_grid::{Direction, Pos, Rect, Size};
use delvers_view::{Input, TouchScreen};

pub(crate) fn point(text: &str, canvas: Size) -> Result<Pos, String> {
    let numbers: Vec<Option<i32>> = text.split_whitespace().map(|number| number.parse().ok()).collect();
    match numbers[..] {
        [Some(x), Some(y)] if Rect::of_size(canvas).contains(Pos::new(x, y)) => Ok(Pos::new(x, y)),
        _ => Err(format!("expected `X Y`, a pixel of the canvas of {} by {}", canvas.w, canvas.h)),
    }
}

/// Returns a press of a button, or a push of the stick and its release.
pub(crate) fn gamepad(name: &str) -> Result<Vec<Input>, String> {
    match Direction::ALL.into_iter().find(|it| it.name() == name).map(Direction::delta) {
        Some((dx, dy)) => Ok(vec![Input::Stick(dx as i8 * 100, dy as i8 * 100), Input::Stick(0, 0)]),
        None => Ok(vec![Input::Button(name.parse().map_err(|fault| format!("{fault}, and directions such as `up`"))?)]),
    }
}

pub(crate) fn touch_screen(text: &str) -> Result<Option<TouchScreen>, String> {
    /// That of most phones.
    const RATIO: i32 = 3;
    let sides: Vec<Option<i32>> = text.split_whitespace().map(|side| side.parse().ok()).collect();
    match sides[..] {
        _ if text == "off" => Ok(None),
        [Some(w @ 200..=2000), Some(h @ 200..=2000)] => {
            Ok(Some(TouchScreen { size: Size { w: w * RATIO, h: h * RATIO }, ratio: RATIO.into() }))
        }
        _ => Err("`phone` is written `phone WIDTH HEIGHT`, each from 200 to 2000 CSS pixels, or `phone off`".into()),
    }
}

//! Where a phone's keys go: under the screen if the phone is upright, and otherwise at its sides.

use super::Layout;
use crate::{phone::Phone, scene::Screen};
use delvers_grid::{Rect, Size};

const GAP: i32 = 2;

/// The distance from one key to the next.
fn pitch(phone: Phone) -> i32 {
    phone.thumb + GAP
}

/// The width of the column of buttons on a phone that is held sideways.
fn column_width(phone: Phone) -> i32 {
    phone.thumb.max(52) + GAP
}

/// Returns the part of the canvas that the keys leave to a screen's panels.
pub(super) fn room_beside(screen: &Screen, phone: Phone) -> Rect {
    let (Size { w, h }, pad) = (phone.canvas, if screen.has_focus { 0 } else { 3 * pitch(phone) + GAP });
    match phone.is_upright() {
        true => Rect::new(0, 0, w, h - pad.max(pitch(phone) + GAP)),
        false => Rect::new(pad, 0, (w - pad - column_width(phone)).max(0), h),
    }
}

impl<'a> Layout<'a> {
    pub(super) fn add_thumb_keys(&mut self, screen: &'a Screen, phone: Phone) {
        let (Size { w, h }, pitch, keys) = (phone.canvas, pitch(phone), &screen.thumb_keys);
        let key_at = |x: i32, width: i32, row: i32| Rect::new(x, h - (row + 1) * pitch, width - GAP, pitch - GAP);
        let pad = keys.pad.iter().map(|((dx, dy), key)| (key, key_at(GAP + (dx + 1) * pitch, pitch, 1 - dy)));
        let buttons = keys.buttons.iter().rev().zip(0..).map(|(key, index)| {
            let beside_pad = (w - 3 * pitch - 4 * GAP) / 2;
            let bounds = match (phone.is_upright(), screen.has_focus) {
                (false, _) => key_at(w - column_width(phone), column_width(phone), index),
                (true, false) => key_at(w - (index % 2 + 1) * beside_pad, beside_pad, index / 2),
                // The last third is left to the page's own button.
                (true, true) => key_at(GAP + index * w / 3, w / 3, 0),
            };
            (key, bounds)
        });
        let first = self.hit_map.hotspots.len();
        pad.chain(buttons).for_each(|(key, bounds)| self.control(key, bounds, bounds, None, true));
        self.hit_map.thumb_keys = self.hit_map.hotspots.split_off(first);
    }
}

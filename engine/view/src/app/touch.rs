//! Playing by touch: a first tap previews, a second acts, and a hold only examines.

use super::App;
use crate::ui::Layer;
use delvers_content::defs::Key;
use delvers_grid::{Direction, Pos};
use delvers_paint::{
    layout::{HitMap, Hotspot},
    scene::{Press, Subject},
};

/// How many pixels a finger may miss a control by.
const NEAR_MISS: u32 = 6;

/// Returns the control under a finger or else nearest to it, and the point of it that counts as touched.
fn touched(hit_map: &HitMap, at: Pos) -> Option<(&Hotspot, Pos)> {
    let is_on_pager = hit_map.pagers.iter().any(|(bounds, _)| bounds.contains(at));
    let shown = hit_map.hotspots.iter().filter(|it| it.is_shown && !is_on_pager);
    let points = shown.map(|hotspot| (hotspot, hotspot.bounds.nearest_to(at)));
    // A panel takes the taps that would fall through to the map, but none that a control is near.
    let near = points.filter(|&(it, point)| point.steps_to(at) <= if it.is_panel { 0 } else { NEAR_MISS });
    near.min_by_key(|&(it, point)| (it.is_panel, point.steps_to(at)))
}

/// Whether a control has details to show, or makes a choice that cannot be taken back.
fn deserves_preview(hotspot: &Hotspot, all: &[Hotspot]) -> bool {
    match (&hotspot.press, &hotspot.subject) {
        (Press::Choose(_), _) => all.iter().filter(|it| matches!(it.press, Press::Choose(_))).count() > 1,
        (Press::Adjust(_), _) | (_, None | Some(Subject::Label(_))) => false,
        _ => true,
    }
}

impl App {
    pub(super) fn tap(&mut self, at: Pos) {
        let (hit_map, previewed) = (self.hit_map(), self.previewed.take());
        self.is_stale = true;
        if let Some(key) = hit_map.thumb_keys.iter().find(|key| key.is_under(at)) {
            return self.press_thumb_key(key);
        }
        if self.ui.activity.take_walk().is_some() {
            return;
        }
        let (is_second_tap, point) = match touched(&hit_map, at) {
            // The list of actions has no room for details.
            Some((_, point)) if self.ui.aid.is_some() => (true, point),
            Some((hotspot, point)) => {
                let is_previewed = previewed == Some((hotspot.press.clone(), hotspot.subject.clone()));
                (is_previewed || !deserves_preview(hotspot, &hit_map.hotspots), point)
            }
            None => (self.cell_at(at).is_none_or(|cell| self.ui.activity.cursor() == Some(cell)), at),
        };
        if is_second_tap {
            self.is_interrupted = false;
            self.click(point);
            // A finger, unlike a mouse, points at nothing between two taps.
            self.ui.pointer = None;
        } else {
            self.preview(&hit_map, at);
        }
    }

    pub(super) fn hold(&mut self, at: Pos) {
        let hit_map = self.hit_map();
        match hit_map.thumb_keys.iter().find(|key| key.is_under(at)) {
            Some(key) => match Direction::ALL.into_iter().find(|&it| key.press == Press::Key(Key::toward(it))) {
                None => self.press_thumb_key(key),
                direction => self.hold_direction(direction),
            },
            None => self.preview(&hit_map, at),
        }
        self.is_stale = true;
    }

    pub(super) fn press_thumb_key(&mut self, key: &Hotspot) {
        match &key.press {
            Press::Action(_) if self.viewer.is_some() => self.press_usual_key(Key::Space, false),
            Press::Action(action) if self.top_layer() == Layer::Play => self.act_in_play(action),
            Press::Key(usual) => self.press_usual_key(*usual, false),
            _ => {
                self.ui.activity.take_walk();
                self.press(key)
            }
        }
    }

    fn cell_at(&self, point: Pos) -> Option<Pos> {
        self.ui.cell_under(self.world.as_ref()?, point)
    }

    fn preview(&mut self, hit_map: &HitMap, at: Pos) {
        if let Some((hotspot, point)) = touched(hit_map, at) {
            self.previewed = Some((hotspot.press.clone(), hotspot.subject.clone()));
            self.point_at(Some(point));
        } else if let Some(cell) = self.cell_at(at) {
            self.ui.pointer = None;
            self.ui.activity.move_cursor(cell);
        }
    }
}

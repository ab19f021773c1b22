//! Advancing time, deciding when to repaint, and painting.

use super::App;
use crate::{compose, motion::STEP, ui::Device};
use delvers_content::{Content, defs::GameDef};
use delvers_grid::Size;
use delvers_paint::{
    Canvas, Cells, Medium, PaintReport, Phone, SMALLEST_TERMINAL, paint_cells, paint_message, paint_pixels,
    paint_whole_level, scene::Scene,
};
use std::time::Duration;

/// The shortest time between two frames of an animation.
const FRAME: Duration = Duration::from_millis(16);

/// The screen of a device that is played by touch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct TouchScreen {
    /// In physical pixels.
    pub size: Size,
    /// How many physical pixels make a CSS pixel.
    pub ratio: f64,
}

impl App {
    /// Sets whether a player is looking. Idle animations run only then, so an unwatched game costs nothing.
    pub fn set_player_present(&mut self, is_player_present: bool) {
        self.ui.is_player_present = is_player_present;
    }

    fn is_idling(&self) -> bool {
        self.ui.is_player_present && self.ui.painted.has_idle_motion && !self.ui.motion.is_reduced
    }

    /// Lets time pass for animations, notices and a walk in progress.
    pub fn advance(&mut self, time: Duration) {
        self.is_stale |= self.ui.motion.is_playing() | self.ui.notices.advance(time);
        self.ui.motion.advance(time);
        if self.is_idling() && self.ui.motion.advance_idle_clock(time) {
            (self.ui.crawl_offset, self.is_stale) = (self.ui.crawl_offset.saturating_add(1), true);
        }
        self.save_after_pause(time);
        self.advance_tapping(time);
        self.release_sounds(time);
        self.advance_holding(time);
        self.advance_walk(time);
        self.advance_replay(time);
    }

    /// Finishes any walk and any animation at once.
    pub fn finish_walk_and_animations(&mut self) {
        while self.ui.activity.is_walking() {
            self.advance_walk(STEP);
        }
        self.ui.motion.stop();
        self.release_sounds(Duration::MAX);
    }

    /// Whether a walk is in progress.
    pub fn is_walking(&self) -> bool {
        self.ui.activity.is_walking()
    }

    /// Returns how long the front end may sleep if no input comes, or `None` if it may sleep until the next input.
    pub fn next_change(&self) -> Option<Duration> {
        let frame = (self.ui.motion.is_playing() || self.ui.activity.is_walking()).then_some(FRAME);
        let beat = self.is_idling().then(|| self.ui.motion.until_next_beat());
        let sound = self.delayed_sounds.iter().map(|(wait, _)| *wait).min();
        let repeat = self.held.as_ref().map(|held| held.until_next);
        [frame, beat, sound, repeat, self.until_save, self.until_next_step(), self.ui.notices.next_change()]
            .into_iter()
            .flatten()
            .min()
    }

    /// Whether the picture may differ from the one last painted.
    pub fn needs_painting(&self) -> bool {
        self.is_stale
    }

    /// From now on, screens are laid out and clicks are read in this medium's units.
    pub fn set_medium(&mut self, medium: Medium) {
        if std::mem::replace(&mut self.ui.medium, medium) != medium {
            (self.ui.pointer, self.ui.painted.map, self.is_stale) = (None, None, true);
        }
    }

    /// Lays screens out for a phone or a tablet from now on, or with `None` on the game's own canvas.
    pub fn set_touch_screen(&mut self, screen: Option<TouchScreen>) {
        if std::mem::replace(&mut self.touch_screen, screen).is_some() != screen.is_some() {
            self.use_device(if screen.is_some() { Device::Touch } else { Device::Keyboard });
        }
        self.use_pixels();
    }

    /// From now on, screens are laid out and clicks are read in pixels.
    pub fn use_pixels(&mut self) {
        self.set_medium(self.phone().map_or(Medium::Pixels, Medium::Phone));
    }

    fn designed_canvas(&self) -> Size {
        self.content().map_or(GameDef::USUAL_CANVAS, |content| content.game().canvas())
    }

    fn phone(&self) -> Option<Phone> {
        self.touch_screen.map(|screen| Phone::fitting(self.designed_canvas(), screen.size, screen.ratio))
    }

    /// The size in pixels of the picture that [`App::paint`] makes.
    pub fn canvas_size(&self) -> Size {
        self.phone().map_or(self.designed_canvas(), |phone| phone.canvas)
    }

    pub fn paint(&mut self, canvas: &mut Canvas) {
        self.use_pixels();
        self.paint_with(|scene, content| paint_pixels(scene, content, canvas));
    }

    pub fn paint_cells(&mut self, cells: &mut Cells) {
        let (size, least) = (cells.size(), SMALLEST_TERMINAL);
        self.set_medium(Medium::Terminal(size));
        if !self.ui.medium.is_too_small() {
            return self.paint_with(|scene, content| paint_cells(scene, content, cells));
        }
        let message = self.wording().engine_text(
            "terminal_too_small",
            &[("columns", &size.w), ("rows", &size.h), ("least_columns", &least.w), ("least_rows", &least.h)],
        );
        paint_message(&message, self.content(), cells);
        (self.ui.painted, self.is_stale) = (PaintReport::default(), false);
    }

    /// Composes the scene without its overlays, which take no clicks.
    pub(super) fn compose(&mut self) -> Scene {
        let Some(rules) = &self.rules else { return Scene::default() };
        let scene = compose::scene(rules, self.world.as_mut(), &self.ui);
        self.ui.focus = scene.focus.at;
        scene
    }

    fn paint_with(&mut self, painter: impl FnOnce(&Scene, Option<&Content>) -> PaintReport) {
        let mut scene = self.compose();
        // Composing runs script rules, and their errors must be shown in this same frame.
        self.collect_faults();
        (scene.overlays, scene.phone) = (self.overlays(), self.ui.medium.phone());
        let painted = painter(&scene, self.content());
        self.ui.painted = PaintReport { map: painted.map.or(self.ui.painted.map), ..painted };
        self.is_stale = false;
    }

    /// Returns the top screen's texts, one per line, including those that do not fit on the screen.
    pub fn texts(&mut self) -> Vec<String> {
        let panels = self.compose().screens.pop().into_iter().flat_map(|screen| screen.panels);
        self.collect_faults();
        panels
            .flat_map(|panel| panel.elements)
            .flat_map(|element| element.texts())
            .filter(|it| !it.is_empty())
            .collect()
    }

    /// Returns the texts that did not fit their boxes in the last painted frame.
    pub fn clipped_texts(&self) -> &[String] {
        &self.ui.painted.clipped
    }

    /// Paints the whole current level with nothing hidden, on a canvas of the size that it needs.
    pub fn paint_whole_level(&self) -> Canvas {
        let Some(world) = &self.world else { return Canvas::default() };
        paint_whole_level(&compose::whole_level(world, &self.ui), world.level().layout().size(), world.content())
    }
}

//! The passing of time, and when there is a new picture to paint.

use super::App;
use crate::{compose, motion::STEP};
use delvers_content::Content;
use delvers_paint::{
    Canvas, Cells, Medium, PaintReport, SMALLEST_TERMINAL, paint_cells, paint_message, paint_pixels, paint_whole_level,
    scene::Scene,
};
use std::time::Duration;

/// Animations are painted no more often than this.
const FRAME: Duration = Duration::from_millis(16);

impl App {
    /// Flames flicker and creatures breathe only while someone is looking. Otherwise a picture at rest costs nothing.
    pub fn set_has_audience(&mut self, has_audience: bool) {
        self.ui.has_audience = has_audience;
    }

    fn is_idling(&self) -> bool {
        self.ui.has_audience && self.ui.painted.has_idle_motion && !self.ui.motion.is_reduced
    }

    /// Lets time pass for animations, notices and a walk in progress.
    pub fn advance(&mut self, time: Duration) {
        self.is_stale |= self.ui.motion.is_playing() | self.ui.notices.advance(time);
        self.ui.motion.advance(time);
        if self.is_idling() && self.ui.motion.idle(time) {
            (self.ui.crawled, self.is_stale) = (self.ui.crawled.saturating_add(1), true);
        }
        self.save_after_pause(time);
        self.let_tapping_end(time);
        self.release_sounds(time);
        self.advance_walk(time);
        self.advance_replay(time);
    }

    /// Finishes any walk and any animation at once.
    pub fn skip_ahead(&mut self) {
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

    /// How long the front end may sleep if no input comes; for ever, if nothing is moving.
    pub fn next_change(&self) -> Option<Duration> {
        let frame = (self.ui.motion.is_playing() || self.ui.activity.is_walking()).then_some(FRAME);
        let beat = self.is_idling().then(|| self.ui.motion.until_next_beat());
        let sound = self.held_sounds.iter().map(|(wait, _)| *wait).min();
        [frame, beat, sound, self.until_save, self.until_next_step(), self.ui.notices.next_change()]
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

    pub fn paint(&mut self, canvas: &mut Canvas) {
        self.set_medium(Medium::Pixels);
        self.paint_with(|scene, content| paint_pixels(scene, content, canvas));
    }

    pub fn paint_cells(&mut self, cells: &mut Cells) {
        let (size, least) = (cells.size(), SMALLEST_TERMINAL);
        self.set_medium(Medium::Terminal(size));
        if !self.ui.medium.is_too_small() {
            return self.paint_with(|scene, content| paint_cells(scene, content, cells));
        }
        let message = self.wording().say(
            "terminal_too_small",
            &[("columns", &size.w), ("rows", &size.h), ("least_columns", &least.w), ("least_rows", &least.h)],
        );
        paint_message(&message, self.content(), cells);
        (self.ui.painted, self.is_stale) = (PaintReport::default(), false);
    }

    /// The scene without its overlays, which take no clicks.
    pub(super) fn compose(&mut self) -> Scene {
        let Some(rules) = &self.rules else { return Scene::default() };
        let scene = compose::scene(rules, self.world.as_mut(), &self.ui);
        self.ui.focus = scene.focus.at;
        scene
    }

    fn paint_with(&mut self, painter: impl FnOnce(&Scene, Option<&Content>) -> PaintReport) {
        let mut scene = self.compose();
        // Composing runs rules, and their faults are shown in this very picture.
        self.collect_faults();
        scene.overlays = self.overlays();
        let painted = painter(&scene, self.content());
        self.ui.painted = PaintReport { map: painted.map.or(self.ui.painted.map), ..painted };
        self.is_stale = false;
    }

    /// What the top screen has to say, a line each, whether or not it has room for all of it.
    pub fn texts(&mut self) -> Vec<String> {
        let panels = self.compose().screens.pop().into_iter().flat_map(|screen| screen.panels);
        self.collect_faults();
        panels
            .flat_map(|panel| panel.elements)
            .flat_map(|element| element.texts())
            .filter(|it| !it.is_empty())
            .collect()
    }

    /// The texts that did not fit their boxes in the picture last painted.
    pub fn clipped_texts(&self) -> &[String] {
        &self.ui.painted.clipped
    }

    /// A picture of the present level with nothing hidden, as large as that takes.
    pub fn paint_whole_level(&self) -> Canvas {
        let Some(world) = &self.world else { return Canvas::default() };
        paint_whole_level(&compose::whole_level(world, &self.ui), world.level().layout().size(), world.content())
    }
}

//! The passing of time, and when there is a new picture to paint.

use super::{App, Layer};
use crate::{
    Canvas,
    cells::{self, Cells},
    motion::STEP,
    paint, scene,
};
use delvers_grid::{Rect, Size};
use std::time::Duration;

/// Animations are painted no more often than this.
const FRAME: Duration = Duration::from_millis(16);

/// What was learnt by painting a picture.
#[derive(Default)]
pub(crate) struct Painted {
    /// Where the map went, if it is showing.
    pub map: Option<Rect>,
    /// Whether it would change as time passes with nothing happening.
    pub has_idle_motion: bool,
    /// The texts that did not fit.
    pub clipped: Vec<String>,
}

impl App {
    /// Flames flicker and creatures breathe only while someone is looking. Otherwise a picture at rest costs nothing.
    pub fn set_has_audience(&mut self, has_audience: bool) {
        self.has_audience = has_audience;
    }

    fn is_idling(&self) -> bool {
        self.has_audience && self.painted.has_idle_motion && !self.motion.is_reduced
    }

    /// The last screen waits while the blow that ended the run is seen. Any input brings it at once.
    pub(crate) fn is_holding_ending(&self) -> bool {
        self.has_audience && self.motion.is_ending() && matches!(self.top_layer(), Layer::Ending(_))
    }

    /// Lets time pass for animations, notices and a walk in progress.
    pub fn advance(&mut self, time: Duration) {
        self.is_stale |= self.motion.is_playing() | self.notices.advance(time);
        self.motion.advance(time);
        if self.is_idling() && self.motion.idle(time) {
            (self.crawled, self.is_stale) = (self.crawled.saturating_add(1), true);
        }
        self.save_after_pause(time);
        self.let_tapping_end(time);
        self.release_sounds(time);
        self.advance_travel(time);
        self.advance_screening(time);
    }

    /// Finishes any walk and any animation at once.
    pub fn skip_ahead(&mut self) {
        while self.travel.is_some() {
            self.advance_travel(STEP);
        }
        self.motion.stop();
        self.release_sounds(Duration::MAX);
    }

    /// Whether a walk is in progress.
    pub fn is_walking(&self) -> bool {
        self.travel.is_some()
    }

    /// How long the front end may sleep if no input comes; for ever, if nothing is moving.
    pub fn next_change(&self) -> Option<Duration> {
        let frame = (self.motion.is_playing() || self.travel.is_some()).then_some(FRAME);
        let beat = self.is_idling().then(|| self.motion.until_next_beat());
        let sound = self.held_sounds.iter().map(|(wait, _)| *wait).min();
        [frame, beat, sound, self.until_save, self.until_next_step(), self.notices.next_change()]
            .into_iter()
            .flatten()
            .min()
    }

    /// Whether the picture may differ from the one last painted.
    pub fn needs_painting(&self) -> bool {
        self.is_stale
    }

    /// From now on, screens are laid out and clicks are read in the cells of a terminal of that size; or in pixels.
    pub fn fit_to_terminal(&mut self, size: Option<Size>) {
        if std::mem::replace(&mut self.terminal, size) != size {
            (self.pointer, self.painted.map, self.is_stale) = (None, None, true);
        }
    }

    pub(crate) fn is_in_terminal(&self) -> bool {
        self.terminal.is_some()
    }

    pub fn paint(&mut self, canvas: &mut Canvas) {
        self.fit_to_terminal(None);
        self.paint_with(|app, scene| paint::paint(app, scene, canvas));
    }

    pub fn paint_cells(&mut self, cells: &mut Cells) {
        self.fit_to_terminal(Some(cells.size()));
        self.paint_with(|app, scene| cells::paint(app, scene, cells));
    }

    fn paint_with(&mut self, painter: impl FnOnce(&Self, &scene::Scene) -> Painted) {
        let scene = scene::compose(self);
        self.collect_faults();
        let painted = painter(self, &scene);
        self.painted = Painted { map: painted.map.or(self.painted.map), ..painted };
        self.is_stale = false;
    }

    /// What the top screen has to say, a line each, whether or not it has room for all of it.
    pub fn texts(&mut self) -> Vec<String> {
        let panels = scene::compose(self).screens.pop().into_iter().flat_map(|screen| screen.panels);
        self.collect_faults();
        panels
            .flat_map(|panel| panel.elements)
            .flat_map(|element| element.texts())
            .filter(|it| !it.is_empty())
            .collect()
    }

    /// The texts that did not fit their boxes in the picture last painted.
    pub fn clipped_texts(&self) -> &[String] {
        &self.painted.clipped
    }

    /// A picture of the present level with nothing hidden, as large as that takes.
    pub fn paint_whole_level(&self) -> Canvas {
        paint::whole_level(self)
    }
}

//! What lies under the pointer, and what a click there does.

use super::{App, Layer, preferences::Nudge};
use crate::{
    cells,
    layout::{Hotspot, Layout, Ruler, Survey},
    paint,
    scene::{self, Press, Subject},
};
use delvers_grid::{Direction, Pos};

impl App {
    /// Nothing until some load has succeeded.
    fn measure<T>(&self, with: impl FnOnce(&dyn Ruler) -> T) -> Option<T> {
        let content = self.content()?;
        Some(match self.terminal {
            Some(size) => with(&cells::Characters { content, size }),
            None => with(&paint::Pixels(content)),
        })
    }

    /// What can be pressed on the top screen, and where.
    pub(super) fn survey(&mut self) -> Survey {
        let top = scene::compose(self).screens.pop();
        let survey = top
            .and_then(|top| self.measure(|ruler| Layout::of(&top, ruler, self.focus_for_layout()).survey))
            .unwrap_or_default();
        if survey.hotspots.get(self.focus).is_some_and(|it| it.list.is_some()) {
            self.left_list_at = Some(self.focus);
        }
        self.painted.map = survey.map.or(self.painted.map);
        survey
    }

    pub(super) fn hotspots(&mut self) -> Vec<Hotspot> {
        self.survey().hotspots
    }

    /// The map cell under a point of the canvas, if the map is in play there.
    pub(crate) fn cell_under(&self, point: Pos) -> Option<Pos> {
        let world = self.world.as_ref().filter(|_| self.top_layer() == Layer::Play)?;
        let cell_under = if self.is_in_terminal() { cells::cell_under } else { paint::cell_under };
        cell_under(self.painted.map?, self.centre_of_view(world, self.painted.map?), point)
    }

    /// What the player is examining or aiming at.
    pub(crate) fn cell_of_interest(&self) -> Option<Pos> {
        self.pointer.and_then(|point| self.cell_under(point)).or(self.cursor)
    }

    /// The same, if a painter is to mark it.
    pub(crate) fn marked_cell(&self) -> Option<Pos> {
        let world = self.world.as_ref()?;
        let is_of_note = |cell: Pos| world.level().is_seen(cell) && cell != world.hero().at;
        self.cell_of_interest().filter(|&cell| self.is_steering_cursor() || is_of_note(cell))
    }

    /// What the pointer is on, of the play screen's buttons.
    pub(crate) fn hovered(&self) -> Option<Subject> {
        let is_defined = |it: &Subject| !matches!(it, Subject::Item(item) if !self.content().is_some_and(|content| content.has(item)));
        self.hovered.clone().filter(|it| self.pointer.is_some() && self.top_layer() == Layer::Play && is_defined(it))
    }

    pub(super) fn point_at(&mut self, pointer: Option<Pos>) {
        let hotspots = self.hotspots();
        let under = |app: &Self| {
            (app.pointer.and_then(|at| hotspots.iter().position(|it| it.is_under(at))), app.cell_of_interest())
        };
        let before = under(self);
        self.pointer = pointer;
        let after = under(self);
        self.focus = after.0.unwrap_or(self.focus);
        self.hovered = after.0.and_then(|index| hotspots[index].subject.clone());
        // The picture shows what the pointer is on, not where it is, so most movements change nothing.
        self.is_stale |= before != after;
    }

    pub(super) fn click(&mut self, at: Pos) {
        self.point_at(Some(at));
        let Survey { hotspots, pagers, level_map, .. } = self.survey();
        let charted_cell = if self.is_in_terminal() { cells::charted_cell } else { paint::charted_cell };
        if let Some(index) = hotspots.iter().position(|hotspot| hotspot.is_under(at)) {
            self.focus = index;
            let arrow = self.measure(|ruler| hotspots[index].arrow_under(at, ruler.spacing())).flatten();
            match (&hotspots[index].press, arrow) {
                (&Press::Adjust(setting), Some(arrow)) => {
                    self.adjust(setting, if arrow == Direction::Left { Nudge::Down } else { Nudge::Up });
                    self.sound(|sounds| &sounds.focus);
                }
                _ => self.press(&hotspots[index]),
            }
        } else if let Some(&(_, first)) = pagers.iter().find(|(bounds, _)| bounds.contains(at)) {
            self.focus = first;
        } else if let Some(cell) =
            level_map.zip(self.world.as_ref()).and_then(|(it, world)| charted_cell(world, it, at))
        {
            self.close_screens();
            self.walk_to(cell);
        } else if let Some(cell) = self.cell_under(at) {
            self.click_cell(cell);
        }
    }
}

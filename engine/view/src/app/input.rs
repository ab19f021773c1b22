//! From keys and clicks to what they mean on the screen that is showing.

use super::{App, Layer, preferences::Turn};
use crate::{
    cells,
    layout::{Hotspot, Layout, Ruler, Survey},
    paint,
    scene::{self, Press, Subject},
};
use delvers_content::{
    Ref,
    defs::{Key, ScreenDef, UiAction, Widget},
};
use delvers_grid::{Direction, Pos};
use delvers_world::Command;

/// Positions are pixels of the canvas, or the cells of a terminal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Key(Key),
    /// The key is being held down.
    Repeat(Key),
    /// What a key press types, if anything. It follows the `Key`.
    Text(char),
    /// Absent when the pointer leaves the canvas.
    Pointer(Option<Pos>),
    Click(Pos),
    RightClick,
    Scroll(Direction),
}

impl App {
    pub fn handle(&mut self, input: Input) {
        if self.terminal.is_some_and(cells::is_too_small) {
            return;
        }
        if self.use_dev_tools(input) || self.steer_screening(input) || self.intercept(input) || self.take_typing(input)
        {
            self.is_stale = true;
            return;
        }
        // While a name is typed, every key is what it says.
        let input = match input {
            Input::Key(key) if !self.is_typing() => Input::Key(self.meaning_of(key)),
            Input::Repeat(key) if !self.is_typing() => Input::Repeat(self.meaning_of(key)),
            other => other,
        };
        match input {
            Input::Pointer(pointer) => return self.point_at(pointer),
            Input::Text(_) => return,
            // Holding a key only walks or waits, and not into trouble.
            Input::Repeat(key)
                if self.is_alarmed
                    || !matches!(
                        self.action_for(key),
                        Some(UiAction::Move(_) | UiAction::Wait | UiAction::Scroll(_))
                    ) =>
            {
                return;
            }
            Input::Repeat(_) => {}
            _ => self.is_alarmed = false,
        }
        self.is_stale = true;
        // Anything at all stops a walk, and a key does no more than that.
        if self.travel.take().is_some() && !matches!(input, Input::Click(_)) {
            return;
        }
        match input {
            Input::Key(key) | Input::Repeat(key) => self.press_key(key),
            Input::Click(at) => self.click(at),
            Input::RightClick if self.top_layer() == Layer::Play && !self.is_steering_cursor() => {
                self.notices.script_faults.clear()
            }
            Input::RightClick => self.perform(&UiAction::Close),
            Input::Scroll(direction) if self.top_layer() != Layer::Play => self.navigate(direction),
            Input::Scroll(_) | Input::Pointer(_) | Input::Text(_) => {}
        }
    }

    pub(super) fn shows(&self, is_wanted: fn(&Widget) -> bool) -> bool {
        self.top_screen().is_some_and(|screen| screen.widgets().into_iter().any(is_wanted))
    }

    /// Whether a press went to a rebinding, or to bringing on the last screen, and so does nothing else.
    fn intercept(&mut self, input: Input) -> bool {
        if !matches!(input, Input::Key(_) | Input::Click(_) | Input::RightClick) {
            return self.rebinding.is_some();
        }
        if self.is_holding_ending() {
            self.motion.stop();
            return true;
        }
        let Some(usual) = self.rebinding.take() else { return false };
        if let Input::Key(pressed) = input {
            self.rebind(usual, pressed);
            // The key is still down, and now means something else.
            self.is_alarmed = true;
        }
        true
    }

    /// The screen that takes input, unless it is a plain one of the engine's own.
    pub fn top_screen_id(&self) -> Option<Ref<ScreenDef>> {
        scene::screen_id(self.content()?, self.world.as_ref(), &self.top_layer())
    }

    pub(super) fn top_screen(&self) -> Option<&ScreenDef> {
        scene::definition(self.rules.as_ref()?.content(), self.world.as_ref(), &self.top_layer())
    }

    /// The screen's own binding, or else one that works everywhere.
    fn action_for(&self, key: Key) -> Option<UiAction> {
        let bound = self.top_screen().and_then(|screen| screen.keys.get(&key));
        bound.cloned().or(match key {
            Key::Arrow(direction) => Some(UiAction::Move(direction)),
            Key::Enter | Key::Space => Some(UiAction::Confirm),
            Key::Escape => Some(UiAction::Close),
            Key::PageUp => Some(UiAction::Scroll(Direction::Up)),
            Key::PageDown => Some(UiAction::Scroll(Direction::Down)),
            _ => None,
        })
    }

    fn press_key(&mut self, key: Key) {
        self.pointer = None;
        // Escape backs out of whatever is going on before it does what the screen binds it to.
        let is_busy = self.aiming.is_some() || self.cursor.is_some() || !self.notices.script_faults.is_empty();
        match (self.action_for(key), key) {
            (_, Key::Escape) if is_busy => {
                (self.aiming, self.cursor) = (None, None);
                self.notices.script_faults.clear();
            }
            (Some(action), _) => self.perform(&action),
            (None, Key::Character(digit @ '1'..='9')) if self.top_layer() == Layer::Prompt => {
                let mut options = self
                    .hotspots()
                    .into_iter()
                    .filter(|hotspot| matches!(hotspot.press, Press::Command(Command::Choose(_))));
                options.nth(digit as usize - '1' as usize).inspect(|option| self.press(option));
            }
            (None, _) => {}
        }
    }

    /// Nothing until some load has succeeded.
    fn measure<T>(&self, with: impl FnOnce(&dyn Ruler) -> T) -> Option<T> {
        let content = self.content()?;
        Some(match self.terminal {
            Some(size) => with(&cells::Characters { content, size }),
            None => with(&paint::Pixels(content)),
        })
    }

    /// What can be pressed on the top screen, and where.
    fn survey(&mut self) -> Survey {
        let top = scene::compose(self).screens.pop();
        let survey =
            top.and_then(|top| self.measure(|ruler| Layout::of(&top, ruler, self.focus).survey)).unwrap_or_default();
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
        cell_under(self.painted.map?, self.centre_of_view(world), point)
    }

    /// What the player is examining or aiming at.
    pub(crate) fn cell_of_interest(&self) -> Option<Pos> {
        self.pointer.and_then(|point| self.cell_under(point)).or(self.cursor)
    }

    /// What the pointer is on, of the play screen's buttons.
    pub(crate) fn hovered(&self) -> Option<Subject> {
        let is_defined = |it: &Subject| !matches!(it, Subject::Item(item) if !self.content().is_some_and(|content| content.has(item)));
        self.hovered.clone().filter(|it| self.pointer.is_some() && self.top_layer() == Layer::Play && is_defined(it))
    }

    fn point_at(&mut self, pointer: Option<Pos>) {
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

    fn click(&mut self, at: Pos) {
        self.point_at(Some(at));
        let Survey { hotspots, pagers, level_map, .. } = self.survey();
        let charted_cell = if self.is_in_terminal() { cells::charted_cell } else { paint::charted_cell };
        if let Some(index) = hotspots.iter().position(|hotspot| hotspot.is_under(at)) {
            self.focus = index;
            let arrow = self.measure(|ruler| hotspots[index].arrow_under(at, ruler.spacing())).flatten();
            match (&hotspots[index].press, arrow) {
                (&Press::Adjust(setting), Some(arrow)) => {
                    self.adjust(setting, if arrow == Direction::Left { Turn::Back } else { Turn::On });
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

    /// Of the list that has the focus. False if it has one page, or if something lies that way to move to instead.
    pub(super) fn turn_page(&mut self, direction: Direction) -> bool {
        let (Survey { hotspots, pagers, .. }, (dx, dy)) = (self.survey(), direction.delta());
        let Some(current) = hotspots.get(self.focus).filter(|it| it.list.is_some()) else { return false };
        let is_beside = |it: &Hotspot| {
            let (own, other) = (current.bounds, it.bounds);
            it.is_shown && (dx > 0 && other.x >= own.right() || dx < 0 && other.right() <= own.x) && it.list.is_some()
        };
        let mut back_and_on = pagers.iter().filter(|&&(_, first)| hotspots[first].list == current.list);
        let turned = back_and_on.nth(usize::from(dx + dy > 0)).filter(|_| !hotspots.iter().any(is_beside));
        turned.map(|&(_, first)| self.focus = first).is_some()
    }

    /// To the nearest button that way; from the last one, round to the other end.
    pub(super) fn move_focus(&mut self, direction: Direction) {
        let hotspots = self.hotspots();
        let Some(current) = hotspots.get(self.focus.min(hotspots.len().saturating_sub(1))) else { return };
        let (from, (dx, dy)) = (current.bounds.centre(), direction.delta());
        // A terminal's cell is twice as tall as it is wide.
        let tallness = if self.is_in_terminal() { 2 } else { 1 };
        let cost = |hotspot: &Hotspot| {
            let to = hotspot.bounds.centre();
            let (across, down) = (to.x - from.x, (to.y - from.y) * tallness);
            let (ahead, aside) = (across * dx + down * dy, across * dy + down * dx);
            // A list is walked to its end, even where that is scrolled out of view.
            let leaves_list = ahead > 0 && current.list.is_some() && hotspot.list != current.list;
            (ahead != 0 && (hotspot.is_shown || hotspot.list == current.list)).then_some((
                ahead < 0,
                leaves_list,
                ahead + 3 * aside.abs(),
            ))
        };
        let best = hotspots.iter().enumerate().filter_map(|(index, hotspot)| Some((cost(hotspot)?, index))).min();
        self.focus = best.map_or(self.focus, |(_, index)| index);
    }
}

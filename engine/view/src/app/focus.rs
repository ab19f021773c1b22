//! Keyboard focus: moving between controls, turning pages and scrolling.

use super::{App, preferences::Adjustment};
use crate::ui::Device;
use delvers_content::defs::{UiAction, Widget};
use delvers_grid::Direction;
use delvers_paint::{
    layout::{HitMap, Hotspot},
    scene::Press,
};

/// How many lines of the history a page key scrolls. The history shows at least this many.
pub(super) const PAGE: usize = 10;
/// How far a key scrolls a crawl, in pixels.
const CRAWL_STEP: i32 = 20;

impl App {
    /// Returns the initial focus: the control of the option that the open prompt's `focus` names, or else 0.
    pub(super) fn first_focus(&mut self) -> usize {
        let named = self.world.as_ref().and_then(|world| world.content()[&world.prompt()?.def].focus.clone());
        self.ui.last_list_focus = None;
        let Some(named) = named else { return 0 };
        let chooses_it = |hotspot: &Hotspot| match &hotspot.press {
            Press::Choose(option) | Press::Action(UiAction::Choose(option)) => *option == named,
            _ => false,
        };
        let first = self.hotspots().iter().position(chooses_it).unwrap_or(0);
        self.ui.last_list_focus = None;
        first
    }

    /// Handles an arrow key. Up and down scroll a history or a crawl, and left and right change a setting or a page.
    /// Otherwise the key moves the focus.
    pub(super) fn navigate(&mut self, direction: Direction) {
        let is_vertical = direction.delta().0 == 0;
        self.ui.crawl_offset = (self.ui.crawl_offset + direction.delta().1 * CRAWL_STEP).max(0);
        match self.hotspots().get(self.ui.focus).map(|hotspot| &hotspot.press) {
            _ if is_vertical && self.shows(|widget| matches!(widget, Widget::History)) => {
                return self.scroll(direction, 1);
            }
            Some(Press::Adjust(value)) if !is_vertical => {
                self.adjust(value, if direction == Direction::Left { Adjustment::Down } else { Adjustment::Up });
            }
            _ if !is_vertical && self.turn_page(direction) => {}
            _ => self.move_focus(direction),
        }
        self.sound(|sounds| &sounds.focus);
    }

    pub(super) fn scroll(&mut self, direction: Direction, lines: usize) {
        let scrolled =
            if direction == Direction::Up { self.ui.scrolled + lines } else { self.ui.scrolled.saturating_sub(lines) };
        self.ui.scrolled = scrolled.min(self.ui.log.len().saturating_sub(PAGE));
    }

    /// Turns the page of the focused list, or else of the first list with pages. Returns false if there is none,
    /// or if there is a control in that direction to move to instead.
    pub(super) fn turn_page(&mut self, direction: Direction) -> bool {
        let (HitMap { hotspots, pagers, .. }, (dx, dy)) = (self.hit_map(), direction.delta());
        let Some(current) = hotspots.get(self.ui.focus) else { return false };
        let is_beside = |it: &Hotspot| {
            let (own, other) = (current.bounds, it.bounds);
            let is_level = other.y < own.bottom() && own.y < other.bottom();
            it.is_shown
                && (dx > 0 && other.x >= own.right() || dx < 0 && other.right() <= own.x)
                && (it.list.is_some() || is_level)
        };
        let mut page_buttons =
            pagers.iter().filter(|&&(_, first)| current.list.is_none() || hotspots[first].list == current.list);
        let turned = page_buttons.nth(usize::from(dx + dy > 0)).filter(|_| !hotspots.iter().any(is_beside));
        turned.map(|&(_, first)| self.ui.focus = first).is_some()
    }

    /// Moves the focus to the nearest control in a direction, wrapping round from the last one.
    fn move_focus(&mut self, direction: Direction) {
        let hotspots = self.hotspots();
        let Some(current) = hotspots.get(self.ui.focus.min(hotspots.len().saturating_sub(1))) else { return };
        let (from, (dx, dy)) = (current.bounds.centre(), direction.delta());
        // A terminal's cell is twice as tall as it is wide.
        let tallness = if self.ui.medium.is_terminal() { 2 } else { 1 };
        let cost = |hotspot: &Hotspot| {
            let to = hotspot.bounds.centre();
            let (across, down) = (to.x - from.x, (to.y - from.y) * tallness);
            let (ahead, aside) = (across * dx + down * dy, across * dy + down * dx);
            // Of the controls that lie right under a wide one, such as a form's buttons, a gamepad takes the first.
            let is_under = dx == 0 && (current.bounds.x..current.bounds.right()).contains(&to.x);
            let aside = if is_under && self.ui.device == Device::Gamepad { 0 } else { aside };
            // The focus goes through a whole list before it leaves, including the pages that are out of view.
            let leaves_list = ahead > 0 && current.list.is_some() && hotspot.list != current.list;
            (ahead != 0 && (hotspot.is_shown || hotspot.list == current.list)).then_some((
                ahead < 0,
                leaves_list,
                ahead + 3 * aside.abs(),
            ))
        };
        let best = hotspots.iter().enumerate().filter_map(|(index, hotspot)| Some((cost(hotspot)?, index))).min();
        self.ui.focus = best.map_or(self.ui.focus, |(_, index)| index);
    }
}

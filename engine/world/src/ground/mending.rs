//! Laying a way to whatever a fallen bridge or a flood has cut off.

use crate::{ActorId, Event, World, rules::Ways, state::Breach};
use delvers_content::defs::EXIT;
use delvers_grid::{Compass, Grid, Pos, cheapest_path, flood};
use std::sync::Arc;

/// How long a breach is left alone, so that a burning bridge can take those on it down first.
const ROUNDS_TO_MEND: u8 = 5;

impl World {
    pub(super) fn note_breach(&mut self, pos: Pos) {
        if self.content()[self.level().id()].is_kept_joined() {
            let breach = &mut Arc::make_mut(&mut self.state.level.terrains).breach;
            breach.get_or_insert(Breach { cells: Vec::new(), rounds_left: ROUNDS_TO_MEND }).cells.push(pos);
        }
    }

    pub(super) fn mend_breach(&mut self) {
        if self.level().terrains.breach.is_none() {
            return;
        }
        let breach = &mut Arc::make_mut(&mut self.state.level.terrains).breach;
        let is_due = |it: &mut Breach| {
            it.rounds_left = it.rounds_left.saturating_sub(1);
            it.rounds_left == 0
        };
        let Some(Breach { cells, .. }) = breach.take_if(is_due) else { return };
        let mut claimed = Grid::filled(self.level().layout().size(), false);
        self.claim_part(self.level().ground.start, &mut claimed);
        let mut mainland = claimed.clone();
        // The hero may have climbed out of the water far from where the ground gave way.
        for first in cells.into_iter().flat_map(Pos::neighbours).chain([self.hero().at]) {
            if !claimed.at(first) && self.may_lead_on(first) {
                let part = self.claim_part(first, &mut claimed);
                if part.iter().any(|&pos| self.must_be_reached(pos)) && self.lay_causeway(first, &mainland) {
                    self.claim_part(first, &mut mainland);
                }
            }
        }
    }

    /// Whether the hero can cross the cell, or could with the right key or lever.
    fn may_lead_on(&self, pos: Pos) -> bool {
        let is_gate = || self.level().prop_at(pos).is_some_and(|prop| self.content()[&prop.def].gate);
        let is_shut = || self.terrain_rule(pos).is_some_and(|it| !it.passes.overlaps(Ways::ALL) && !it.def.pit);
        (self.is_crossable(pos) || is_shut() || is_gate()) && !self.holds_a_resident(pos)
    }

    /// A resident, such as a shopkeeper, neither dies nor steps aside, so a way through its cell is no way.
    fn holds_a_resident(&self, pos: Pos) -> bool {
        let other = self.actor_at(pos).filter(|it| it.id != ActorId::HERO);
        other.is_some_and(|it| !it.awake && !self.is_hostile(it) && !self.makes_way(it))
    }

    fn claim_part(&self, first: Pos, claimed: &mut Grid<bool>) -> Vec<Pos> {
        flood(first, |pos| (!claimed.at(pos) && self.may_lead_on(pos)).then(|| claimed.set(pos, true)).is_some())
    }

    fn must_be_reached(&self, pos: Pos) -> bool {
        let is_exit = self.level().prop_at(pos).is_some_and(|prop| self.content()[&prop.def].hints.contains_key(EXIT));
        let is_occupied =
            self.actor_at(pos).is_some() || pos.neighbours().into_iter().any(|it| self.holds_a_resident(it));
        is_exit || self.leads_away(pos) || is_occupied || !self.level().items_at(pos).is_empty()
    }

    /// Lays the level's `causeway` over as few cells as possible. Returns whether there is a way that needs no digging.
    fn lay_causeway(&mut self, from: Pos, mainland: &Grid<bool>) -> bool {
        let may_be_laid = |pos| self.index.cells.clear.at(pos) && !self.holds_a_resident(pos);
        let cost = |pos| if self.may_lead_on(pos) { 1 } else { u8::MAX * u8::from(may_be_laid(pos)) };
        let Some(mut cells) = cheapest_path(Compass::Four, from, mainland.size(), cost, |pos| mainland.at(pos)) else {
            return false;
        };
        cells.retain(|&pos| !self.may_lead_on(pos));
        let causeway = self.content()[self.level().id()].causeway.clone();
        cells.iter().for_each(|&pos| _ = self.set_terrain_at(pos, causeway.clone()));
        self.events.extend((!cells.is_empty()).then_some(Event::Bridged { cells }));
        true
    }
}

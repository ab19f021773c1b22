//! Adding to fields, and their spreading and decay.

use crate::{Event, Field, World, rules::FieldRule};
use delvers_content::{Ref, defs::FieldDef};
use delvers_grid::{Amounts, Pos};
use std::sync::Arc;

impl World {
    pub(crate) fn fields_with_rules(&self) -> impl Iterator<Item = (&Field, &FieldRule)> {
        self.level().fields().iter().zip(self.index.fields.iter().map(|rule| &**rule))
    }

    pub(crate) fn avoided_fields(&self) -> impl Iterator<Item = &Field> {
        self.fields_with_rules().filter(|(_, rule)| rule.def.avoid).map(|(field, _)| field)
    }

    /// The fields on a cell, each with its definition and amount.
    pub fn fields_at(&self, pos: Pos) -> impl Iterator<Item = (&Ref<FieldDef>, &FieldDef, u16)> {
        self.fields_with_rules()
            .map(move |(field, rule)| (&field.def, &*rule.def, field.amounts.at(pos)))
            .filter(|it| it.2 > 0)
    }

    pub fn field_amount(&self, pos: Pos, id: &Ref<FieldDef>) -> u16 {
        self.level().fields().iter().find(|field| field.def == *id).map_or(0, |field| field.amounts.at(pos))
    }

    /// Whether a field on the cell is thick enough to block sight.
    #[inline]
    pub(crate) fn is_veiled(&self, pos: Pos) -> bool {
        !self.index.fields.is_empty()
            && self
                .fields_at(pos)
                .any(|(_, def, amount)| def.opaque_at.is_some_and(|least| i32::from(amount) >= least.get()))
    }

    /// Adds to a field on one cell, or takes from it. Returns whether that changed anything.
    pub(crate) fn change_field(&mut self, pos: Pos, id: &Ref<FieldDef>, change: i64) -> bool {
        let before = self.field_amount(pos, id);
        let after = i64::from(before).saturating_add(change).clamp(0, Amounts::MOST.into()) as u16;
        if after == before || change > 0 && !self.index.cells.airy.at(pos) {
            return false;
        }
        let size = self.level().layout().size();
        let all = &mut self.fields_mut().all;
        let place = all.iter().position(|field| field.def == *id).unwrap_or_else(|| {
            all.push(Field { def: id.clone(), amounts: Arc::default() });
            all.len() - 1
        });
        Arc::make_mut(&mut all[place].amounts).set(pos, after, size);
        if place == self.index.fields.len() {
            self.index_fields();
        } else if self.index.fields[place].def.avoid && before.min(after) == 0 {
            self.index.paths.clear();
        }
        true
    }

    /// Like [`World::change_field`], for a source outside the reactions, such as a script or a vent.
    pub(crate) fn release_field(&mut self, pos: Pos, id: &Ref<FieldDef>, amount: i64) {
        if self.change_field(pos, id, amount) && amount > 0 {
            self.fields_mut().rounds_self_fed = 0;
            // A script that fills a whole room makes one event.
            let is_told = |at: Pos| self.is_visible(at) || !self.is_visible(pos);
            if !matches!(self.events.last(), Some(Event::Released { field, at }) if field == id && is_told(*at)) {
                self.events.push(Event::Released { field: id.clone(), at: pos });
            }
        }
    }

    pub(crate) fn clear_fields_at(&mut self, pos: Pos) {
        for id in self.fields_at(pos).map(|it| it.0.clone()).collect::<Vec<_>>() {
            self.change_field(pos, &id, i64::MIN);
        }
    }

    pub(super) fn spread_fields(&mut self) {
        let fields = &mut self.state.level.fields;
        for (field, rule) in fields.all.iter_mut().zip(&self.index.fields) {
            let (spread, decay) = (rule.def.spread.get() as u8, rule.def.decay.get() as u16);
            Arc::make_mut(&mut field.amounts).step(spread, decay, &self.index.cells.airy);
        }
        fields.all.retain(|field| !field.amounts.is_empty());
        if fields.is_empty() {
            fields.rounds_self_fed = 0;
        }
        self.index_fields();
    }

    pub(super) fn emit_fields(&mut self) {
        if self.index.cells.emitters.is_empty() {
            return;
        }
        let rules = self.rules.clone();
        let entered = self.index.cells.emitters.iter().copied().filter(|&pos| !self.level().is_unexplored(pos));
        for pos in entered.collect::<Vec<Pos>>() {
            let Some(terrain) = rules.ground().terrain(self.index.cells.terrain.at(pos)) else { continue };
            // Each cell has its own beat, so that a level's vents do not all go off together.
            let beat = self.turn() + (7 * pos.x + 3 * pos.y) as u64;
            if beat.is_multiple_of(terrain.def.emits_every.get() as u64) {
                terrain
                    .def
                    .emits
                    .iter()
                    .for_each(|(field, amount)| self.release_field(pos, field, amount.get().into()));
            }
        }
    }
}

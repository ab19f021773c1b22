//! What the player knows of items: the looks that a run deals, and identifying them.

use crate::{Event, Item, ItemLabel, World};
use delvers_content::{
    Name, Ref,
    defs::{DisguiseDef, ItemDef},
};
use delvers_grid::Random;

impl World {
    pub fn is_identified(&self, def: &Ref<ItemDef>) -> bool {
        let run = &self.state.run;
        run.looks.is_empty() || self.content()[def].unidentified.is_none() || run.identified.contains(def)
    }

    /// Returns what the player knows of a copy.
    pub fn label_of(&self, item: &Item) -> ItemLabel {
        let is_identified = self.is_identified(&item.def);
        ItemLabel {
            def: item.def.clone(),
            is_identified,
            look: self.state.run.looks.get(&item.def).cloned(),
            affixes: item.affixes(self.content()).filter(|_| is_identified).cloned().collect(),
            level: if is_identified { item.level() } else { 0 },
        }
    }

    /// Reveals all copies of an item for the rest of the run. Returns whether the item was unknown.
    pub(crate) fn identify(&mut self, item: &Item) -> bool {
        let was = Some(item).filter(|item| !self.is_identified(&item.def)).map(|item| self.label_of(item));
        let Some(was) = was else { return false };
        self.run_mut().identified.insert(item.def.clone());
        self.events.push(Event::Identified { item: self.label_of(item), was });
        true
    }

    /// Gives a look to each disguised item that lacks one. An item keeps its look when others are added or removed.
    pub(crate) fn deal_looks(&mut self) {
        let rules = self.rules.clone();
        for (id, disguise) in rules.content().all::<DisguiseDef>() {
            let mut free: Vec<&Name> = disguise.looks.keys().collect();
            Random::stream(self.seed(), &format!("looks {id}")).shuffle(&mut free);
            let looks = &mut self.state.run_mut().looks;
            // A look that belongs to an item of a missing mod is dealt last.
            free.sort_by_cached_key(|look| looks.values().all(|dealt| dealt != *look));
            let items =
                rules.content().all::<ItemDef>().iter().filter(|(_, def)| def.unidentified.as_ref() == Some(id));
            let mut keeps_look = |item| free.extract_if(.., |look| looks.get(item) == Some(*look)).next().is_some();
            let lacking: Vec<_> = items.map(|(item, _)| item).filter(|item| !keeps_look(*item)).collect();
            looks.extend(lacking.into_iter().cloned().zip(free.into_iter().rev().cloned()));
        }
    }
}

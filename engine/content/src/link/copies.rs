//! Checks on charges, affixes and disguises.

use super::Linker;
use crate::{
    Name, Ref,
    defs::{AffixDef, Catalog, Definitions, DisguiseDef, ItemDef, LootDef},
    nearest, suggest,
};
use std::collections::{BTreeSet, HashSet};

impl Linker<'_> {
    pub(super) fn check_copies(&mut self, all: &Definitions) {
        for (id, _) in all.items.iter().filter(|(_, item)| item.charges.is_some() && item.stack.get() > 1) {
            let message = "an item with `charges` cannot stack, since each copy has its own";
            self.error(self.culprit(id, &[&["charges"], &["stack"]]), message, "write `stack: 1`");
        }
        // An item that failed to read would make its tags look unknown, and its table look empty.
        if !self.faults.has_errors() && !all.affixes.is_empty() {
            self.check_affixes(all);
            all.loot.iter().for_each(|(id, table)| self.check_rolled_affixes(id, table, all));
        }
        all.disguises.iter().for_each(|(id, disguise)| self.check_disguise(id, disguise, &all.items));
    }

    fn check_affixes(&mut self, all: &Definitions) {
        let slots = all.games.values().flat_map(|game| game.slots.values()).map(|slot| &slot.holds);
        let known: BTreeSet<&Name> = slots.chain(all.items.values().flat_map(|item| &item.tags)).collect();
        let names = || known.iter().map(|name| &***name);
        for (id, affix) in &all.affixes {
            if !affix.name.contains("{item}") {
                let help = "write it as in \"Keen {item}\" or \"{item} of Frost\"";
                self.error(self.place(id, &["name"]), "an affix's name must have `{item}` in it", help);
            }
            for name in affix.fits.iter().filter(|name| !known.contains(name)) {
                let (place, message) =
                    (self.place(id, &["fits"]), format!("no slot holds `{name}`, and no item has that tag"));
                // A tag that is like no other may belong to a mod that is not loaded.
                match nearest(name, names()).is_some() || affix.fits.iter().all(|name| !known.contains(name)) {
                    true => self.error(place, message, suggest(name, names())),
                    false => self.warn(place, message, suggest(name, names())),
                }
            }
        }
    }

    fn check_rolled_affixes(&mut self, id: &Ref<LootDef>, table: &LootDef, all: &Definitions) {
        let (mut waiting, mut seen, mut items) = (vec![table], HashSet::new(), Vec::new());
        while let Some(next) = waiting.pop().filter(|_| !table.affixes.is_empty()) {
            items.extend(next.items.keys().map(|item| &*all.items[item]));
            waiting.extend(next.tables.keys().filter(|inner| seen.insert(*inner)).map(|inner| &*all.loot[inner]));
        }
        let fits_none = |affix: &&Ref<AffixDef>| items.iter().all(|item| !all.affixes[*affix].fits(item));
        for affix in table.affixes.keys().filter(fits_none) {
            let help = format!("add an item that it fits, or change the `fits` of `{affix}`");
            let message = format!("`{affix}` fits none of the items of `{id}`");
            self.warn(self.place(id, &["affixes", affix.as_str()]), message, help);
        }
    }

    fn check_disguise(&mut self, id: &Ref<DisguiseDef>, disguise: &DisguiseDef, items: &Catalog<ItemDef>) {
        let hidden: Vec<_> = items.iter().filter(|(_, item)| item.unidentified.as_ref() == Some(id)).collect();
        if let Some((extra, _)) = hidden.get(disguise.looks.len()) {
            let message = format!("`{id}` hides {} items, and has looks for {}", hidden.len(), disguise.looks.len());
            self.error(self.place(extra, &["unidentified"]), message, format!("add to the `looks` of `{id}`"));
        }
        let Some(((first_id, first), others)) = hidden.split_first() else { return };
        for (other_id, other) in others {
            let telling = [
                ("slot", first.slot != other.slot),
                ("stack", first.stack != other.stack),
                ("pocket", first.pocket != other.pocket),
                ("bound", first.bound != other.bound),
                ("target", first.target != other.target),
                ("range", first.range != other.range),
                ("aims_at_walls", first.aims_at_walls != other.aims_at_walls),
            ];
            if let Some((field, _)) = telling.into_iter().find(|(_, differs)| *differs) {
                let message = format!("`{field}` would give `{other_id}` away, since `{first_id}` has another");
                let help = "give the items of one disguise the same, or give this one a disguise of its own";
                self.error(self.culprit(other_id, &[&[field], &["unidentified"]]), message, help);
            }
        }
    }
}

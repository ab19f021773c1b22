//! Checks on loot tables.

use super::Linker;
use crate::{
    Ref,
    defs::{Catalog, Definitions, LootDef},
    limits,
};
use std::collections::HashMap;

impl Linker<'_> {
    pub(super) fn check_loot(&mut self, all: &Definitions) {
        let mut depths = HashMap::new();
        for (id, table) in &all.loot {
            if table.items.values().chain(table.tables.values()).chain([&table.nothing]).all(|weight| weight.get() == 0)
            {
                let message = format!("nothing in the loot table `{}` has any weight", id.id().bare());
                self.error(self.place(id, &[]), message, "give an item, a table or `nothing` a weight above 0");
            }
            self.loot_depth(id, &all.loot, &mut Vec::new(), &mut depths);
        }
    }

    /// Returns how many tables deep a draw can go, and reports cycles and chains that are too long.
    fn loot_depth<'t>(
        &mut self,
        id: &'t Ref<LootDef>,
        tables: &'t Catalog<LootDef>,
        trail: &mut Vec<&'t str>,
        depths: &mut HashMap<&'t Ref<LootDef>, usize>,
    ) -> usize {
        if let Some(&depth) = depths.get(id) {
            return depth;
        }
        trail.push(id.as_str());
        let mut depth = 1;
        for inner in tables.get(id).into_iter().flat_map(|table| table.tables.keys()) {
            let place = self.place(id, &["tables", inner.as_str()]);
            if let Some(start) = trail.iter().position(|outer| *outer == inner.as_str()) {
                let message =
                    format!("loot tables draw from each other in a cycle: {} -> {inner}", trail[start..].join(" -> "));
                self.error(place, message, "remove one of them from the other's `tables`");
                continue;
            }
            let below =
                if trail.len() < limits::CHAIN { self.loot_depth(inner, tables, trail, depths) } else { limits::CHAIN };
            if below >= limits::CHAIN {
                self.error(
                    place,
                    format!("loot tables are nested more than {} deep", limits::CHAIN),
                    "list the items directly",
                );
            } else {
                depth = depth.max(below + 1);
            }
        }
        trail.pop();
        depths.insert(id, depth);
        depth
    }
}

//! Checks on the game, its actors, its loot and its prompts.

use super::Linker;
use crate::{
    Id, Ref,
    defs::{ActorDef, Catalog, Definitions, GameDef, LootDef},
    limits, suggest,
};
use std::collections::HashMap;

/// Names that scenarios and JSON use beside the pools.
const RESERVED: [&str; 9] = ["id", "at", "stats", "items", "equip", "equipped", "effects", "phase", "awake"];

impl Linker<'_> {
    pub(super) fn check_game(&mut self, all: &Definitions, game: &Id) {
        let Some((id, game)) = all.games.get_key_value(game.as_str()) else { return };
        for name in game.pools.keys().filter(|&name| RESERVED.contains(&&**name) || game.stats.contains_key(name)) {
            self.error(
                self.place(id, &["pools", name]),
                format!("the name `{name}` is taken"),
                "call the pool something else",
            );
        }
        if game.pools.values().filter(|pool| pool.vital).count() != 1 {
            let help = "mark the one that damage drains with `vital: true`";
            return self.error(self.place(id, &["pools"]), "a game needs exactly one vital pool", help);
        }
        for (id, actor) in &all.actors {
            self.check_actor(id, actor, game, all);
        }
    }

    fn check_actor(&mut self, id: &Ref<ActorDef>, actor: &ActorDef, game: &GameDef, all: &Definitions) {
        for (name, pool) in &game.pools {
            let (value, least) = (actor.stats.get(name), i64::from(pool.vital));
            if value < least {
                let message = format!("`{name}` is {value} for `{}`, and must be at least {least}", id.id().bare());
                self.error(
                    self.place(id, &["stats", name]),
                    message,
                    format!("set it under `stats:`, as in `{name}: 5`"),
                );
            }
        }
        for item in actor.equip.iter().filter(|item| all.items.get(*item).is_some_and(|item| item.slot.is_none())) {
            self.error(
                self.place(id, &["equip"]),
                format!("`{item}` has no `slot`, so it cannot be equipped"),
                "list it under `items`",
            );
        }
    }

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

    /// How many tables deep a draw can go, reporting any that never ends.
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

    pub(super) fn check_prompts(&mut self, all: &Definitions) {
        for (id, prompt) in &all.prompts {
            if prompt.options.is_empty() {
                self.error(
                    self.place(id, &["options"]),
                    "a prompt needs an option",
                    "add one, as in `ok: { label: OK }`",
                );
            }
            for (field, option) in [("cancel", &prompt.cancel), ("focus", &prompt.focus)] {
                if let Some(option) = option.as_ref().filter(|option| !prompt.options.contains_key(*option)) {
                    let help = suggest(option, prompt.options.keys().map(|name| &**name));
                    self.error(self.place(id, &[field]), format!("the prompt has no option `{option}`"), help);
                }
            }
            for name in prompt.options.keys().filter(|name| !crate::id::is_valid_id(name)) {
                self.error(
                    self.place(id, &["options", name]),
                    format!("`{name}` cannot name an option"),
                    crate::id::ID_RULE,
                );
            }
        }
    }
}

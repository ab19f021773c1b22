//! Checks on the game and its actors.

use super::Linker;
use crate::{
    Id, Name, Ref, RuleUse,
    defs::{ActorDef, Definitions, GameDef, UiAction},
};

/// Names that a pool cannot have, because scenarios and JSON output use them as keys next to the pools.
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
        if all.actors.get(&game.hero).is_some_and(|hero| hero.size.get() > 1) {
            self.error(self.place(&game.hero, &["size"]), "the hero fills one cell", "remove `size`");
        }
        if game.tile.get() % 2 != 0 {
            let help = "use an even number, since edges and corners are drawn in halves of a cell";
            self.error(self.place(id, &["tile"]), format!("a tile cannot be {} pixels", game.tile.get()), help);
        }
        let is_impossible = |action: &UiAction| matches!(action, UiAction::Move(way) if !game.directions.has(*way));
        for (screen, _) in all.screens.iter().filter(|(_, screen)| screen.actions().any(is_impossible)) {
            let message = "this screen moves diagonally, and the game has four directions";
            self.warn(self.place(screen, &[]), message, "add `directions: 8` under `game:`");
        }
        if game.factions.friendly.is_some() && game.factions.friendly == game.factions.hostile {
            let message = "one faction cannot be both the friendly and the hostile one";
            self.error(self.place(id, &["factions"]), message, "define a second faction");
        }
        let costs = game.pools.iter().map(|(name, pool)| (&pool.cost_rule, vec!["pools", name, "cost_rule"]));
        let named =
            [(&game.target_rule, "target_rule"), (&game.score_rule, "score_rule"), (&game.title_rule, "title_rule")];
        for (rule, path) in costs.chain(named.map(|(rule, field)| (rule, vec![field]))) {
            let place = self.place(id, &path);
            let allows_unit = path == ["title_rule"];
            let asked = |name: &Name| RuleUse { name: name.clone(), place: place.clone(), allows_unit };
            self.rule_uses.extend(rule.iter().map(asked));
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
                    self.culprit(id, &[&["stats", name], &["stats"]]),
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
}

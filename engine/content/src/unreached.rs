//! Finds definitions that nothing puts into play. That is normal in an unfinished mod, so they only get notes.

use crate::{
    Content, Diagnostic, ModId,
    defs::{ActorDef, Kind},
    resolve::Tree,
    yaml::{Node, Value},
};
use std::collections::HashSet;

fn words(text: &str) -> impl Iterator<Item = &str> {
    text.split(|c: char| !c.is_alphanumeric() && !"_-".contains(c))
}

fn gather<'a>(node: &'a Node, found: &mut HashSet<&'a str>) {
    match &node.value {
        Value::Empty => {}
        Value::Text { text, .. } => found.extend(words(text)),
        Value::List(items) => items.iter().for_each(|item| gather(item, found)),
        Value::Map(map) => {
            // Names and descriptions are text for the player, and do not refer to definitions.
            for (key, entry) in map.iter().filter(|(key, _)| !["name", "description"].contains(&&***key)) {
                found.extend(words(key));
                gather(&entry.node, found);
            }
        }
    }
}

/// Returns help on how to put a definition of this kind into play. `None` for a kind that gets no such note.
fn usage_help(kind: Kind) -> Option<&'static str> {
    Some(match kind {
        Kind::Actors => "list it in a level's `spawns` or `legend`, under `patch:` if the level is another mod's",
        Kind::Items => {
            "list it in a loot table's `items` or a level's `legend`, under `patch:` if that is another mod's"
        }
        Kind::Levels => "give it a place in the descent with `after:`, or name it in a prop's `leads_to`",
        Kind::Affixes => "list it in a loot table's `affixes`, or call `add_affix`",
        Kind::Disguises => "name it as an item's `unidentified`",
        Kind::Abilities => "list it under the `abilities` of an actor, a phase, an item, an affix or an effect",
        Kind::Factions => "name it as an actor's `faction`, or call `set_faction`",
        Kind::Rooms => "list it in a level's `set_pieces`",
        Kind::Props => "list it in a level's `props` or `legend`",
        Kind::Terrains => "name it in a level's `steps`, `patches` or `legend`, or in a reaction's `becomes`",
        Kind::Fields => "name it in a reaction's `adds` or a terrain's `emits`, or call `add_field`",
        Kind::Traits => "list it under the `traits` of whatever is to have it",
        Kind::Prompts => "list it under someone's `talk`, or `ask` it from a script",
        Kind::Quests => "list it under an option's `start`, or call `start_quest`",
        Kind::Variants => "give it a tag that a script finds with `variants_for`, or call `set_variants`",
        Kind::Deeds => "give it `runs`, or call `earn`",
        Kind::Screens => "give a key or a button the action `open` and its id",
        Kind::Effects | Kind::Loot | Kind::Themes => "name it where it is to be used",
        _ => return None,
    })
}

impl Content {
    /// Returns notes on unused definitions, and on hostile actors that never act, in the mods that `wanted` accepts.
    pub fn unused_definition_notes(&self, wanted: impl Fn(&ModId) -> bool) -> Vec<Diagnostic> {
        let mut mentioned = HashSet::new();
        self.trees.values().for_each(|tree| gather(tree, &mut mentioned));
        mentioned.extend(self.scripts.sources.values().flat_map(|source| words(&source.text)));
        let parents: HashSet<*const Tree> =
            self.trees.values().filter_map(|it| it.parent().map(std::ptr::from_ref)).collect();
        let own = self
            .trees
            .iter()
            .filter(|(_, it)| wanted(it.place.owner()) && !parents.contains(&std::ptr::from_ref(&***it)));
        let notes = own.filter_map(|((kind, id), tree)| {
            let never_acts = |actor: &ActorDef| {
                self.is_hostile_kind(actor) && actor.behaviour.is_none() && id != self.game().hero.id()
            };
            let is_found_unnamed = match kind {
                Kind::Variants => tree.get("tags").is_some(),
                Kind::Deeds => tree.get("runs").is_some(),
                _ => tree.get("after").is_some(),
            };
            let (state, help) = if !mentioned.contains(id.bare()) && !is_found_unnamed {
                ("is never put into play", usage_help(*kind)?)
            } else if *kind == Kind::Actors && never_acts(self.all::<ActorDef>().get(id.as_str())?) {
                ("has no `behaviour`, so it never acts", "give it one, or `extends:` an actor that has one")
            } else {
                return None;
            };
            let message = format!("the {} `{}` {state}", kind.singular(), id.bare());
            Some(Diagnostic::error(&tree.place, message).into_note().with_help(help))
        });
        notes.collect()
    }
}

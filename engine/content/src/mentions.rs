//! Follows the ids that definitions mention, to find what a level can bring into play.

use crate::{
    Content, Id,
    defs::Kind,
    yaml::{Node, Scalar, Value},
};
use indexmap::IndexSet;

/// The kinds through which a level leads to items. Levels are not among them: each names the one before it.
const FOLLOWED: [Kind; 8] =
    [Kind::Rooms, Kind::Actors, Kind::Props, Kind::Traits, Kind::Prompts, Kind::Loot, Kind::Items, Kind::Affixes];

/// Fields that are text for the player, or that name something without bringing it into play.
const SKIPPED: [&str; 10] =
    ["name", "description", "label", "text", "title", "sprite", "icon", "tags", "sound", "take"];

/// Collects each key and text of a tree as the id that it would be, but for entries with a weight or count of 0.
fn gather(node: &Node, found: &mut Vec<Id>) {
    match &node.value {
        Value::Empty => {}
        Value::Text { text, .. } => found.push(Id::within(node.place.owner().as_str(), text)),
        Value::List(items) => items.iter().for_each(|item| gather(item, found)),
        Value::Map(map) => {
            for (key, entry) in map.iter() {
                if !SKIPPED.contains(&&**key) && entry.node.scalar() != Some(Scalar::Whole(0)) {
                    found.push(Id::within(entry.key_place.owner().as_str(), key));
                    gather(&entry.node, found);
                }
            }
        }
    }
}

impl Content {
    /// Returns `roots`, and the rooms, actors, props, loot, items and affixes that their YAML leads to.
    pub fn mentioned_from(&self, roots: impl IntoIterator<Item = (Kind, Id)>) -> IndexSet<(Kind, Id)> {
        let mut reached: IndexSet<(Kind, Id)> = roots.into_iter().collect();
        let mut next = 0;
        while let Some(key) = reached.get_index(next) {
            let mut ids = Vec::new();
            self.trees.get(key).into_iter().for_each(|tree| gather(tree, &mut ids));
            let keys = ids.into_iter().flat_map(|id| FOLLOWED.map(|kind| (kind, id.clone())));
            reached.extend(keys.filter(|key| self.trees.contains_key(key)));
            next += 1;
        }
        reached
    }
}

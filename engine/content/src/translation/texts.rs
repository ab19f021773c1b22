//! Finding the inline texts of the definitions.

use crate::{
    Name, Place,
    defs::Kind,
    id::title_case,
    kind::DefKey,
    yaml::{Node, Value},
};

/// The fields that hold player-visible text, at any depth, including in a trait's parameters.
const TEXT_FIELDS: [&str; 9] = ["name", "named", "description", "title", "text", "label", "value", "message", "glyph"];

pub(crate) fn words_in((kind, id): &DefKey, tree: &Node) -> Vec<(Name, Place)> {
    let mut found = Vec::new();
    gather(tree, false, &mut found);
    let is_seen = matches!(
        kind,
        Kind::Levels | Kind::Variants | Kind::Deeds | Kind::Quests | Kind::Terrains | Kind::Fields | Kind::Abilities
    ) || *kind != Kind::Reactions && tree.get("sprite").is_some();
    if is_seen && tree.get("name").is_none() {
        found.push((title_case(id.bare()).into(), tree.place.clone()));
    }
    if *kind == Kind::Affixes && tree.get("name").is_none() {
        found.push((crate::defs::AffixDef::usual_name(id).into(), tree.place.clone()));
    }
    found
}

fn gather(node: &Node, is_all_words: bool, found: &mut Vec<(Name, Place)>) {
    for (key, entry) in node.entries().filter(|(key, _)| &***key != "types") {
        match &entry.node.value {
            // With a sprite, the glyph is shown only in a terminal, which has its own font.
            Value::Text { .. } if &**key == "glyph" && node.get("sprite").is_some() => {}
            Value::Text { text, .. } if is_all_words || TEXT_FIELDS.contains(&&**key) => {
                found.push((text.clone(), entry.node.place.clone()))
            }
            _ => gather(&entry.node, &**key == "words" && node.get("first_level").is_some(), found),
        }
    }
}

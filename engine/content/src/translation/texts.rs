//! Finding the inline texts of the definitions.

use crate::{
    Content, InlineText, Name, Place, Topic,
    defs::Kind,
    link::title_case,
    resolve::DefKey,
    yaml::{Node, Value},
};

/// The fields that hold words for the player, wherever they are: in a trait's parameters too.
const WORDED: [&str; 9] = ["name", "named", "description", "title", "text", "label", "value", "message", "glyph"];

impl Content {
    /// Every text that a player may be shown, and where it is written. One that is inherited comes more than once.
    pub fn inline_texts(&self) -> impl Iterator<Item = InlineText<'_>> {
        let of_definitions = self.trees.keys().zip(&self.notes).flat_map(|((kind, id), notes)| {
            notes.words.iter().map(|(text, place)| InlineText { text, place, topic: Some(Topic(*kind, id.clone())) })
        });
        self.blurbs.iter().map(|(text, place)| InlineText { text, place, topic: None }).chain(of_definitions)
    }
}

pub(crate) fn words_in((kind, id): &DefKey, tree: &Node) -> Vec<(Name, Place)> {
    let mut found = Vec::new();
    gather(tree, false, &mut found);
    let is_seen = matches!(kind, Kind::Levels | Kind::Quests) || tree.get("sprite").is_some();
    if is_seen && tree.get("name").is_none() {
        found.push((title_case(id.bare()).into(), tree.place.clone()));
    }
    found
}

fn gather(node: &Node, is_all_words: bool, found: &mut Vec<(Name, Place)>) {
    for (key, entry) in node.entries().filter(|(key, _)| &***key != "types") {
        match &entry.node.value {
            // Only a terminal shows it, in a font of its own.
            Value::Text { .. } if &**key == "glyph" && node.get("sprite").is_some() => {}
            Value::Text { text, .. } if is_all_words || WORDED.contains(&&**key) => {
                found.push((text.clone(), entry.node.place.clone()))
            }
            _ => gather(&entry.node, &**key == "words" && node.get("first_level").is_some(), found),
        }
    }
}

//! Finding the inline texts of the definitions.

use crate::{
    Content, Name, Place,
    defs::Kind,
    link::title_case,
    yaml::{Node, Value},
};

/// The fields that hold words for the player, wherever they are: in a trait's parameters too.
const WORDED: [&str; 9] = ["name", "named", "description", "title", "text", "label", "value", "message", "glyph"];

impl Content {
    /// Every text that a player may be shown, and where it is written. One that is inherited comes more than once.
    pub fn inline_texts(&self) -> Vec<(Name, &Place)> {
        let mut found: Vec<_> = self.blurbs.iter().map(|(text, place)| (text.clone(), place)).collect();
        for ((kind, id), tree) in &self.trees {
            gather(tree, false, &mut found);
            let is_seen = matches!(kind, Kind::Levels | Kind::Quests) || tree.get("sprite").is_some();
            if is_seen && tree.get("name").is_none() {
                found.push((title_case(id.bare()).into(), &tree.place));
            }
        }
        found
    }
}

fn gather<'a>(node: &'a Node, is_all_words: bool, found: &mut Vec<(Name, &'a Place)>) {
    for (key, entry) in node.entries() {
        match &entry.node.value {
            // Only a terminal shows it, in a font of its own.
            Value::Text { .. } if &**key == "glyph" && node.get("sprite").is_some() => {}
            Value::Text { text, .. } if is_all_words || WORDED.contains(&&**key) => {
                found.push((text.clone(), &entry.node.place))
            }
            _ => gather(&entry.node, &**key == "words", found),
        }
    }
}

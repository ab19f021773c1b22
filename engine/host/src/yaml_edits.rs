//! Changing values in a YAML file while keeping the player's comments and layout.

use serde_yaml::Value;
use yaml_edit::{Mapping, YamlFile};

/// Applies the differences between `before` and `after` to `text`. Returns `None` if the text cannot be edited.
pub(crate) fn apply(text: &str, before: &Value, after: &Value) -> Option<String> {
    let file: YamlFile = text.parse().ok()?;
    match file.document().and_then(|document| document.as_mapping()) {
        Some(mapping) => edit(&mapping, before, after).map(|()| file.to_string()),
        // The file has no mapping yet, as when it holds only comments.
        None => Some(format!("{text}{}", serde_yaml::to_string(after).ok()?)),
    }
}

fn edit(mapping: &Mapping, before: &Value, after: &Value) -> Option<()> {
    let (before, after) = (before.as_mapping()?, after.as_mapping()?);
    for key in before.keys().filter(|key| !after.contains_key(key)) {
        mapping.remove(key.as_str()?);
    }
    for (key, value) in after.iter().filter(|&(key, value)| before.get(key) != Some(value)) {
        match mapping.get_mapping(key.as_str()?).zip(before.get(key)) {
            Some((inner, old)) if value.is_mapping() => edit(&inner, old, value)?,
            // JSON is valid one-line YAML, so it fits at any depth, in block or flow style.
            _ => {
                let holder: YamlFile = format!("it: {}", serde_json::to_string(value).ok()?).parse().ok()?;
                mapping.set(key.as_str()?, holder.document()?.as_mapping()?.get("it")?);
            }
        }
    }
    Some(())
}

//! Changing values in a YAML file that a player may have written, and leaving the rest of its text alone.

use serde_yaml::Value;
use yaml_edit::{Mapping, YamlFile};

/// The text with the differences between two values made in it. Nothing if it is no map, or cannot be edited.
pub(crate) fn apply(text: &str, before: &Value, after: &Value) -> Option<String> {
    let file: YamlFile = text.parse().ok()?;
    match file.document().and_then(|document| document.as_mapping()) {
        Some(mapping) => edit(&mapping, before, after).map(|()| file.to_string()),
        // It holds only comments.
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
            // JSON is YAML on one line, which fits at any depth and in either style.
            _ => {
                let holder: YamlFile = format!("it: {}", serde_json::to_string(value).ok()?).parse().ok()?;
                mapping.set(key.as_str()?, holder.document()?.as_mapping()?.get("it")?);
            }
        }
    }
    Some(())
}

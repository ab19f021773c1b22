//! Loosens the derived schema of a Rust type to match the YAML that the reader accepts for it.
//!
//! Any field may be missing, since a parent or a patch may give it. Any value may be an operator. Text may look like
//! a number, a list may be a lone value, and a variant's argument follows its name.

use super::Vocabularies;
use crate::{expected::VOCABULARY, plain_schemas::reference};
use serde_json::{Map, Value, json};

const OPERATORS: &str = r"^\$(add|mul|append|remove|replace|unset)$";

pub(super) fn operator() -> Value {
    json!({ "anyOf": [
        { "const": "$unset", "description": "Removes this field or entry." },
        { "type": "object", "minProperties": 1, "additionalProperties": false, "properties": {
            "$add": { "type": "number", "description": "Adds to the number." },
            "$mul": { "type": "number", "description": "Multiplies the number. A whole one rounds to the nearest." },
            "$append": { "description": "Adds to the end of the list." },
            "$remove": { "description": "Takes entries from the list, or keys from the map." },
            "$replace": { "description": "Replaces the map instead of merging with it." },
            "$unset": { "description": "Removes this field or entry." },
        } },
    ] })
}

/// Loosens the schema of a field or a map entry, and allows an operator in its place.
pub(super) fn field(mut schema: Value, words: &mut Vocabularies<'_>) -> Value {
    let notes = schema.as_object_mut().map(|keys| ["description", "default"].map(|key| keys.shift_remove_entry(key)));
    let mut either = Map::from_iter(notes.into_iter().flatten().flatten().filter(|(_, note)| !note.is_null()));
    either.insert("anyOf".into(), json!([loosen(schema, words), reference("operator")]));
    either.into()
}

pub(super) fn loosen(schema: Value, words: &mut Vocabularies<'_>) -> Value {
    let Value::Object(mut keys) = schema else { return schema };
    keys.retain(|key, _| key != "required" && key != "format");
    for keyword in ["allOf", "anyOf", "oneOf"] {
        if let Some(Value::Array(forms)) = keys.shift_remove(keyword) {
            let forms = if keyword == "oneOf" { forms.into_iter().flat_map(variant).collect() } else { forms };
            let forms = forms.into_iter().map(|form| loosen(form, words)).collect();
            keys.insert(keyword.replace("one", "any"), forms);
        }
    }
    let types: Vec<String> = match keys.get("type") {
        Some(Value::Array(types)) => types.iter().filter_map(Value::as_str).map(String::from).collect(),
        other => other.and_then(Value::as_str).map(String::from).into_iter().collect(),
    };
    let is_free_text = !keys.contains_key("enum") && !keys.contains_key("const");
    let vocabulary = keys.get("pattern").and_then(|it| it.as_str()?.strip_prefix(VOCABULARY)).map(String::from);
    let nothing = types.iter().any(|it| it == "null").then(|| json!({ "type": "null" }));
    let any_of = |forms: [Value; 2]| json!({ "anyOf": forms.into_iter().chain(nothing).collect::<Value>() });
    match (types.first().map(String::as_str), vocabulary) {
        (_, Some(vocabulary)) => any_of([words.choices(&vocabulary), json!({ "type": ["string", "number"] })]),
        (Some("string"), _) if is_free_text && !keys.contains_key("pattern") => {
            any_of([keys.into(), json!({ "type": ["number", "boolean"], "doNotSuggest": true })])
        }
        (Some("boolean"), _) => any_of([keys.into(), json!({ "type": "string", "pattern": "^(yes|no|on|off)$" })]),
        (Some("array"), _) => {
            let item = loosen(keys.get("items").cloned().unwrap_or(true.into()), words);
            keys.extend([("items".into(), item.clone()), ("type".into(), json!(["array", "null"]))]);
            if keys.contains_key("minItems") { keys.into() } else { any_of([keys.into(), item]) }
        }
        (Some("object"), _) => object(keys, words),
        _ => keys.into(),
    }
}

fn object(mut keys: Map<String, Value>, words: &mut Vocabularies<'_>) -> Value {
    let mut take = |key: &str| keys.shift_remove(key).filter(|it| *it != false);
    let (named, patterned, other) = (take("properties"), take("patternProperties"), take("additionalProperties"));
    let entries = |map: Option<Value>| map.and_then(|it| it.as_object().cloned()).unwrap_or_default();
    let mut properties: Map<String, Value> =
        entries(named).into_iter().map(|(name, schema)| (name, field(schema, words))).collect();
    let mut other = other.map_or(false.into(), |schema| field(schema, words));
    for (pattern, schema) in entries(patterned) {
        other = field(schema, words);
        properties.extend(words.keys(pattern.trim_start_matches(VOCABULARY)));
        // A listed key must match the same schema as an unlisted one.
        properties.values_mut().filter(|listed| **listed == true).for_each(|listed| *listed = words.share(&other));
    }
    keys.extend([
        ("type".into(), json!(["object", "null"])),
        ("properties".into(), properties.into()),
        ("patternProperties".into(), json!({ OPERATORS: true })),
        ("additionalProperties".into(), other),
    ]);
    keys.into()
}

/// Returns a schema for each way to write one variant of an enum.
fn variant(schema: Value) -> Vec<Value> {
    let described = |mut form: Value| {
        form.as_object_mut()
            .zip(schema.get("description"))
            .map(|(keys, it)| keys.insert("description".into(), it.clone()));
        form
    };
    let properties = schema["properties"].as_object();
    match properties.filter(|only| only.len() == 1).and_then(|only| only.iter().next()) {
        Some((tag, name)) if tag == "type" => vec![described(name.clone()), schema.clone()],
        Some((name, _)) => {
            vec![described(
                json!({ "type": "string", "pattern": format!("^{name} "), "examples": [format!("{name} ")] }),
            )]
        }
        // A variant with no required field but its tag may be written as its name alone.
        None if schema["required"] == json!(["type"]) => {
            vec![described(schema["properties"]["type"].clone()), schema.clone()]
        }
        None => vec![schema.clone()],
    }
}

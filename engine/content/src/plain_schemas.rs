//! The JSON Schemas of the types that the loader reads, before they are loosened for an editor.
//!
//! They are stored, because the code that derives them would be over a quarter of this crate's build. After a change to a
//! definition's fields or their comments, `UPDATE_DOCS=1 cargo test stored_schemas` writes them again.

use serde_json::{Value, json};
use std::sync::LazyLock;

/// The schema of a file of definitions. Its `definitions` have an entry for each kind, under the kind's name.
pub static DEFINITIONS_SCHEMA: LazyLock<Value> = LazyLock::new(|| parse(include_str!("../schemas/definitions.json")));

pub static MANIFEST_SCHEMA: LazyLock<Value> = LazyLock::new(|| parse(include_str!("../schemas/manifest.json")));

fn parse(text: &str) -> Value {
    serde_json::from_str(text).expect("a test writes the stored schemas")
}

pub(crate) fn reference(name: &str) -> Value {
    json!({ "$ref": format!("#/definitions/{name}") })
}

//! The script reference, written from the same tables that the interpreter uses.

use super::API;
use crate::script::{Callback, Entry, Hook, Rule};

const INTRODUCTION: &str = "\
# Script API

Generated from the engine's own tables: `UPDATE_DOCS=1 cargo test script_reference` writes it again.
[Scripts](scripts.md) explains how the pieces fit.

Each function here can be called as `f(a, b)` or as `a.f(b)`. A `Place` is a `Pos`, an `Actor` or a `Prop`. An id, stat, pool, slot, goal or
objective is a string; a bare id belongs to the mod whose script has it. Rhai's own functions for numbers, strings,
arrays and maps are there too.
";

fn table<'a>(title: &str, heading: &str, rows: impl Iterator<Item = (&'a str, &'a str)>) -> String {
    let rows: String = rows.map(|(signature, doc)| format!("| `{signature}` | {doc} |\n")).collect();
    format!("\n## {title}\n\n| {heading} | |\n| --- | --- |\n{rows}")
}

/// The script API reference page, in Markdown.
pub fn api_reference() -> String {
    let mut page = INTRODUCTION.to_owned();
    for (title, family) in [("Entry points", Entry::ALL), ("Hooks", Hook::ALL), ("Rules", Rule::ALL)] {
        page += &format!("\n## {title}\n\n| a script defines | its last parameter holds | |\n| --- | --- | --- |\n");
        for Callback { signature, fields, doc, .. } in family {
            let fields: Vec<String> =
                fields.unwrap_or_default().iter().map(|(name, kind)| format!("`{name}: {kind}`")).collect();
            page += &format!("| `{signature}` | {} | {doc} |\n", fields.join(", "));
        }
    }
    for section in API.forms.chunk_by(|a, b| a.section == b.section) {
        page += &table(section[0].section, "a script calls", section.iter().map(|form| (form.signature, form.doc)));
    }
    page
}

/// Converts a type from the script API's notation to that of a `.d.rhai` file.
fn rhai_type(written: &str) -> &str {
    match written {
        "int" | "bool" | "float" | "Actor" | "Pos" | "Prop" | "Area" | "Item" | "Text" | "Store" => written,
        "map" => "Map",
        _ if written.contains(" or ") => "?",
        _ if written.starts_with('[') || written == "array" => "Array",
        _ if written.ends_with(" id") || ["string", "stat", "pool", "slot", "goal", "objective"].contains(&written) => {
            "String"
        }
        _ => "?",
    }
}

/// The host functions as a `.d.rhai` definition file, for editors.
pub fn api_definitions() -> String {
    let mut file = "module static;\n".to_owned();
    for form in &API.forms {
        let typed: Vec<String> = form.parameters().map(|(name, kind)| format!("{name}: {}", rhai_type(kind))).collect();
        let head = match form.owner {
            Some(owner) => format!("get {}(it: {owner})", form.name),
            None => format!("{}({})", form.name, typed.join(", ")),
        };
        let result = form.result().map_or("()", rhai_type);
        file += &format!("\n/// `{}`\n///\n/// {}\nfn {head} -> {result};\n", form.signature, form.doc);
    }
    file
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ApiSort {
    /// A function that a script defines, and the engine calls.
    Callback,
    Function,
    Property,
}

/// One row of the reference, for an editor. Types are written as they are there.
pub struct ApiEntry {
    pub sort: ApiSort,
    pub name: &'static str,
    pub signature: &'static str,
    pub doc: &'static str,
    /// Those of a function.
    pub parameter_types: Vec<&'static str>,
    /// The names and types in a callback's last parameter.
    pub fields: &'static [(&'static str, &'static str)],
    pub result: Option<&'static str>,
}

pub fn api_entries() -> Vec<ApiEntry> {
    let callbacks = Callback::all().map(|it| ApiEntry {
        sort: ApiSort::Callback,
        name: it.name(),
        signature: it.signature,
        doc: it.doc,
        parameter_types: Vec::new(),
        fields: it.fields.unwrap_or_default(),
        result: it.returns,
    });
    let forms = API.forms.iter().map(|it| ApiEntry {
        sort: if it.owner.is_some() { ApiSort::Property } else { ApiSort::Function },
        name: it.name,
        signature: it.signature,
        doc: it.doc,
        parameter_types: it.parameters().map(|(_, kind)| kind).collect(),
        fields: &[],
        result: it.result(),
    });
    callbacks.chain(forms).collect()
}

//! The error for an unknown field, with a guess at what was meant.

use super::{Entry, Node, syntax_hints};
use crate::{Diagnostic, defs::Kind, nearest, scope::Scope, suggest};

/// Builds the error for the unknown field `key`. `within` is the map that has it, and `known` lists the valid fields.
pub(super) fn unknown_field(key: &str, entry: &Entry, known: &[&str], within: &Node, scope: &Scope) -> Diagnostic {
    let is_given = within.at(&["params", key]).is_some();
    let traits = within.get("traits").into_iter().flat_map(Node::entries);
    let taker = traits.map(|(id, _)| id).find(|id| scope.has_parameter(id, key));
    let value = entry.node.text().map_or("VALUE", |text| text);
    let help = match key.split_once(':') {
        None if is_given => format!("it is a parameter: write `params: {{ {key}: {value} }}`"),
        None if let Some(id) = taker => {
            format!("it is a parameter of a trait: write `traits: {{ {id}: {{ {key}: {value} }} }}`")
        }
        None if (key == "patch" || Kind::named(key).is_some()) && nearest(key, known.iter().copied()).is_none() => {
            format!("if `{key}:` starts a section of the file, remove the spaces before it")
        }
        None if known.contains(&"stats") && scope.is_a_stat(key) => {
            format!("it is a stat: write `stats: {{ {key}: {value} }}`")
        }
        // Only a level's step has this field.
        None if known.contains(&"secret_doors") && nearest(key, known.iter().copied()).is_none() => format!(
            "a step has a name, then its kind, then that kind's fields, as in `shape: {{ maze: {{ width: 2 }} }}`; {}",
            suggest(key, known.iter().copied())
        ),
        _ if known.contains(&"traits")
            && let Some(id) = scope.trait_like(key, entry.key_place.owner()) =>
        {
            format!("it is a trait: write `traits: {{ {id}: {{}} }}`")
        }
        Some((field, value)) if known.contains(&field) => format!("put a space after the colon: `{field}: {value}`"),
        _ => syntax_hints::stray_key_help(key, &entry.node)
            .or_else(|| {
                syntax_hints::outdented_key_help(key, &entry.key_place)
                    .filter(|_| nearest(key, known.iter().copied()).is_none())
            })
            .unwrap_or_else(|| suggest(key, known.iter().copied())),
    };
    Diagnostic::error(&entry.key_place, format!("there is no field `{key}` here")).with_help(help)
}

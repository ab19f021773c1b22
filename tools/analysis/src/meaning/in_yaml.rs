//! What may stand at a word of YAML: follows the keys above it down through the file's schema.

use super::{
    choice::{Choice, Sort, Want},
    parameters::{self, Type},
};
use crate::{
    index::{Definition, Index, Node},
    syntax::yaml::Part,
};
use delvers_content::{DEFINITIONS_SCHEMA, Expected, MANIFEST_SCHEMA, Role, Vocabulary, defs::Kind};
use serde_json::Value;

/// No sound file nests nearly so deep.
const DEEPEST: usize = 64;
/// These keys are no fields. What stands under one has the form of what stands beside it.
const OPERATORS: [&str; 4] = ["$replace", "$append", "$remove", "<<"];
/// The parts of a scenario that are read by hand, and so have no schema.
const LOOSE_FIELDS: [&str; 3] = ["steps", "hero", "cast"];

#[derive(Clone)]
enum Form<'a> {
    Schema(&'static Value),
    /// A map of the parameters that these nodes declare.
    Parameters(Vec<Node<'a>>),
    Type(Type<'a>),
}

/// A schema, and those that it offers as alternatives or for its items.
fn alternatives(schema: &'static Value, root: &'static Value) -> Vec<&'static Value> {
    let (mut found, mut waiting) = (Vec::<&Value>::new(), vec![schema]);
    while let Some(next) = waiting.pop() {
        if next.is_object() && found.iter().all(|&known| !std::ptr::eq(known, next)) {
            found.push(next);
            waiting.extend(next["$ref"].as_str().and_then(|path| root.pointer(path.trim_start_matches('#'))));
            waiting.extend(["anyOf", "oneOf", "allOf", "items"].iter().filter_map(|it| next[*it].as_array()).flatten());
            waiting.push(&next["items"]);
        }
    }
    found
}

fn entries(map: &'static Value) -> impl Iterator<Item = (&'static String, &'static Value)> {
    map.as_object().into_iter().flatten()
}

fn names_in<'a>(pattern: &str) -> impl Iterator<Item = Want<'a>> + use<'a> {
    Vocabulary::in_pattern(pattern).into_iter().map(Want::Names)
}

fn doc_of(schema: &Value) -> &str {
    schema["description"].as_str().unwrap_or("")
}

impl<'a> Form<'a> {
    fn keys(&self) -> Vec<Want<'a>> {
        match *self {
            Self::Schema(schema) => (entries(&schema["properties"]))
                .map(|(name, field)| Want::One(Choice::new(name, Sort::Field).described("", doc_of(field))))
                .chain(entries(&schema["patternProperties"]).flat_map(|(pattern, _)| names_in(pattern)))
                .collect(),
            Self::Parameters(ref declarers) => parameters::names(declarers),
            Self::Type(it) => it.keys(),
        }
    }

    fn values(&self) -> Vec<Want<'a>> {
        match *self {
            Self::Schema(schema) => {
                // A variant may be written as its name alone.
                let words = [&schema["const"], &schema["properties"]["type"]["const"]].into_iter();
                let words = words.chain(schema["enum"].as_array().into_iter().flatten()).filter_map(Value::as_str);
                let is_flag = schema["type"] == "boolean" || schema["type"][0] == "boolean";
                (words.map(|word| Want::One(Choice::new(word, Sort::Word).described("", doc_of(schema)))))
                    .chain(names_in(schema["pattern"].as_str().unwrap_or("")))
                    .chain(Want::of_type(if is_flag { "bool" } else { "" }))
                    .collect()
            }
            Self::Parameters(_) => Vec::new(),
            Self::Type(it) => it.values(),
        }
    }

    fn argument_of(&self, variant: &str) -> Option<&'static Value> {
        let Self::Schema(schema) = *self else { return None };
        schema["properties"].get(variant).filter(|_| entries(&schema["properties"]).count() == 1)
    }

    fn under(&self, key: Node<'a>, root: &'static Value, index: &Index<'a>) -> Vec<Self> {
        let schema = match *self {
            Self::Schema(schema) => schema,
            Self::Parameters(ref all) => return Vec::from_iter(Type::of_parameter(key.text(), all).map(Self::Type)),
            Self::Type(it) => return Vec::from_iter(it.under(key.text()).map(Self::Type)),
        };
        let (field, keyed) = (schema["properties"].get(key.text()), entries(&schema["patternProperties"]).next());
        let are_traits =
            |pattern: &str| Vocabulary::in_pattern(pattern) == [Vocabulary::Name(Expected::Id(Kind::Traits))];
        match (key.text(), key.parent()) {
            ("params", Some(holder)) if field.is_some() => vec![Self::Parameters(parameters::declarers(holder, index))],
            (id, _) if key.heading().is_none() && keyed.is_some_and(|(pattern, _)| are_traits(pattern)) => {
                vec![Self::Parameters(index.layers(Definition::named(Kind::Traits, id, key.file)))]
            }
            _ => {
                let inner = field.or(keyed.map(|it| it.1)).unwrap_or(&schema["additionalProperties"]);
                alternatives(inner, root).into_iter().map(Self::Schema).collect()
            }
        }
    }
}

/// Whether the word is a scenario's step with arguments, such as `use sword`.
fn is_command(node: Node<'_>) -> bool {
    let is_step = |key: Node<'_>| ["steps", "refused", "repeat", "exhaust"].contains(&key.text());
    node.file.source.role == Role::Scenario && node.text().contains(' ') && node.parent().is_some_and(is_step)
}

/// A scenario's steps and heroes name a kind where they expect its ids, as in `items: { sword: 1 }`.
fn loose_wants<'a>(node: Node<'a>) -> Vec<Want<'a>> {
    use Kind::{Abilities, Actors, Affixes, Effects, Items, Quests, Reactions, Sprites};
    let kinds = match node.parent().map_or("", Node::text) {
        _ if is_command(node) => vec![Items, Abilities],
        "gear" | "equip" | "equipped" | "identified" => vec![Items],
        "reacted" => vec![Reactions],
        "animated" => vec![Sprites],
        "id" => vec![Items, Actors],
        "cooldowns" => vec![Abilities],
        "affixes" => vec![Affixes],
        "effects" => vec![Effects],
        key => Kind::ALL.iter().copied().filter(|kind| [kind.name(), kind.singular()].contains(&key)).collect(),
    };
    let expected = |kind| if kind == Quests { Expected::Goal } else { Expected::Id(kind) };
    kinds.into_iter().map(|kind| Want::Names(Vocabulary::Name(expected(kind)))).collect()
}

pub(super) fn wants<'a>(node: Node<'a>, index: &Index<'a>) -> Vec<Want<'a>> {
    if node.word().depth > DEEPEST {
        return Vec::new();
    }
    let mut keys: Vec<Node<'a>> = node.and_ancestors().skip(1).collect();
    keys.reverse();
    let root: &'static Value = match node.file.source.role {
        Role::Scenario if keys.first().is_some_and(|key| LOOSE_FIELDS.contains(&key.text())) => {
            return loose_wants(node);
        }
        Role::Scenario => &delvers_workbench::scenario::SCHEMA,
        Role::Manifest => &MANIFEST_SCHEMA,
        _ => &DEFINITIONS_SCHEMA,
    };
    let mut forms = vec![Form::Schema(root)];
    for &key in keys.iter().filter(|key| !OPERATORS.contains(&key.text())) {
        forms = forms.iter().flat_map(|form| form.under(key, root, index)).collect();
    }
    // A variant's argument follows its name, as in `open bag`.
    if let Some((variant, _)) = node.text().split_once(' ').filter(|_| !node.is_key()) {
        let arguments: Vec<_> = forms.iter().filter_map(|form| form.argument_of(variant)).collect();
        if !arguments.is_empty() {
            return arguments
                .into_iter()
                .flat_map(|it| alternatives(it, root))
                .flat_map(|it| Form::Schema(it).values())
                .collect();
        }
    }
    // `$remove` lists the keys of a map, or the items of a list.
    let part = if keys.last().is_some_and(|key| key.text() == "$remove") { Part::Either } else { node.word().part };
    let keys = forms.iter().filter(|_| part != Part::Value).flat_map(Form::keys);
    keys.chain(forms.iter().filter(|_| part != Part::Key).flat_map(Form::values)).collect()
}

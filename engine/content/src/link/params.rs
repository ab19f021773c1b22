//! Checks parameters against their types, at any depth, and qualifies the ids among them.
//!
//! A mismatch is only a warning, and the value stays as written: the script may never read it, so the mod may work.

use super::{Linker, newly_read};
use crate::{
    Expected, Id, ModId, Name, Place, Ref,
    defs::{Definition, Definitions, FieldType, Param, ParamType, ParamTypes, Params, PromptDef},
    nearest,
    scope::Resolved,
    suggest,
    yaml::{Entry, Node, Scalar, Value, stray_key_help},
};
use indexmap::IndexMap;

/// Where a parameter's type comes from.
#[derive(Clone, Copy)]
pub(super) enum TypeSource<'a> {
    /// This mod declared the type under `types:`.
    Declared(&'a ModId),
    /// The type is inferred from the parameter's first value.
    Example,
}

impl ParamType {
    /// Infers a type from an example value.
    pub(crate) fn like(example: &Node) -> Self {
        match (example.datum(), &example.value) {
            (Some(Scalar::Flag(_)), _) => Self::Bool,
            (Some(Scalar::Whole(_)), _) => Self::Int,
            (Some(Scalar::Decimal(_)), _) => Self::Float,
            (Some(Scalar::Text(_)), _) => Self::String,
            (None, Value::List(_)) => Self::List(Box::new(Self::Any)),
            (None, Value::Map(map)) => {
                Self::Like(map.iter().map(|(key, entry)| (key.clone(), Self::like(&entry.node))).collect())
            }
            (None, _) => Self::Any,
        }
    }
}

impl Linker<'_> {
    pub(super) fn link_params(&mut self, all: &mut Definitions) {
        macro_rules! link_each {
            ($($kind:ident)*) => {$(
                for (id, def) in newly_read(&mut all.$kind).filter(|(_, def)| !def.params.is_empty()) {
                    self.link_params_at(id, &[], &mut def.params, &def.types);
                }
            )*};
        }
        link_each!(actors items affixes abilities props terrains fields reactions effects levels variants systems);
        for (id, level) in newly_read(&mut all.levels) {
            for (name, step) in &mut level.steps {
                self.link_params_at(id, &["steps", name], &mut step.params, &step.types);
            }
        }
        for (id, variant) in newly_read(&mut all.variants) {
            for (name, step) in &mut variant.steps {
                self.link_params_at(id, &["steps", name], &mut step.params, &step.types);
            }
        }
        for (id, prompt) in newly_read(&mut all.prompts) {
            for (name, option) in &mut prompt.options {
                self.check_required_params(id, name, &option.params, &prompt.types);
                self.link_params_at(id, &["options", name], &mut option.params, &prompt.types);
            }
            if let Some(listing) = &mut prompt.listing {
                self.link_params_at(id, &["listing"], &mut listing.params, &prompt.types);
            }
        }
    }

    /// Warns if an option lacks a required parameter. One with no parameters is exempt: the script special-cases it.
    fn check_required_params(&mut self, id: &Ref<PromptDef>, option: &str, params: &Params, types: &ParamTypes) {
        // A misspelt name would also count as missing. Report that mistake only once.
        if !params.is_empty() && params.keys().all(|name| type_of(name, types).is_some()) {
            for name in types.keys().filter(|name| !name.ends_with('?') && !params.contains_key(*name)) {
                let place = self.place(id, &["options", option, "params"]);
                self.warn_about_param(
                    place,
                    format!("the option `{option}` needs `{name}`"),
                    format!("add `{name}:` to its `params`"),
                );
            }
        }
    }

    /// Checks one `params` map. `within` is the path to the part of the definition that has it.
    fn link_params_at<T: Definition>(&mut self, id: &Ref<T>, within: &[&str], params: &mut Params, types: &ParamTypes) {
        let tree = self.tree(id);
        let Some(given) = tree.at(within).and_then(|part| part.get("params")) else { return };
        // A step has a script and types of its own. A prompt's options share the prompt's.
        let is_of_a_step = within.first() == Some(&"steps");
        let declarer =
            |key: &str| tree.place_of(&[if is_of_a_step { within } else { &[] }, &["types", key]].concat()).owner();
        for ((name, value), (_, entry)) in params.iter_mut().zip(given.entries()) {
            let declared = type_of(name, types).map(|(key, it)| (it, TypeSource::Declared(declarer(key))));
            let shown = tree.first_params.get(name).filter(|_| !is_of_a_step).map(|it| (it, TypeSource::Example));
            if let Some((wanted, authority)) = declared.or(shown) {
                self.conform(name, value, &entry.node, wanted, authority);
            }
        }
        self.file_notes(id);
    }

    /// Checks `value` against `wanted`, and converts it in place. `name` is its parameter or key, for messages.
    pub(super) fn conform(&mut self, name: &str, value: &mut Param, node: &Node, wanted: &ParamType, by: TypeSource) {
        let is_declared = matches!(by, TypeSource::Declared(_));
        match (wanted, &mut *value, node.text()) {
            (ParamType::Any, ..)
            | (ParamType::Int, Param::Whole(_), _)
            | (ParamType::Float, Param::Decimal(_), _)
            | (ParamType::Bool, Param::Flag(_), _)
            | (ParamType::String, Param::Text(_), _) => {}
            (ParamType::Float, Param::Whole(whole), _) if is_declared => *value = Param::Decimal(*whole as f64),
            (ParamType::Float, Param::Whole(_), _) => {}
            (ParamType::Int | ParamType::Float | ParamType::Bool, ..) => self.mismatch(name, node, wanted),
            (_, Param::Nothing, _) => {}
            (ParamType::String, Param::Whole(_) | Param::Decimal(_), _) if !is_declared => {}
            (ParamType::String, _, Some(text)) => {
                self.texts.push((node.key(), text.clone()));
                *value = Param::Text(text.clone());
            }
            (ParamType::Name(_), _, Some(text)) if &**text == "none" => *value = Param::Nothing,
            (ParamType::Name(_) | ParamType::OneOf(_), _, Some(text)) => {
                let word = self.conform_word(text, &node.place, wanted, by);
                self.texts.push((node.key(), word.clone()));
                *value = Param::Text(word);
            }
            (ParamType::List(each), Param::List(items), _) => {
                items.iter_mut().zip(node.items()).for_each(|(item, node)| self.conform(name, item, node, each, by))
            }
            // A single value counts as a list of one, as in any list field.
            (ParamType::List(each), lone, Some(_)) if is_declared => {
                self.conform(name, lone, node, each, by);
                *lone = Param::List(vec![lone.clone()]);
            }
            (ParamType::Table { keys, values }, Param::Map(entries), _) => {
                let conformed = entries.drain(..).zip(node.entries()).map(|((key, mut value), (_, entry))| {
                    self.conform(&key, &mut value, &entry.node, values, by);
                    (self.conform_word(&key, &entry.key_place, keys, by), value)
                });
                *entries = conformed.collect();
            }
            (ParamType::Record(fields), Param::Map(entries), _) => self.conform_record(name, entries, node, fields, by),
            (ParamType::Like(shown), Param::Map(entries), _) => {
                for ((key, value), (_, entry)) in entries.iter_mut().zip(node.entries()) {
                    // Other mods may add keys to the example, so report only a key that looks like a typo.
                    let is_typo = || !key.ends_with(char::is_numeric) && nearest(key, names(shown)).is_some();
                    match shown.get(key) {
                        Some(wanted) => self.conform(key, value, &entry.node, wanted, by),
                        None if is_typo() => self.unknown_key(name, key, entry, names(shown)),
                        None => {}
                    }
                }
            }
            _ => self.mismatch(name, node, wanted),
        }
    }

    fn conform_record(
        &mut self,
        name: &str,
        entries: &mut Params,
        node: &Node,
        fields: &IndexMap<Name, FieldType>,
        by: TypeSource,
    ) {
        for ((key, value), (_, entry)) in entries.iter_mut().zip(node.entries()) {
            match fields.get(key) {
                Some(field) => self.conform(key, value, &entry.node, &field.holds, by),
                None => self.unknown_key(name, key, entry, names(fields)),
            }
        }
        // A misspelt field would also count as missing. Report that mistake only once.
        if entries.keys().all(|key| fields.contains_key(key)) {
            for (key, _) in fields.iter().filter(|(key, field)| !field.is_optional && !entries.contains_key(*key)) {
                self.warn_about_param(&node.place, format!("`{name}` needs `{key}`"), format!("add `{key}:` to it"));
            }
        }
    }

    /// Checks a name used as a value or a key. Returns it, qualified if it is an id.
    fn conform_word(&mut self, text: &Name, place: &Place, wanted: &ParamType, by: TypeSource) -> Name {
        match (wanted, by) {
            (ParamType::OneOf(words), _) if !words.contains(text) => {
                let help = suggest(text, words.iter().map(|word| &**word));
                self.warn_about_param(place, format!("`{text}` is not one of the choices here"), help);
            }
            (ParamType::Name(expected), TypeSource::Declared(reader)) => {
                return self.resolve_name(*expected, text, place, reader).unwrap_or_else(|| text.clone());
            }
            _ => {}
        }
        text.clone()
    }

    /// Resolves a name in the mod that wrote it, or else in `reader`, the mod whose script reads it.
    fn resolve_name(&mut self, expected: Expected, text: &str, place: &Place, reader: &ModId) -> Option<Name> {
        let writer = place.owner();
        match [writer, reader].map(|home| self.scope.resolve(expected.check(), text, home)) {
            [Resolved::Name(name), _] | [_, Resolved::Name(name)] => return Some(name),
            _ if self.scope.is_absent_option(&Id::within(writer.as_str(), text), writer) => {}
            [Resolved::Wrong(wrong), _] => self.warn_about_param(place, wrong.message, wrong.help),
            [Resolved::File(_), _] => {
                self.warn_about_param(place, "a parameter cannot name a file", "define it under `sprites:`")
            }
            [Resolved::InBrokenFile, _] => {}
        }
        None
    }

    fn unknown_key<'n>(&mut self, name: &str, key: &str, entry: &Entry, known: impl Iterator<Item = &'n str> + Clone) {
        let help = stray_key_help(key, &entry.node).unwrap_or_else(|| suggest(key, known));
        self.warn_about_param(&entry.key_place, format!("`{name}` has no field `{key}`"), help);
    }

    fn mismatch(&mut self, name: &str, node: &Node, wanted: &ParamType) {
        self.warn_about_param(
            &node.place,
            format!("expected {wanted}, found {}", node.describe()),
            help_for(name, node, wanted),
        );
    }

    pub(super) fn warn_about_param(&mut self, place: &Place, message: impl Into<String>, help: impl Into<String>) {
        self.has_param_warnings = true;
        self.warn(place, message, help);
    }
}

/// Returns a parameter's entry in `types`. The key ends in `?` if the parameter is optional.
fn type_of<'t>(name: &str, types: &'t ParamTypes) -> Option<(&'t Name, &'t ParamType)> {
    types.iter().find(|(key, _)| key.trim_end_matches('?') == name)
}

fn names<T>(map: &IndexMap<Name, T>) -> impl Iterator<Item = &str> + Clone {
    map.keys().map(|name| &**name)
}

/// Returns help for a value of the wrong type.
pub(super) fn help_for(name: &str, node: &Node, wanted: &ParamType) -> String {
    match (wanted, &node.value) {
        (_, Value::Text { text, quoted: true }) if !matches!(Scalar::of(text), Scalar::Text(_)) => {
            format!("quotes make it text: write `{name}: {text}`")
        }
        (ParamType::Int, _) => format!("`{name}` takes a whole number: digits only, as in `3`"),
        (ParamType::Record(fields), _) => {
            let written: Vec<String> = names(fields).map(|field| format!("{field}: VALUE")).collect();
            format!("write `{name}: {{ {} }}`", written.join(", "))
        }
        _ => format!("`{name}` takes {wanted}"),
    }
}

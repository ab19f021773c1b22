//! A message that is not yet translated. Rendering it looks up no definition, so it survives a reload.

use delvers_content::{Content, Topic};
use delvers_world::{Actor, Named, Prop, Text};

/// A text, and the values for its placeholders.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Phrase {
    pub(super) source: Source,
    pub(super) values: Vec<(String, Phrase)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Source {
    /// One of the engine's texts, by its key.
    Engine(&'static str),
    /// A mod's text, which may have a translation.
    Inline(String, Option<Topic>),
    /// Text that is never translated, such as a number or what the player typed.
    Verbatim(String),
}

impl Phrase {
    pub fn engine(key: &'static str) -> Self {
        Self { source: Source::Engine(key), values: Vec::new() }
    }

    pub fn inline(text: &str) -> Self {
        Self { source: Source::Inline(text.into(), None), values: Vec::new() }
    }

    /// Returns a phrase for a text of a definition.
    pub fn of_definition(definition: impl Into<Topic>, text: &str) -> Self {
        Self { source: Source::Inline(text.into(), Some(definition.into())), values: Vec::new() }
    }

    pub fn verbatim(value: impl ToString) -> Self {
        Self { source: Source::Verbatim(value.to_string()), values: Vec::new() }
    }

    pub fn with(mut self, name: &str, value: Self) -> Self {
        self.values.push((name.into(), value));
        self
    }

    /// Returns the name of an actor or a prop: `usual`, or its `given` name, inserted in `pattern` if there is one.
    pub fn name(kind: impl Into<Topic>, usual: &str, pattern: Option<&str>, given: Option<&str>) -> Self {
        match (given, pattern) {
            (Some(given), Some(pattern)) => Self::of_definition(kind, pattern).with("name", Self::verbatim(given)),
            (Some(given), None) => Self::verbatim(given),
            (None, _) => Self::of_definition(kind, usual),
        }
    }

    pub fn of_actor(actor: &Actor, content: &Content) -> Self {
        let def = &content[&actor.def];
        Self::name(&actor.def, &def.name, def.named.as_deref(), actor.given_name.as_deref())
    }

    pub fn of_prop(prop: &Prop, content: &Content) -> Self {
        let def = &content[&prop.def];
        Self::name(&prop.def, &def.name, def.named.as_deref(), prop.given_name.as_deref())
    }

    pub fn of_text(text: &Text, content: &Content) -> Self {
        let value = |named: &Named| match named {
            Named::Actor(id) => Self::of_definition(id, &content[id].name),
            Named::Item(id) => Self::of_definition(id, &content[id].name),
            Named::Prop(id) => Self::of_definition(id, &content[id].name),
            Named::Literal(words) => Self::verbatim(words),
            Named::Text(inner) => Self::of_text(inner, content),
            Named::Given(pattern, name) => Self::inline(pattern).with("name", Self::verbatim(name)),
        };
        text.args.iter().fold(Self::inline(&text.template), |phrase, (name, named)| phrase.with(name, value(named)))
    }
}

//! Something to say, in no language yet. It needs no definition to be there, so it outlasts a reload.

use delvers_content::{Content, Topic};
use delvers_world::{Actor, Named, Prop, Text};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Phrase {
    pub(super) source: Source,
    pub(super) values: Vec<(String, Phrase)>,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) enum Source {
    /// One of the engine's, by its key.
    Word(&'static str),
    /// A mod's text, which may have a translation.
    Inline(String, Option<Topic>),
    /// A number, or what the player typed.
    Verbatim(String),
}

impl Phrase {
    pub fn word(key: &'static str) -> Self {
        Self { source: Source::Word(key), values: Vec::new() }
    }

    pub fn inline(text: &str) -> Self {
        Self { source: Source::Inline(text.into(), None), values: Vec::new() }
    }

    /// A text of a definition.
    pub fn of(definition: impl Into<Topic>, text: &str) -> Self {
        Self { source: Source::Inline(text.into(), Some(definition.into())), values: Vec::new() }
    }

    pub fn verbatim(value: impl ToString) -> Self {
        Self { source: Source::Verbatim(value.to_string()), values: Vec::new() }
    }

    pub fn with(mut self, name: &str, value: Self) -> Self {
        self.values.push((name.into(), value));
        self
    }

    /// Of something whose kind is called `usual`, or `pattern` once it has been given a name.
    pub fn name(kind: impl Into<Topic>, usual: &str, pattern: Option<&str>, given: Option<&str>) -> Self {
        match (given, pattern) {
            (Some(given), Some(pattern)) => Self::of(kind, pattern).with("name", Self::verbatim(given)),
            (Some(given), None) => Self::verbatim(given),
            (None, _) => Self::of(kind, usual),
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
            Named::Actor(id) => Self::of(id, &content[id].name),
            Named::Item(id) => Self::of(id, &content[id].name),
            Named::Prop(id) => Self::of(id, &content[id].name),
            Named::Literal(words) => Self::verbatim(words),
            Named::Text(inner) => Self::of_text(inner, content),
            Named::Given(pattern, name) => Self::inline(pattern).with("name", Self::verbatim(name)),
        };
        text.args.iter().fold(Self::inline(&text.template), |phrase, (name, named)| phrase.with(name, value(named)))
    }
}

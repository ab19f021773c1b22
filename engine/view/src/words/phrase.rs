//! Something to say, in no language yet. It holds no ids, so it outlasts a reload.

use delvers_content::Content;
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
    Inline(String),
    /// A number, or what the player typed.
    Verbatim(String),
}

impl Phrase {
    pub fn word(key: &'static str) -> Self {
        Self { source: Source::Word(key), values: Vec::new() }
    }

    pub fn inline(text: &str) -> Self {
        Self { source: Source::Inline(text.into()), values: Vec::new() }
    }

    pub fn verbatim(value: impl ToString) -> Self {
        Self { source: Source::Verbatim(value.to_string()), values: Vec::new() }
    }

    pub fn with(mut self, name: &str, value: Self) -> Self {
        self.values.push((name.into(), value));
        self
    }

    /// Of something whose kind is called `usual`, or `pattern` once it has been given a name.
    pub fn name(usual: &str, pattern: Option<&str>, given: Option<&str>) -> Self {
        match (given, pattern) {
            (Some(given), Some(pattern)) => Self::inline(pattern).with("name", Self::verbatim(given)),
            (Some(given), None) => Self::verbatim(given),
            (None, _) => Self::inline(usual),
        }
    }

    pub fn of_actor(actor: &Actor, content: &Content) -> Self {
        let def = &content[&actor.def];
        Self::name(&def.name, def.named.as_deref(), actor.given_name.as_deref())
    }

    pub fn of_prop(prop: &Prop, content: &Content) -> Self {
        let def = &content[&prop.def];
        Self::name(&def.name, def.named.as_deref(), prop.given_name.as_deref())
    }

    pub fn of_text(text: &Text, content: &Content) -> Self {
        let value = |named: &Named| match named {
            Named::Actor(id) => Self::inline(&content[id].name),
            Named::Item(id) => Self::inline(&content[id].name),
            Named::Prop(id) => Self::inline(&content[id].name),
            Named::Literal(words) => Self::verbatim(words),
            Named::Text(inner) => Self::of_text(inner, content),
            Named::Given(pattern, name) => Self::name("", Some(pattern), Some(name)),
        };
        text.args.iter().fold(Self::inline(&text.template), |phrase, (name, named)| phrase.with(name, value(named)))
    }
}

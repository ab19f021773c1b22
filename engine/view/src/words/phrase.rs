//! A message that is not yet translated. Rendering it looks up no definition, so it survives a reload.

use delvers_content::{Content, Ref, Topic, defs::AffixDef};
use delvers_world::{Actor, ItemLabel, Named, Prop, StoredText, Text};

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

    /// Returns the name that the player knows a copy by.
    pub fn of_item(label: &ItemLabel, content: &Content) -> Self {
        let def = &content[&label.def];
        let bare = match def.unidentified.as_ref().zip(label.look_def(content)).filter(|_| !label.is_identified) {
            Some((disguise, look)) => Self::of_definition(disguise, &look.name),
            None => Self::of_definition(&label.def, &def.name),
        };
        let affixed = |name, affix: &Ref<AffixDef>| Self::of_definition(affix, &content[affix].name).with("item", name);
        let name = label.affixes.iter().fold(bare, affixed);
        match label.level {
            0 => name,
            level => Self::engine("item_level").with("item", name).with("level", Self::verbatim(format!("{level:+}"))),
        }
    }

    pub fn of_stored(text: &StoredText) -> Self {
        match text {
            StoredText::Literal(words) => Self::verbatim(words),
            StoredText::Template { template, args } => {
                args.iter().fold(Self::inline(template), |phrase, (name, it)| phrase.with(name, Self::of_stored(it)))
            }
        }
    }

    pub fn of_text(text: &Text, content: &Content) -> Self {
        let value = |named: &Named| match named {
            Named::Actor(id) => Self::of_definition(id, &content[id].name),
            Named::Item(label) => Self::of_item(label, content),
            Named::Prop(id) => Self::of_definition(id, &content[id].name),
            Named::Literal(words) => Self::verbatim(words),
            Named::Text(inner) => Self::of_text(inner, content),
            Named::Given(pattern, name) => Self::inline(pattern).with("name", Self::verbatim(name)),
        };
        text.args.iter().fold(Self::inline(&text.template), |phrase, (name, named)| phrase.with(name, value(named)))
    }
}

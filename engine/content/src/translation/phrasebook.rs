//! Which message translates a text: each mod's keys are its own, unless it says otherwise.
//!
//! | key | translates |
//! | --- | --- |
//! | `log` | the mod's own "Log"; if it has none, any other mod's |
//! | `base--log` | the "Log" of the mod `base` |
//! | `log--item`, `log--item-oak_log` | only that of an item, or of one item |

use super::{Language, TextKey, Translations};
use crate::{
    Id, ModId, Name, Place, Ref,
    defs::{Definition, Kind},
};
use std::collections::{HashMap, HashSet};

const JOINT: &str = "--";

/// The definition that a text is in.
#[derive(Clone, Debug, PartialEq)]
pub struct Topic(pub(crate) Kind, pub(crate) Id);

impl<T: Definition> From<&Ref<T>> for Topic {
    fn from(id: &Ref<T>) -> Self {
        Self(T::KIND, id.id().clone())
    }
}

/// A text that a player may be shown.
pub struct InlineText<'a> {
    pub text: &'a Name,
    pub place: &'a Place,
    /// Nothing for one in a script or a manifest.
    pub topic: Option<Topic>,
}

impl Topic {
    pub fn kind(&self) -> Kind {
        self.0
    }
}

/// A mod that has some text, in one kind of definition. However many definitions inherit the text, that is one writer.
#[derive(PartialEq)]
struct Writer {
    owner: ModId,
    kind: Option<Kind>,
}

#[derive(Default)]
pub struct Phrasebook {
    /// For each text, who wrote it where.
    writers: foldhash::HashMap<Name, Vec<Writer>>,
    /// The keys of each mod's own texts.
    own_keys: HashMap<ModId, HashSet<String>>,
    load_order: Vec<ModId>,
}

impl Phrasebook {
    pub fn new<'a>(texts: impl IntoIterator<Item = InlineText<'a>>, load_order: Vec<ModId>, of: &Translations) -> Self {
        let own_keys = of.files().map(|file| (file.source.owner.clone(), HashSet::new())).collect();
        let mut book = Self { own_keys, load_order, ..Self::default() };
        for InlineText { text, place, topic } in texts {
            let writer = Writer { owner: place.owner().clone(), kind: topic.map(|topic| topic.0) };
            let writers = book.writers.entry(text.clone()).or_default();
            if !writers.iter().rev().any(|known| *known == writer) {
                if let Some(keys) = book.own_keys.get_mut(&writer.owner) {
                    keys.extend(TextKey::of(text).both().map(String::from));
                }
                writers.push(writer);
            }
        }
        book
    }

    /// Of a key as a file gives it, the parts that may be a text's own key.
    pub fn parts_of(key: &str) -> impl Iterator<Item = &str> {
        key.split(JOINT)
    }

    /// The messages that may translate a text, the best first: each with its mod and key.
    /// `topic` is where the text was found, and `owner` who wrote it, as far as the caller knows.
    pub fn messages_for<'a>(
        &self,
        (text, topic, owner): (&str, Option<&Topic>, Option<&ModId>),
        language: &'a Language,
        translations: &'a Translations,
    ) -> Vec<(&'a Language, &'a ModId, String)> {
        let writers = self.writers.get(text).map_or(&[][..], Vec::as_slice);
        let candidates = writers.iter().filter(|it| owner.is_none_or(|owner| it.owner == *owner));
        let is_a_things = |it: &Writer| matches!(it.kind, Some(Kind::Actors | Kind::Items | Kind::Props));
        // Names of things come with their topic, so a text without one is more likely something else.
        let is_elsewhere = |it: &Writer| topic.is_some_and(|topic| topic.1.owner() != it.owner.as_str());
        let writer = candidates.min_by_key(|it| (it.kind != topic.map(Topic::kind), is_elsewhere(it), is_a_things(it)));
        let of_one = topic.map(|Topic(kind, id)| format!("{JOINT}{}-{}", kind.singular(), id.bare()));
        let of_a_kind = writer.and_then(|it| it.kind).map(|kind| format!("{JOINT}{}", kind.singular()));
        let (endings, key): (Vec<String>, _) =
            (of_one.into_iter().chain(of_a_kind).chain([String::new()]).collect(), TextKey::of(text));
        let mut found = Vec::new();
        for (language, translator) in translations.translators_into(language) {
            // A mod is lent what an earlier one has for the same words about the same kind of thing.
            let lends_to = |writer: &Writer| {
                let is_alike = |it: &Writer| it.owner == *translator && it.kind == writer.kind;
                self.rank(translator) <= self.rank(&writer.owner) && writers.iter().any(is_alike)
            };
            for (ending, stem) in endings.iter().flat_map(|ending| key.both().map(move |stem| (ending, stem))) {
                let is_spoken_for = self.own_keys.get(translator).is_some_and(|keys| keys.contains(stem));
                let addressed = writer.map(|writer| format!("{}{JOINT}{stem}{ending}", writer.owner));
                let plain = (!is_spoken_for || writer.is_none_or(lends_to)).then(|| format!("{stem}{ending}"));
                let keys =
                    addressed.into_iter().chain(plain).filter(|key| translations.gives(language, translator, key));
                found.extend(keys.map(|key| (language, translator, key)));
            }
        }
        found
    }

    fn rank(&self, owner: &ModId) -> usize {
        self.load_order.iter().position(|it| it == owner).unwrap_or(usize::MAX)
    }
}

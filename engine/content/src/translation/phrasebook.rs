//! Chooses the message that translates a text. A mod's keys apply to its own texts, unless they name another mod.
//!
//! | key | translates |
//! | --- | --- |
//! | `log` | the mod's own "Log"; if it has none, any other mod's |
//! | `base--log` | the "Log" of the mod `base` |
//! | `log--item`, `log--item-oak_log` | only the "Log" of any item, or of the item `oak_log` |

use super::{Language, TextKey, Translations};
use crate::{
    Id, ModId, Name, Place, Ref,
    defs::{Definition, Kind},
};
use foldhash::{HashMap, HashSet};

const SEPARATOR: &str = "--";

/// The definition that a text is in.
#[derive(Clone, Debug, PartialEq)]
pub struct Topic(pub(crate) Kind, pub(crate) Id);

impl<T: Definition> From<&Ref<T>> for Topic {
    fn from(id: &Ref<T>) -> Self {
        Self(T::KIND, id.id().clone())
    }
}

/// A text that a player may be shown.
#[derive(Clone, Copy)]
pub struct InlineText<'a> {
    pub text: &'a Name,
    pub place: &'a Place,
    /// The definition that the text is in. `None` for a text in a script or a manifest.
    pub definition: Option<&'a (Kind, Id)>,
}

impl InlineText<'_> {
    pub fn topic(&self) -> Option<Topic> {
        self.definition.map(|(kind, id)| Topic(*kind, id.clone()))
    }
}

impl Topic {
    pub fn kind(&self) -> Kind {
        self.0
    }
}

/// A mod and the kind of definition in which it wrote a text. Definitions that inherit the text share one `Writer`.
#[derive(PartialEq)]
struct Writer {
    owner: ModId,
    kind: Option<Kind>,
}

/// An index of which mod wrote each inline text, for finding the text's translations.
#[derive(Default)]
pub struct Phrasebook {
    /// For each text, the mods and kinds of definition that contain it.
    writers: HashMap<Name, Vec<Writer>>,
    /// The keys of each mod's own texts.
    own_keys: HashMap<ModId, HashSet<String>>,
    load_order: Vec<ModId>,
}

impl Phrasebook {
    pub fn new(texts: &[InlineText<'_>], load_order: Vec<ModId>, of: &Translations) -> Self {
        let own_keys = of.files().map(|file| (file.source.owner.clone(), HashSet::default())).collect();
        let mut book = Self { own_keys, load_order, ..Self::default() };
        for &InlineText { text, place, definition } in texts {
            let writer = Writer { owner: place.owner().clone(), kind: definition.map(|it| it.0) };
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

    /// Splits a message's key at each `--`. Any of the parts may be a text's own key.
    pub fn parts_of(key: &str) -> impl Iterator<Item = &str> {
        key.split(SEPARATOR)
    }

    /// Returns the messages that may translate a text, best first, each as its language, mod and key.
    /// `topic` is the definition that has the text and `owner` is the mod that wrote it, if the caller knows them.
    pub fn messages_for<'a>(
        &self,
        (text, topic, owner): (&str, Option<&Topic>, Option<&ModId>),
        language: &'a Language,
        translations: &'a Translations,
    ) -> Vec<(&'a Language, &'a ModId, String)> {
        let writers = self.writers.get(text).map_or(&[][..], Vec::as_slice);
        let candidates = writers.iter().filter(|it| owner.is_none_or(|owner| it.owner == *owner));
        let is_entity = |it: &Writer| matches!(it.kind, Some(Kind::Actors | Kind::Items | Kind::Props));
        // The names of actors, items and props come with a topic, so a text without one is more likely something else.
        let is_elsewhere = |it: &Writer| topic.is_some_and(|topic| topic.1.owner() != it.owner.as_str());
        let writer = candidates.min_by_key(|it| (it.kind != topic.map(Topic::kind), is_elsewhere(it), is_entity(it)));
        let of_one = topic.map(|Topic(kind, id)| format!("{SEPARATOR}{}-{}", kind.singular(), id.bare()));
        let of_a_kind = writer.and_then(|it| it.kind).map(|kind| format!("{SEPARATOR}{}", kind.singular()));
        let (endings, key): (Vec<String>, _) =
            (of_one.into_iter().chain(of_a_kind).chain([String::new()]).collect(), TextKey::of(text));
        let (mut found, mut addressed) = (Vec::new(), String::new());
        for (language, translator) in translations.translators_into(language) {
            // A mod reuses an earlier mod's translation of the same text in the same kind of definition.
            let lends_to = |writer: &Writer| {
                let is_alike = |it: &Writer| it.owner == *translator && it.kind == writer.kind;
                self.rank(translator) <= self.rank(&writer.owner) && writers.iter().any(is_alike)
            };
            let (own_keys, is_lent) = (self.own_keys.get(translator), writer.is_none_or(lends_to));
            let given_keys = translations.keys_of(language, translator);
            for (ending, stem) in endings.iter().flat_map(|ending| key.both().map(move |stem| (ending, stem))) {
                addressed.clear();
                addressed.extend(writer.map_or(["", ""], |writer| [writer.owner.as_str(), SEPARATOR]));
                let prefix = addressed.len();
                addressed.extend([stem, ending]);
                let plain = (is_lent || own_keys.is_none_or(|keys| !keys.contains(stem))).then(|| &addressed[prefix..]);
                let keys = writer.map(|_| &*addressed).into_iter().chain(plain);
                let given = keys.filter(|key| given_keys.is_some_and(|keys| keys.contains(*key)));
                found.extend(given.map(|key| (language, translator, key.to_owned())));
            }
        }
        found
    }

    fn rank(&self, owner: &ModId) -> usize {
        self.load_order.iter().position(|it| it == owner).unwrap_or(usize::MAX)
    }
}

//! Finding the texts that lack a translation.

use super::{BUILT_IN, engine_words, has_words};
use delvers_content::{Content, Language, ModId, Name, Place, TextKey};
use delvers_world::Rules;
use indexmap::IndexMap;
use std::collections::{HashMap, HashSet};

/// A text that still needs its message in some language.
pub struct Untranslated {
    pub key: String,
    /// As it is now, in Fluent's syntax.
    pub text: String,
    pub place: Place,
}

/// One mod's, and for the game's mod the engine's too.
pub fn untranslated(rules: &Rules, owner: &ModId, language: &Language) -> Vec<Untranslated> {
    missing(&Texts::of(rules), rules.content(), owner, language)
}

pub(super) struct Texts<'a> {
    /// Each mod's, each once, with the first place that it stands in.
    pub keyed: IndexMap<(&'a ModId, Name), (TextKey, &'a Place)>,
    /// The short keys that more than one text has.
    shared: HashSet<String>,
}

impl<'a> Texts<'a> {
    fn of(rules: &'a Rules) -> Self {
        Self::among(rules.inline_texts(), |_| true)
    }

    pub(super) fn among(all: Vec<(Name, &'a Place)>, is_wanted: impl Fn(&ModId) -> bool) -> Self {
        let mut keyed = IndexMap::new();
        for (text, place) in all.into_iter().filter(|(text, place)| is_wanted(&place.file.owner) && has_words(text)) {
            keyed.entry((&place.file.owner, text)).or_insert_with_key(|(_, text)| (TextKey::of(text), place));
        }
        let (mut firsts, mut shared) = (HashMap::new(), HashSet::new());
        for (short, exact) in keyed.values().filter_map(|(key, _)| Some((key.short.as_ref()?, &key.exact))) {
            if *firsts.entry(short).or_insert(exact) != exact {
                shared.insert(short.clone());
            }
        }
        Self { keyed, shared }
    }
}

pub(super) fn missing(texts: &Texts<'_>, content: &Content, owner: &ModId, language: &Language) -> Vec<Untranslated> {
    let translations = content.translations();
    let of_engine = engine_words().filter(|it| {
        *owner == content.game_id() && !BUILT_IN.has(language, &it.key) && !translations.has(language, &it.key)
    });
    let of_engine = of_engine.map(|message| {
        let (file, first) = (&message.place.file, message.place.line);
        let rest = (first + 1..).map(|line| file.line(line)).take_while(|line| line.starts_with(' '));
        let lines: Vec<&str> =
            file.line(first).split_once("= ").map(|(_, text)| text).into_iter().chain(rest).collect();
        Untranslated { key: message.key.clone(), text: lines.join("\n"), place: message.place.clone() }
    });
    let mut listed = HashSet::new();
    let own = texts.keyed.iter().filter(|((home, _), (key, _))| {
        *home == owner && !key.both().any(|key| translations.has(language, key)) && listed.insert(&key.exact)
    });
    let own = own.map(|((_, text), (key, place))| Untranslated {
        key: key.short.as_ref().filter(|short| !texts.shared.contains(*short)).unwrap_or(&key.exact).clone(),
        text: TextKey::to_fluent(text),
        place: (*place).clone(),
    });
    own.chain(of_engine).collect()
}

//! Finding the texts that lack a translation.

use super::{BUILT_IN, engine_words, has_words};
use delvers_content::{Content, InlineText, Language, ModId, Name, Phrasebook, Place, TextKey, Topic};
use delvers_world::Rules;
use foldhash::{HashMap, HashSet, fast::RandomState};
use indexmap::IndexMap;

/// A text that lacks a translation into some language.
pub struct Untranslated {
    pub key: String,
    /// The source text, in Fluent's syntax.
    pub text: String,
    pub place: Place,
}

/// Returns a mod's texts that lack a translation into `language`. For the game's mod, includes the engine's texts.
pub fn untranslated(rules: &Rules, owner: &ModId, language: &Language) -> Vec<Untranslated> {
    missing(&Texts::of(rules), rules, owner, language)
}

pub(super) struct Texts<'a> {
    /// The key of each distinct text of each mod.
    pub keyed: IndexMap<(&'a ModId, &'a Name), TextKey, RandomState>,
    /// Every occurrence of those texts, with its place and its definition.
    uses: Vec<(&'a Name, &'a Place, Option<Topic>)>,
    /// The short keys that more than one text has.
    shared: HashSet<String>,
    phrasebook: Phrasebook,
}

impl<'a> Texts<'a> {
    fn of(rules: &'a Rules) -> Self {
        Self::among(&rules.inline_texts(), rules.content())
    }

    /// `texts` must include all those of each mod that has translations.
    pub(super) fn among(texts: &[InlineText<'a>], content: &Content) -> Self {
        let (mut keyed, mut uses) = (IndexMap::default(), Vec::new());
        for inline @ &InlineText { text, place, .. } in texts.iter().filter(|it| has_words(it.text)) {
            keyed.entry((&place.file.owner, text)).or_insert_with(|| TextKey::of(text));
            uses.push((text, place, inline.topic()));
        }
        let (mut firsts, mut shared) = (HashMap::default(), HashSet::default());
        for (short, exact) in keyed.values().filter_map(|key: &TextKey| Some((key.short.as_ref()?, &key.exact))) {
            if *firsts.entry(short).or_insert(exact) != exact {
                shared.insert(short.clone());
            }
        }
        Self { keyed, uses, shared, phrasebook: content.phrasebook_of(texts) }
    }
}

pub(super) fn missing(texts: &Texts<'_>, rules: &Rules, owner: &ModId, language: &Language) -> Vec<Untranslated> {
    let content = rules.content();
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
    let mut listed = HashSet::default();
    // Cache of results by text and kind: thousands of definitions may inherit a text, and a plain key covers them all.
    let mut settled = HashSet::default();
    let own = texts.uses.iter().filter(|(text, place, topic)| {
        let of_its_kind = (*text, topic.as_ref().map(Topic::kind));
        if place.file.owner != *owner || settled.contains(&of_its_kind) {
            return false;
        }
        let messages = texts.phrasebook.messages_for((text, topic.as_ref(), Some(owner)), language, translations);
        if messages.is_empty() || messages.iter().any(|(.., key)| Phrasebook::parts_of(key).count() == 1) {
            settled.insert(of_its_kind);
        }
        messages.is_empty()
    });
    let own = own.map(|(text, place, _)| (text, place, &texts.keyed[&(&place.file.owner, *text)]));
    let own = own.filter(|(.., key)| listed.insert(&key.exact)).map(|(text, place, key)| Untranslated {
        key: key.short.as_ref().filter(|short| !texts.shared.contains(*short)).unwrap_or(&key.exact).clone(),
        text: TextKey::to_fluent(text),
        place: (*place).clone(),
    });
    own.chain(of_engine).collect()
}

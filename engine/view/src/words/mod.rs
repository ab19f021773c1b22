//! Renders texts in the player's language.
//!
//! The engine's own texts are in `assets/*.ftl`. A game can replace any of them under `words:` in its manifest.

mod check;
mod english;
pub(crate) mod narrate;
mod phrase;
mod untranslated;

pub use check::{check_translations, check_words};
pub use english::{English, with_help_text};
pub(crate) use phrase::Phrase;
pub use untranslated::{Untranslated, untranslated};

use delvers_content::{Content, Language, Message, SourceFile, Topic, TranslationFile, Translations, placeholders};
use delvers_world::Rules;
use phrase::Source;
use std::{
    fmt::Display,
    sync::{Arc, LazyLock},
};

/// The prefix of every engine text's key, so that none can collide with the key of an inline text.
const PREFIX: &str = "engine_";

static ENGLISH: LazyLock<Language> = LazyLock::new(Language::english);

/// The engine's own translations. The first file is English.
static BUILT_IN: LazyLock<Translations> = LazyLock::new(|| {
    let mut translations = Translations::default();
    for (tag, text) in [("en", include_str!("../../assets/en.ftl")), ("pt-BR", include_str!("../../assets/pt-BR.ftl"))]
    {
        let source = SourceFile::decode("".into(), format!("(built in)/{tag}.ftl"), text.as_bytes());
        let (file, faults) = TranslationFile::parse(Language::parse(tag).expect("it is a language"), source);
        debug_assert!(faults.is_empty(), "{faults:?}");
        translations.add(Arc::new(file));
    }
    translations
});

/// Returns the languages that the engine or any mod has translations for.
pub(crate) fn languages(content: Option<&Content>) -> Vec<Language> {
    let mut all: Vec<Language> = Vec::new();
    for language in BUILT_IN.languages().chain(content.into_iter().flat_map(|it| it.translations().languages())) {
        if !all.iter().any(|known| language.covers(known)) {
            all.push(language.clone());
        }
    }
    all
}

fn engine_words() -> impl Iterator<Item = &'static Message> + Clone {
    BUILT_IN.files().next().map_or(&[][..], |english| &english.messages).iter()
}

/// Whether a text has at least two letters outside its `{placeholders}`, and so needs translating.
fn has_words(text: &str) -> bool {
    let mut pieces = text.split('{');
    let outside =
        pieces.next().into_iter().chain(pieces.map(|piece| piece.split_once('}').map_or(piece, |(_, rest)| rest)));
    outside.flat_map(str::chars).filter(|c| c.is_alphabetic()).nth(1).is_some()
}

/// Replaces each `{name}` that `value_of` knows. Inserted values are not searched for placeholders.
fn fill(template: &str, value_of: impl Fn(&str) -> Option<String>) -> String {
    let mut pieces = template.split('{');
    let mut filled = pieces.next().unwrap_or_default().to_owned();
    for piece in pieces {
        match piece.split_once('}').and_then(|(name, rest)| Some(value_of(name)? + rest)) {
            Some(text) => filled += &text,
            None => filled.extend(["{", piece]),
        }
    }
    filled
}

/// Renders texts in one language, with the loaded mods' translations.
#[derive(Clone, Copy)]
pub(crate) struct Wording<'a> {
    /// `None` until a load has succeeded.
    pub rules: Option<&'a Rules>,
    pub language: &'a Language,
}

impl<'a> Wording<'a> {
    fn content(self) -> Option<&'a Content> {
        self.rules.map(Rules::content)
    }

    pub fn render(self, phrase: &Phrase) -> String {
        let values: Vec<(&str, String)> =
            phrase.values.iter().map(|(name, value)| (&**name, self.render(value))).collect();
        match &phrase.source {
            Source::Engine(key) => self.format_engine_text(key, &values),
            Source::Inline(text, topic) => self.fill(topic.as_ref(), text, |name| value_in(&values, name)),
            Source::Verbatim(text) => text.clone(),
        }
    }

    /// Returns one of the engine's texts by its key, with `values` filled in.
    pub fn engine_text(self, key: &str, values: &[(&str, &dyn Display)]) -> String {
        self.format_engine_text(key, &values.iter().map(|(name, value)| (*name, value.to_string())).collect::<Vec<_>>())
    }

    fn format_engine_text(self, key: &str, values: &[(&str, String)]) -> String {
        if let Some(own) = self.content().and_then(|content| content.game().words.get(key)) {
            return self.fill(None, own, |name| value_in(values, name));
        }
        let key = [PREFIX, key].concat();
        let said = (self.content().and_then(|content| content.translations().format(self.language, &key, values)))
            .or_else(|| BUILT_IN.format(self.language, &key, values))
            .or_else(|| BUILT_IN.format(&ENGLISH, &key, values));
        debug_assert!(said.is_some(), "`{key}` has no default wording, or lacks a value");
        said.unwrap_or(key)
    }

    /// Translates a mod's text that has no placeholders.
    pub fn inline(self, text: &str) -> String {
        self.fill(None, text, |_| None)
    }

    /// Like `inline`, for a text of a definition. The same text in two definitions may be translated differently.
    pub fn definition_text(self, definition: impl Into<Topic>, text: &str) -> String {
        self.fill(Some(&definition.into()), text, |_| None)
    }

    /// Translates a mod's text if there is a translation, and fills in each `{name}` that `value_of` knows.
    pub fn fill(self, topic: Option<&Topic>, template: &str, value_of: impl Fn(&str) -> Option<String>) -> String {
        let rules =
            self.rules.filter(|it| it.content().translations().has_language(self.language) && has_words(template));
        let translated = rules.and_then(|rules| {
            let translations = rules.content().translations();
            let value = |name| (name, value_of(name).unwrap_or_else(|| format!("{{{name}}}")));
            let values: Vec<(&str, String)> = placeholders(template).map(value).collect();
            let messages = rules.phrasebook().messages_for((template, topic, None), self.language, translations);
            messages.into_iter().find_map(|(language, id, key)| translations.format_by(language, id, &key, &values))
        });
        translated.unwrap_or_else(|| fill(template, value_of))
    }

    /// Returns the language's name in that language.
    pub fn language_name(self) -> String {
        let key = [PREFIX, "language_name"].concat();
        let own = self.content().and_then(|content| content.translations().format(self.language, &key, &[]));
        own.or_else(|| BUILT_IN.format(self.language, &key, &[])).unwrap_or_else(|| self.language.to_string())
    }
}

fn value_in(values: &[(&str, String)], name: &str) -> Option<String> {
    values.iter().find(|(known, _)| *known == name).map(|(_, value)| value.clone())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_built_in_language_has_every_word_with_the_same_values() {
        let outline = |file: &TranslationFile| -> Vec<_> {
            let variables = |it: &Message| it.variables().map(String::from).collect::<std::collections::BTreeSet<_>>();
            file.messages.iter().map(|it| (it.key.clone(), variables(it))).collect()
        };
        let outlines: Vec<_> = BUILT_IN.files().map(outline).collect();
        assert!(outlines.len() == 2 && outlines[0].len() > 100);
        assert_eq!(outlines[0], outlines[1]);
    }
}

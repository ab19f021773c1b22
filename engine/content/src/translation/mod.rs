//! Translations, in Fluent files. A text stays inline where it is used, and its key is made from its words.

mod file;
mod key;
mod phrasebook;
mod texts;

pub(crate) use texts::words_in;

pub use file::{Message, TranslationFile};
pub use key::{TextKey, placeholders};
pub use phrasebook::{InlineText, Phrasebook, Topic};

use crate::ModId;
use fluent_bundle::{
    FluentArgs, FluentError, FluentResource, FluentValue,
    concurrent::FluentBundle,
    resolver::errors::{ReferenceKind, ResolverError},
};
use foldhash::HashSet;
use indexmap::IndexMap;
use std::{fmt, sync::Arc};
use unic_langid::LanguageIdentifier;

/// A language tag, such as `en` or `pt-BR`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Language(LanguageIdentifier);

impl Default for Language {
    fn default() -> Self {
        Self::english()
    }
}

impl Language {
    /// Returns English, the language that inline texts are assumed to be in.
    pub fn english() -> Self {
        Self::parse("en").expect("it is a language")
    }

    /// Parses a language tag, or a system locale such as `pt_BR.UTF-8`.
    pub fn parse(text: &str) -> Option<Self> {
        let tag: LanguageIdentifier = text.trim().split(['.', '@']).next()?.parse().ok()?;
        (2..=3).contains(&tag.language.as_str().len()).then_some(Self(tag))
    }

    /// Whether the two differ at most in region or script, so that one can stand in for the other.
    pub fn same_base_language(&self, other: &Self) -> bool {
        self.0.language == other.0.language
    }

    /// Whether this tag equals `other` or is a more general form of it, as `pt` is of `pt-BR`.
    pub fn covers(&self, other: &Self) -> bool {
        self.0.matches(&other.0, true, false)
    }
}

impl fmt::Display for Language {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

type Bundle = FluentBundle<Arc<FluentResource>>;

/// One mod's messages in one language.
struct Translator {
    /// The mod's messages, and those of earlier mods, which its own may refer to.
    bundle: Bundle,
    keys: HashSet<String>,
}

/// The Fluent messages of all active mods, by language.
#[derive(Default)]
pub struct Translations {
    files: Vec<Arc<TranslationFile>>,
    /// For each language, the mods that translate into it, in load order.
    translators: IndexMap<Language, IndexMap<ModId, Translator>>,
}

impl fmt::Debug for Translations {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.languages()).finish()
    }
}

impl Translations {
    /// Adds a file. Call this in load order. If a mod defines a key twice, the later one wins.
    pub fn add(&mut self, file: Arc<TranslationFile>) {
        let of_language = self.translators.entry(file.language.clone()).or_default();
        let translator = of_language.entry(file.source.owner.clone()).or_insert_with(|| {
            let mut bundle = Bundle::new_concurrent(vec![file.language.0.clone()]);
            // The font has no glyph for Unicode's bidirectional isolation marks.
            bundle.set_use_isolating(false);
            let earlier = self.files.iter().filter(|it| it.language == file.language);
            earlier.for_each(|earlier| bundle.add_resource_overriding(earlier.resource.clone()));
            Translator { bundle, keys: HashSet::default() }
        });
        translator.bundle.add_resource_overriding(file.resource.clone());
        translator.keys.extend(file.messages.iter().map(|message| message.key.clone()));
        self.files.push(file);
    }

    pub fn files(&self) -> impl Iterator<Item = &TranslationFile> {
        self.files.iter().map(|file| &**file)
    }

    pub fn languages(&self) -> impl Iterator<Item = &Language> {
        self.translators.keys()
    }

    /// Returns the mods that have `language`, the last loaded first, followed by those with a regional variant of it.
    fn translators_into<'a>(&'a self, language: &'a Language) -> impl Iterator<Item = (&'a Language, &'a ModId)> {
        let kin =
            self.translators.iter().filter(move |(other, _)| *other != language && other.same_base_language(language));
        let all = self.translators.get_key_value(language).into_iter().chain(kin);
        all.flat_map(|(language, mods)| mods.keys().rev().map(move |id| (language, id)))
    }

    fn translator(&self, language: &Language, id: &ModId) -> Option<&Translator> {
        self.translators.get(language)?.get(id)
    }

    fn keys_of(&self, language: &Language, translator: &ModId) -> Option<&HashSet<String>> {
        Some(&self.translator(language, translator)?.keys)
    }

    fn gives(&self, language: &Language, translator: &ModId, key: &str) -> bool {
        self.keys_of(language, translator).is_some_and(|keys| keys.contains(key))
    }

    /// Whether any mod has translations into `language`, or into a regional variant of it.
    pub fn has_language(&self, language: &Language) -> bool {
        self.translators_into(language).next().is_some()
    }

    /// Whether any mod has the key.
    pub fn has(&self, language: &Language, key: &str) -> bool {
        self.translators_into(language).any(|(language, id)| self.gives(language, id, key))
    }

    /// Formats the message of the last mod that has `key`. `None` if no mod has it, or if it fails to format.
    pub fn format(&self, language: &Language, key: &str, values: &[(&str, String)]) -> Option<String> {
        let (language, id) = self.translators_into(language).find(|(language, id)| self.gives(language, id, key))?;
        self.format_by(language, id, key, values)
    }

    /// Formats the message `key` of the mod `id`. `None` if that mod lacks it, or if it fails to format.
    pub fn format_by(&self, language: &Language, id: &ModId, key: &str, values: &[(&str, String)]) -> Option<String> {
        self.try_format(language, id, key, values)?.ok()
    }

    /// Returns the error that keeps a message from formatting even when all its own variables are given.
    pub fn format_error(&self, language: &Language, message: &Message) -> Option<String> {
        // Try both a singular and a plural.
        ["1", "2"].into_iter().find_map(|value| {
            let values: Vec<(&str, String)> = message.variables().map(|name| (name, value.into())).collect();
            let errors = self.try_format(language, message.place.owner(), &message.key, &values)?.err()?;
            // Ignore missing variables: a message that this one refers to may have its own.
            let is_variable =
                |error: &ResolverError| matches!(error, ResolverError::Reference(ReferenceKind::Variable { .. }));
            errors.into_iter().find_map(|error| match error {
                FluentError::ResolverError(error) if !is_variable(&error) => Some(error.to_string()),
                _ => None,
            })
        })
    }

    fn try_format(
        &self,
        language: &Language,
        id: &ModId,
        key: &str,
        values: &[(&str, String)],
    ) -> Option<Result<String, Vec<FluentError>>> {
        let bundle = &self.translator(language, id)?.bundle;
        let pattern = bundle.get_message(key)?.value()?;
        let mut arguments = FluentArgs::with_capacity(values.len());
        for (name, text) in values {
            // Pass an integer as a number, so that it can select a plural form.
            let number = text.parse::<i32>().ok().filter(|number| number.to_string() == *text);
            arguments.set(key::variable(name), number.map_or(FluentValue::from(text.as_str()), FluentValue::from));
        }
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        Some(if errors.is_empty() { Ok(text.into_owned()) } else { Err(errors) })
    }
}

//! Translations, in Fluent files. A text stays inline where it is used, and its key is made from its words.

mod file;
mod key;
mod texts;

pub(crate) use texts::words_in;

pub use file::{Message, TranslationFile};
pub use key::{TextKey, placeholders};

use fluent_bundle::{
    FluentArgs, FluentError, FluentResource, FluentValue,
    concurrent::FluentBundle,
    resolver::errors::{ReferenceKind, ResolverError},
};
use indexmap::IndexMap;
use std::{fmt, sync::Arc};
use unic_langid::LanguageIdentifier;

/// Such as `en` or `pt-BR`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Language(LanguageIdentifier);

impl Language {
    /// What inline texts are taken to be in.
    pub fn english() -> Self {
        Self::parse("en").expect("it is a language")
    }

    /// Also as systems write it: `pt_BR.UTF-8`.
    pub fn parse(text: &str) -> Option<Self> {
        let tag: LanguageIdentifier = text.trim().split(['.', '@']).next()?.parse().ok()?;
        (2..=3).contains(&tag.language.as_str().len()).then_some(Self(tag))
    }

    /// Whether the two differ only in region or script, so that one will do for the other.
    pub fn is_kin_to(&self, other: &Self) -> bool {
        self.0.language == other.0.language
    }

    /// Whether it says no more than `other` does, as `pt` beside `pt-BR`.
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

/// Where two files give one key, the later wins.
#[derive(Default)]
pub struct Translations {
    files: Vec<Arc<TranslationFile>>,
    bundles: IndexMap<Language, Bundle>,
}

impl fmt::Debug for Translations {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_list().entries(self.bundles.keys()).finish()
    }
}

impl Translations {
    pub fn add(&mut self, file: Arc<TranslationFile>) {
        let bundle = self.bundles.entry(file.language.clone()).or_insert_with(|| {
            let mut bundle = Bundle::new_concurrent(vec![file.language.0.clone()]);
            // The marks that keep right-to-left text apart have no glyph.
            bundle.set_use_isolating(false);
            bundle
        });
        bundle.add_resource_overriding(file.resource.clone());
        self.files.push(file);
    }

    pub fn files(&self) -> impl Iterator<Item = &TranslationFile> {
        self.files.iter().map(|file| &**file)
    }

    pub fn languages(&self) -> impl Iterator<Item = &Language> {
        self.bundles.keys()
    }

    /// The language's own, and then those of its kin.
    fn bundles_for<'a>(&'a self, language: &'a Language) -> impl Iterator<Item = &'a Bundle> {
        let kin = self.bundles.iter().filter(move |(other, _)| *other != language && other.is_kin_to(language));
        self.bundles.get(language).into_iter().chain(kin.map(|(_, bundle)| bundle))
    }

    pub fn speaks(&self, language: &Language) -> bool {
        self.bundles_for(language).next().is_some()
    }

    pub fn has(&self, language: &Language, key: &str) -> bool {
        self.bundles_for(language).any(|bundle| bundle.has_message(key))
    }

    /// Nothing if there is no such message, or it asks for something that is not there.
    pub fn format(&self, language: &Language, key: &str, values: &[(&str, String)]) -> Option<String> {
        self.try_format(language, key, values)?.ok()
    }

    /// Why a message would not be shown, even when given all its own variables.
    pub fn fault_in(&self, language: &Language, message: &Message) -> Option<String> {
        // One of each, so that both a singular and a plural are tried.
        ["1", "2"].into_iter().find_map(|value| {
            let values: Vec<(&str, String)> = message.variables().map(|name| (name, value.into())).collect();
            let errors = self.try_format(language, &message.key, &values)?.err()?;
            // A message that it refers to may have variables of its own.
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
        key: &str,
        values: &[(&str, String)],
    ) -> Option<Result<String, Vec<FluentError>>> {
        let (bundle, pattern) = self.bundles_for(language).find_map(|it| Some((it, it.get_message(key)?.value()?)))?;
        let mut arguments = FluentArgs::with_capacity(values.len());
        for (name, text) in values {
            // As a number, it can choose a plural.
            let number = text.parse::<i32>().ok().filter(|number| number.to_string() == *text);
            arguments.set(key::variable(name), number.map_or(FluentValue::from(text.as_str()), FluentValue::from));
        }
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        Some(if errors.is_empty() { Ok(text.into_owned()) } else { Err(errors) })
    }
}

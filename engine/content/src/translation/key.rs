//! Derives the translation key of an inline text.

use std::fmt::Write;
use xxhash_rust::xxh3::xxh3_64;

const MOST_WORDS: usize = 8;

/// `You hit {who}.` has the short key `you-hit-who`, and the exact key `you-hit-who-` and four hex digits.
///
/// A translation may use either key, but texts that differ only in case or punctuation share a short key. A text too
/// long to fit in the key has no short key, so that an edit anywhere in it leaves no stale translation.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TextKey {
    pub short: Option<String>,
    pub exact: String,
}

impl TextKey {
    pub fn of(text: &str) -> Self {
        let (mut stem, mut unspaced) = (String::with_capacity(text.len() + 6), String::with_capacity(text.len()));
        let (mut words, mut is_in_word, mut is_ascii) = (0, false, true);
        for character in text.chars() {
            if !character.is_whitespace() {
                unspaced.push(character);
            }
            if character.is_ascii_alphanumeric() {
                words += usize::from(!is_in_word);
                if words <= MOST_WORDS {
                    if !is_in_word && words > 1 {
                        stem.push('-');
                    }
                    stem.push(character.to_ascii_lowercase());
                }
                is_in_word = true;
            } else if !matches!(character, '\'' | '’') {
                is_in_word = false;
                is_ascii &= !character.is_alphanumeric();
            }
        }
        if !stem.starts_with(|c: char| c.is_ascii_alphabetic()) {
            stem.insert(0, 'n');
        }
        let short = (words <= MOST_WORDS && is_ascii).then(|| stem.clone());
        _ = write!(stem, "-{:04x}", xxh3_64(unspaced.as_bytes()) as u16);
        Self { short, exact: stem }
    }

    /// Returns the keys in look-up order: the exact key, then the short key if there is one.
    pub fn both(&self) -> impl Iterator<Item = &str> {
        [&self.exact].into_iter().chain(&self.short).map(String::as_str)
    }
}

/// Returns the `name` of each `{name}` in `text`.
pub fn placeholders(text: &str) -> impl Iterator<Item = &str> {
    text.split('{').skip(1).filter_map(|piece| Some(piece.split_once('}')?.0))
}

/// Returns the Fluent variable for a placeholder. Variables have no dots, so `{hero.name}` is `{ $hero_name }`.
pub(super) fn variable(placeholder: &str) -> String {
    placeholder.trim().replace('.', "_")
}

impl TextKey {
    /// Converts an inline text to Fluent syntax, for a translator to start from.
    pub fn to_fluent(text: &str) -> String {
        let literal = |text: &str| text.replace('}', "{\"}\"}");
        let mut pieces = text.trim().split('{');
        let mut fluent = literal(pieces.next().unwrap_or_default());
        for piece in pieces {
            let is_name = |name: &str| {
                name.starts_with(|c: char| c.is_ascii_alphabetic())
                    && name.chars().all(|c| c.is_ascii_alphanumeric() || "_-".contains(c))
            };
            fluent += &match piece.split_once('}').filter(|(name, _)| is_name(&variable(name))) {
                Some((name, rest)) => format!("{{ ${} }}{}", variable(name), literal(rest)),
                None => format!("{{\"{{\"}}{}", literal(piece)),
            };
        }
        // An empty literal lets a line start with a sign that would otherwise be syntax.
        let lines = fluent.lines().map(|line| {
            if line.trim_start().starts_with(['[', '*', '.']) { format!("{{\"\"}}{line}") } else { line.into() }
        });
        lines.collect::<Vec<String>>().join("\n    ")
    }
}

//! Derives the translation key of an inline text.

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
        let lower = text.to_ascii_lowercase().replace(['\'', '’'], "");
        let words: Vec<&str> = lower.split(|c: char| !c.is_ascii_alphanumeric()).filter(|it| !it.is_empty()).collect();
        let is_whole = words.len() <= MOST_WORDS && !lower.chars().any(|c| c.is_alphanumeric() && !c.is_ascii());
        let mut stem = words[..words.len().min(MOST_WORDS)].join("-");
        if !stem.starts_with(|c: char| c.is_ascii_alphabetic()) {
            stem.insert(0, 'n');
        }
        let unspaced: String = text.split_whitespace().collect();
        let exact = format!("{stem}-{:04x}", xxh3_64(unspaced.as_bytes()) as u16);
        Self { short: is_whole.then_some(stem), exact }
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

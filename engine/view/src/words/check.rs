//! Warnings about texts: unknown keys, missing or faulty translations, and characters that the font cannot draw.

use super::{
    ENGLISH, PREFIX, engine_words,
    untranslated::{Texts, Untranslated, missing},
};
use delvers_content::{Content, Diagnostic, Language, ModId, Name, Phrasebook, Place, placeholders, suggest};
use delvers_paint::has_glyph;
use delvers_world::Rules;
use foldhash::HashMap;
use indexmap::{IndexMap, IndexSet};
use unicode_normalization::UnicodeNormalization;

/// The most missing translations that are reported per mod and language. `delvers translate` lists them all.
const MOST_MISSING: usize = 10;

/// Returns a warning for each key in the game's `words` that the engine does not use.
pub fn check_words(content: &Content) -> Vec<Diagnostic> {
    let known = engine_words().filter_map(|message| message.key.strip_prefix(PREFIX));
    let unknown = content.game().words.keys().filter(|key| !known.clone().any(|known| known == &***key));
    let warn = |key: &Name| {
        let fault =
            Diagnostic::warning(content.place_in_game(&["words", key])?, format!("the engine never says `{key}`"));
        Some(fault.with_help(suggest(key, known.clone())))
    };
    unknown.filter_map(warn).collect()
}

/// Returns warnings about translations and missing glyphs. A mod is checked for missing translations only in the
/// languages that it has a file for. Its inline texts count as English.
pub fn check_translations(rules: &Rules) -> Vec<Diagnostic> {
    let (content, mut all) = (rules.content(), rules.inline_texts());
    let files = || content.translations().files();
    let messages = files().flat_map(|file| &file.messages).map(|message| (message.words.as_str(), &message.place));
    let mut faults = missing_glyphs(all.iter().map(|it| (&**it.text, it.place)).chain(messages), content);

    let begun: IndexSet<(&ModId, &Language)> = files().map(|file| (&file.source.owner, &file.language)).collect();
    let game = content.game_id();
    all.retain(|it| it.place.file.owner == game || begun.iter().any(|(begun, _)| **begun == it.place.file.owner));
    let texts = Texts::among(&all, content);
    for (owner, language) in begun.into_iter().filter(|(_, language)| !language.same_base_language(&ENGLISH)) {
        let missing = missing(&texts, rules, owner, language);
        faults.extend(missing.iter().take(MOST_MISSING).map(|Untranslated { key, place, .. }| {
            Diagnostic::warning(place, format!("this text has no translation into {language}")).with_help(format!(
                "add `{key} = ...` under locales/; `delvers translate {language}` lists all that `{owner}` lacks ({})",
                missing.len()
            ))
        }));
    }

    let mut given: HashMap<&str, Vec<&str>> =
        engine_words().map(|it| (it.key.as_str(), it.variables().collect())).collect();
    for ((_, text), key) in &texts.keyed {
        key.both().for_each(|key| given.entry(key).or_default().extend(placeholders(text)));
    }
    for (file, message) in files().flat_map(|file| file.messages.iter().map(move |message| (file, message))) {
        faults.extend(content.translations().format_error(&file.language, message).map(|cause| {
            Diagnostic::warning(&message.place, format!("this translation is not used: {cause}")).with_help(
                "a value is written with a dollar sign, as in `{ $count }`; Fluent's functions are not available",
            )
        }));
        let Some(given) =
            Phrasebook::parts_of(&message.key).filter_map(|part| given.get(part)).max_by_key(|names| names.len())
        else {
            faults.extend(message.key.starts_with(PREFIX).then(|| {
                Diagnostic::warning(&message.place, format!("the engine never says `{}`", message.key))
                    .with_help(suggest(&message.key, engine_words().map(|known| known.key.as_str())))
            }));
            continue;
        };
        faults.extend(message.unknown_variable(given.iter().copied()).map(|stray| {
            let names: Vec<String> = given.iter().map(|name| name.replace('.', "_")).collect();
            Diagnostic::warning(
                &message.place,
                format!("the text has no value `${stray}`, so this translation is not used"),
            )
            .with_help(if names.is_empty() {
                "it has no values".into()
            } else {
                suggest(stray, names.iter().map(String::as_str))
            })
        }));
    }
    faults
}

/// Returns one warning per file, at the first text with a character that the font lacks.
fn missing_glyphs<'a>(texts: impl Iterator<Item = (&'a str, &'a Place)>, content: &Content) -> Vec<Diagnostic> {
    const MOST_SHOWN: usize = 12;
    let mut files: IndexMap<&str, (&Place, IndexSet<char>)> = IndexMap::new();
    // The font has all of printable ASCII.
    for (text, place) in texts.filter(|(text, _)| !text.bytes().all(|byte| matches!(byte, b' '..=b'~'))) {
        for character in text.nfc().filter(|&character| !has_glyph(character, content)) {
            files.entry(&place.file.shown).or_insert((place, IndexSet::new())).1.insert(character);
        }
    }
    let warn = |(place, characters): (&Place, IndexSet<char>)| {
        let shown: String = characters.iter().take(MOST_SHOWN).collect();
        Diagnostic::warning(place, format!("the font has no glyph for `{shown}`, here or further on in this file"))
            .with_help("each is drawn as a box; add a font file that has them, as in `fonts: { more: { file: fonts/more.ttf } }`")
    };
    files.into_values().map(warn).collect()
}

//! Warnings about words: those that nothing says, that lack a translation, or that the font cannot draw.

use super::{BUILT_IN, ENGLISH, PREFIX};
use crate::paint::has_glyph;
use delvers_content::{Content, Diagnostic, Language, Message, ModId, Name, Place, TextKey, placeholders, suggest};
use delvers_world::Rules;
use indexmap::{IndexMap, IndexSet};
use std::collections::{HashMap, HashSet};

/// Of each language of each mod. `delvers translate` lists them all.
const MOST_MISSING: usize = 10;

fn engine_words() -> impl Iterator<Item = &'static Message> + Clone {
    BUILT_IN.files().next().map_or(&[][..], |english| &english.messages).iter()
}

/// A warning for each of the game's `words` that the engine never says.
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

/// Whether it has two letters outside its `{placeholders}`.
pub(super) fn has_words(text: &str) -> bool {
    let outside = text.split('{').map(|piece| piece.split_once('}').map_or(piece, |(_, rest)| rest));
    outside.flat_map(str::chars).filter(|c| c.is_alphabetic()).nth(1).is_some()
}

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

struct Texts<'a> {
    /// Each mod's, each once, with the first place that it stands in.
    keyed: IndexMap<(&'a ModId, Name), (TextKey, &'a Place)>,
    /// The short keys that more than one text has.
    shared: HashSet<String>,
}

impl<'a> Texts<'a> {
    fn of(rules: &'a Rules) -> Self {
        Self::among(rules.inline_texts(), |_| true)
    }

    fn among(all: Vec<(Name, &'a Place)>, is_wanted: impl Fn(&ModId) -> bool) -> Self {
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

fn missing(texts: &Texts<'_>, content: &Content, owner: &ModId, language: &Language) -> Vec<Untranslated> {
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

/// A mod is asked only for the languages that it has begun. Its inline texts stand for English.
pub fn check_translations(rules: &Rules) -> Vec<Diagnostic> {
    let (content, all) = (rules.content(), rules.inline_texts());
    let files = || content.translations().files();
    let messages = files().flat_map(|file| &file.messages).map(|message| (message.words.as_str(), &message.place));
    let mut faults = missing_glyphs(all.iter().map(|(text, place)| (&**text, *place)).chain(messages));

    let begun: IndexSet<(&ModId, &Language)> = files().map(|file| (&file.source.owner, &file.language)).collect();
    let game = content.game_id();
    let texts = Texts::among(all, |owner| *owner == game || begun.iter().any(|(begun, _)| *begun == owner));
    for (owner, language) in begun.into_iter().filter(|(_, language)| !language.is_kin_to(&ENGLISH)) {
        let missing = missing(&texts, content, owner, language);
        faults.extend(missing.iter().take(MOST_MISSING).map(|Untranslated { key, place, .. }| {
            Diagnostic::warning(place, format!("this text has no translation into {language}")).with_help(format!(
                "add `{key} = ...` under locales/; `delvers translate {language}` lists all that `{owner}` lacks ({})",
                missing.len()
            ))
        }));
    }

    let mut given: HashMap<&str, Vec<&str>> =
        engine_words().map(|it| (it.key.as_str(), it.variables().collect())).collect();
    for ((_, text), (key, _)) in &texts.keyed {
        key.both().for_each(|key| given.entry(key).or_default().extend(placeholders(text)));
    }
    for (file, message) in files().flat_map(|file| file.messages.iter().map(move |message| (file, message))) {
        faults.extend(content.translations().fault_in(&file.language, message).map(|cause| {
            Diagnostic::warning(&message.place, format!("this translation is not used: {cause}")).with_help(
                "a value is written with a dollar sign, as in `{ $count }`; Fluent's functions are not available",
            )
        }));
        let Some(given) = given.get(message.key.as_str()) else {
            faults.extend(message.key.starts_with(PREFIX).then(|| {
                Diagnostic::warning(&message.place, format!("the engine never says `{}`", message.key))
                    .with_help(suggest(&message.key, engine_words().map(|known| known.key.as_str())))
            }));
            continue;
        };
        faults.extend(message.stray_variable(given.iter().copied()).map(|stray| {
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

/// One warning for each file, at the first text that has such a character.
fn missing_glyphs<'a>(texts: impl Iterator<Item = (&'a str, &'a Place)>) -> Vec<Diagnostic> {
    const MOST_SHOWN: usize = 12;
    let mut files: IndexMap<&str, (&Place, IndexSet<char>)> = IndexMap::new();
    for (text, place) in texts {
        for character in text.chars().filter(|&character| !has_glyph(character)) {
            files.entry(&place.file.shown).or_insert((place, IndexSet::new())).1.insert(character);
        }
    }
    let warn = |(place, characters): (&Place, IndexSet<char>)| {
        let shown: String = characters.iter().take(MOST_SHOWN).collect();
        Diagnostic::warning(place, format!("the font has no glyph for `{shown}`, here or further on in this file"))
            .with_help("each is drawn as a box; docs/translating.md lists the letters that the font has")
    };
    files.into_values().map(warn).collect()
}

//! Which names exist, and which of them a given mod may use.

use crate::{
    Id, ModId, Name, SourceFile,
    diagnostic::{UNDER_DEPENDS, Wrong},
    expected::{NONE, check},
    file_index::FileIndex,
    formats,
    kind::Kind,
    nearest, suggest,
};
use indexmap::IndexSet;
use std::{collections::HashMap, sync::Arc};

pub(crate) type Ids = foldhash::HashMap<Kind, IndexSet<Id, foldhash::fast::RandomState>>;

/// Resolves ids, paths and the game's names, as seen from a given mod.
#[derive(Clone, Debug, Default)]
pub(crate) struct Scope {
    pub mods: Arc<foldhash::HashMap<ModId, ModScope>>,
    pub ids: Arc<Ids>,
    /// The game's stat, pool and slot names, by [`check`]. Empty if the game's definition is unreadable.
    pub vocabulary: Arc<foldhash::HashMap<&'static str, Vec<Name>>>,
    /// The names of each quest's objectives.
    pub objectives: Arc<HashMap<Id, Vec<Name>>>,
    /// The names of each trait's parameters. Used only for help messages.
    pub parameters: Arc<HashMap<Id, Vec<Name>>>,
    /// Turns off dependency checks, for text that belongs to no mod, such as a scenario.
    pub sees_every_mod: bool,
}

#[derive(Debug, Default)]
pub(crate) struct ModScope {
    /// The mod's required and optional dependencies, whether or not they are loaded.
    pub declared: Vec<ModId>,
    pub files: FileIndex,
    /// Files whose syntax is broken, and whose ids are therefore unknown.
    pub broken: Vec<Arc<SourceFile>>,
}

/// The result of resolving a name.
pub(crate) enum Resolved {
    Name(Name),
    File(Id),
    Wrong(Wrong),
    /// Not found, but probably defined in a file whose error is already reported.
    InBrokenFile,
}

impl Scope {
    pub fn seeing_every_mod(&self) -> Self {
        Self { sees_every_mod: true, ..self.clone() }
    }

    /// Whether `earlier` has the same mods, with the same dependencies.
    pub fn has_same_mods(&self, earlier: &Self) -> bool {
        let is_alike = |(id, then): (_, &ModScope)| self.mods.get(id).is_some_and(|now| now.declared == then.declared);
        self.mods.len() == earlier.mods.len() && earlier.mods.iter().all(is_alike)
    }

    /// Whether every name that was valid in `earlier` is still valid and has the same meaning.
    pub fn preserves_names_of(&self, earlier: &Self) -> bool {
        self.has_same_mods(earlier)
            && earlier.mods.iter().all(|(id, then)| then.files.paths().eq(self.mods[id].files.paths()))
            && earlier.ids.iter().all(|(kind, then)| self.ids.get(kind).is_some_and(|now| then.is_subset(now)))
            && (&self.vocabulary, &self.objectives) == (&earlier.vocabulary, &earlier.objectives)
    }

    pub fn is_a_stat(&self, word: &str) -> bool {
        self.vocabulary.get(check::STAT).is_some_and(|stats| stats.iter().any(|stat| &**stat == word))
    }

    /// Finds a visible trait whose full or bare id is `word`. Returns its id as the mod `home` would write it.
    pub fn trait_like(&self, word: &str, home: &ModId) -> Option<&str> {
        let mut traits = self.ids.get(&Kind::Traits)?.iter().filter(|id| self.may_see(home, id.owner()));
        traits.rfind(|id| id.as_str() == word || id.bare() == word).map(|id| id.seen_from(home.as_str()))
    }

    /// Whether the trait `id` has the parameter `key`. Ignores a `mod:` prefix, which `key` gets if mistaken for an id.
    pub fn has_parameter(&self, id: &str, key: &str) -> bool {
        self.parameters.get(id).is_some_and(|names| names.iter().any(|name| Some(&**name) == key.rsplit(':').next()))
    }

    /// Returns help for a trait that was given a single value instead of a map of parameters.
    pub fn help_for_trait(&self, id: &str, value: &str) -> Option<String> {
        Some(match &self.parameters.get(id)?[..] {
            [] => format!("it has no parameters: write `{id}: {{}}`"),
            [only] => format!("name the parameter: `{id}: {{ {only}: {value} }}`"),
            several => format!("write `{id}: {{}}`, or name a parameter in the braces: `{}`", several.join("`, `")),
        })
    }

    pub fn checks(newtype: &str) -> bool {
        newtype.starts_with('$') || Kind::named(newtype).is_some()
    }

    /// Resolves and validates `text`, written in the mod `home`, as the sort of name that `check` asks for.
    pub fn resolve(&self, check: &str, text: &str, home: &ModId) -> Resolved {
        // A path with none of the extensions is reported as lacking the first.
        let file = |extensions: &[&'static str]| {
            let extension = formats::among(extensions, text).unwrap_or(extensions[0]);
            self.file(text, home, extension).map_or_else(Resolved::Wrong, Resolved::File)
        };
        let is_for_a_file = [check::IMAGE, check::AUDIO, check::FONT, Kind::Sprites.name()].contains(&check);
        if is_for_a_file && let Err(wrong) = formats::check_supported(text) {
            return Resolved::Wrong(wrong);
        }
        match (check, Kind::named(check)) {
            (check::SCRIPT, _) => file(&["rhai"]),
            (check::IMAGE, _) => file(&formats::IMAGES),
            (check::FONT, _) => file(&formats::FONTS),
            (check::AUDIO, _) if formats::among(&formats::RECORDINGS, text).is_none() => Resolved::Wrong(Wrong {
                message: format!("`{text}` is not an .ogg, .wav, .mp3 or .flac file"),
                help: "export it in one of those formats".into(),
            }),
            (check::AUDIO, _) => file(&formats::RECORDINGS),
            (check::TERRAIN_OR_NONE | check::PROP_OR_NONE, _) if text.trim() == NONE => Resolved::Name(NONE.into()),
            (check::TERRAIN_OR_NONE, _) => self.id(Kind::Terrains, text, home),
            (check::PROP_OR_NONE, _) => self.id(Kind::Props, text, home),
            (check::TERRAIN_OR_PROP, _) => match [Kind::Terrains, Kind::Props].map(|kind| self.id(kind, text, home)) {
                [Resolved::Wrong(terrain), Resolved::Wrong(prop)] => {
                    Resolved::Wrong(if terrain.help.starts_with("did you mean") { terrain } else { prop })
                }
                [Resolved::Wrong(_), found] | [found, _] => found,
            },
            (check::FLAG, _) => Resolved::Name(Id::within(home.as_str(), text.trim()).as_str().into()),
            (check::GOAL | check::OBJECTIVE, _) => self.goal(text.trim(), home, check == check::OBJECTIVE),
            (_, Some(Kind::Sprites)) if formats::among(&formats::IMAGES, text).is_some() => {
                self.resolve(check::IMAGE, text, home)
            }
            (_, Some(kind)) => self.id(kind, text, home),
            (_, None) => match self.vocabulary.get(check) {
                Some(names) if !names.iter().any(|name| &**name == text) => Resolved::Wrong(Wrong {
                    message: format!("the game has no {} `{text}`", &check[1..]),
                    help: suggest(text, names.iter().map(|name| &**name)),
                }),
                _ => Resolved::Name(text.into()),
            },
        }
    }

    fn goal(&self, text: &str, home: &ModId, needs_objective: bool) -> Resolved {
        let (quest, objective) = text.split_once('.').map_or((text, None), |(quest, name)| (quest, Some(name)));
        let id = match self.id(Kind::Quests, quest, home) {
            Resolved::Name(id) => id,
            Resolved::Wrong(wrong) => {
                let owners = self.objectives.iter().filter(|(_, names)| names.iter().any(|name| &**name == text));
                let meant =
                    owners.map(|(id, _)| format!("did you mean `{}.{text}`?", id.seen_from(home.as_str()))).min();
                return Resolved::Wrong(Wrong { help: meant.unwrap_or(wrong.help), ..wrong });
            }
            other => return other,
        };
        // A quest without a tree has an error that is already reported.
        let Some(known) = self.objectives.get(&*id) else { return Resolved::InBrokenFile };
        let names = || known.iter().map(|name| &**name);
        match objective {
            Some(name) if names().any(|known| known == name) => Resolved::Name(format!("{id}.{name}").into()),
            Some(name) => Resolved::Wrong(Wrong {
                message: format!("the quest `{quest}` has no objective `{name}`"),
                help: suggest(name, names()),
            }),
            None if needs_objective => Resolved::Wrong(Wrong {
                message: format!("`{quest}` is a quest, and one of its objectives is needed"),
                help: format!("write `{quest}.{}`", names().next().unwrap_or("OBJECTIVE")),
            }),
            None => Resolved::Name(id),
        }
    }

    fn may_see(&self, home: &ModId, other: &str) -> bool {
        self.sees_every_mod || home.as_str() == other || self.declares(home, other)
    }

    fn declares(&self, home: &ModId, other: &str) -> bool {
        self.mods.get(home).is_some_and(|scope| scope.declared.iter().any(|id| id.as_str() == other))
    }

    /// Whether `id` belongs to an optional dependency that is not loaded.
    pub fn is_absent_option(&self, id: &Id, home: &ModId) -> bool {
        !self.mods.contains_key(id.owner()) && self.declares(home, id.owner())
    }

    fn visible_mod(&self, id: &Id, home: &ModId) -> Result<&ModScope, Wrong> {
        let other = id.owner();
        let wrong = |message: String, help: String| Err(Wrong { message, help });
        let known = self.mods.keys().map(ModId::as_str);
        match (self.mods.get(other), self.may_see(home, other)) {
            (Some(scope), true) => Ok(scope),
            (None, _) if self.declares(home, other) => wrong(
                format!("`{id}` belongs to the mod `{other}`, which is not loaded"),
                "only patches and entries of maps may name an optional mod; move it to `depends:`".into(),
            ),
            (None, _) if nearest(other, known.clone()).is_some() => {
                wrong(format!("there is no mod `{other}`"), suggest(other, known))
            }
            (None, true) => wrong(format!("the mod `{other}` is not loaded"), "add it with `--mod PATH`".into()),
            (_, false) => wrong(
                format!("`{id}` belongs to the mod `{other}`, which `{home}` does not depend on"),
                format!("add `{other}: \"*\"` {UNDER_DEPENDS}"),
            ),
        }
    }

    pub fn id(&self, kind: Kind, text: &str, home: &ModId) -> Resolved {
        let full = Id::qualified(home.as_str(), text.trim());
        let known = self.ids.get(&kind).and_then(|ids| ids.get(&*full));
        if let Some(known) = known.filter(|id| self.may_see(home, id.owner())) {
            return Resolved::Name(known.0.clone());
        }
        let id = Id::from(&*full);
        let owner = match self.visible_mod(&id, home) {
            Ok(owner) => owner,
            Err(wrong) => return Resolved::Wrong(wrong),
        };
        if owner.broken.iter().any(|file| file.text.contains(id.bare())) {
            return Resolved::InBrokenFile;
        }
        let message = format!("there is no {} `{}`", kind.singular(), id.seen_from(home.as_str()));
        Resolved::Wrong(Wrong { message, help: self.help_for(kind, &id, home) })
    }

    fn help_for(&self, kind: Kind, wrong: &Id, home: &ModId) -> String {
        let visible = self.ids.get(&kind).into_iter().flatten().filter(|id| self.may_see(home, id.owner()));
        // Bare names are compared, so that a forgotten `base:` is found too.
        let close = nearest(wrong.bare(), visible.clone().map(Id::bare));
        let right = visible.clone().filter(|id| Some(id.bare()) == close).min_by_key(|id| id.owner() != wrong.owner());
        let other_kind = Kind::ALL.iter().find(|other| self.ids.get(other).is_some_and(|ids| ids.contains(wrong)));
        match (right, other_kind) {
            _ if [Kind::Music, Kind::Sounds].contains(&kind) && wrong.bare().contains('.') => {
                format!(
                    "define one under `{}:`, as in `my_id: {{ file: {} }}`, and name that",
                    kind.name(),
                    wrong.bare()
                )
            }
            (Some(right), _) => format!("did you mean `{}`?", right.seen_from(home.as_str())),
            (None, Some(other @ (Kind::Props | Kind::Items | Kind::Terrains))) if kind == Kind::Actors => format!(
                "it is one of the `{}`; in a legend, write `{{ {}: {} }}`",
                other.name(),
                other.singular(),
                wrong.seen_from(home.as_str())
            ),
            (None, Some(Kind::Loot)) if kind == Kind::Items => {
                "it is a table of `loot`; within another table, list it under `tables:`".into()
            }
            (None, Some(other)) => {
                let (own, other) = (kind.name(), other.name());
                format!(
                    "it is one of the `{other}`, and one of the `{own}` is needed: name another, or define it under `{own}:` too"
                )
            }
            (None, None) => {
                let (own, others): (Vec<&Id>, Vec<&Id>) = visible.partition(|id| id.owner() == wrong.owner());
                suggest(wrong.bare(), own.iter().chain(&others).map(|id| id.seen_from(home.as_str())))
            }
        }
    }

    pub fn file(&self, text: &str, home: &ModId, extension: &str) -> Result<Id, Wrong> {
        let is_drive =
            text.split_once(':').is_some_and(|(drive, rest)| drive.len() == 1 && rest.starts_with(['/', '\\']));
        let id = Id::within(home.as_str(), text);
        let name = || id.bare().rsplit(['/', '\\']).next().unwrap_or_default();
        let elsewhere = || self.file_named(name(), extension, home).map(|right| format!("did you mean `{right}`?"));
        let outside = || Wrong {
            message: format!("`{text}` is outside the mod"),
            help: elsewhere().map_or_else(String::new, |meant| meant + " ")
                + "paths start at the folder that holds mod.yaml, and stay inside it",
        };
        let path = FileIndex::normalise(id.bare()).filter(|_| !is_drive).ok_or_else(outside)?;
        let files = &self.visible_mod(&id, home)?.files;
        if let Some(found) = files.find(&path).filter(|found| found.to_lowercase().ends_with(extension)) {
            return Ok(Id::within(id.owner(), found));
        }
        let candidates = files.paths().filter(|path| path.to_lowercase().ends_with(extension));
        Err(Wrong {
            message: format!("the mod `{}` has no .{extension} file `{path}`", id.owner()),
            help: elsewhere().unwrap_or_else(|| match candidates.clone().next() {
                Some(_) => suggest(&path, candidates),
                None => "create it; paths start at the folder that holds mod.yaml".into(),
            }),
        })
    }

    /// Finds a file with this stem in any folder of `home` or its dependencies. Returns its path from `home`.
    fn file_named(&self, name: &str, extension: &str, home: &ModId) -> Option<String> {
        let stem = name.rsplit_once('.').map_or(name, |(stem, _)| stem);
        let is_it = |path: &&str| {
            path.rsplit('/').next().is_some_and(|it| it.eq_ignore_ascii_case(&format!("{stem}.{extension}")))
        };
        [home].into_iter().chain(&self.mods.get(home)?.declared).find_map(|owner| {
            let path = self.mods.get(owner)?.files.paths().find(is_it)?;
            Some(if owner == home { path.into() } else { format!("{owner}:{path}") })
        })
    }
}

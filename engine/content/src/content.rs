//! The result of a load.

use crate::{
    Animation, Audio, Diagnostic, Id, ModId, Name, Painting, Picture, Place, Ref, ScriptPath, SourceFile, Translations,
    defs::{Catalog, Definition, Definitions, GameDef, Goal, Kind, LevelDef, SpriteDef},
    resolve::Key,
    scope::{Resolved, Scope, check},
    yaml::{Node, NodeKey},
};
use indexmap::IndexMap;
use std::{
    collections::{BTreeMap, HashMap},
    ops::Index,
    sync::Arc,
};

/// Every definition of the active mods. All the references in it are sound.
#[derive(Debug)]
pub struct Content {
    pub(crate) definitions: Definitions,
    pub(crate) game: Ref<GameDef>,
    pub(crate) title: String,
    pub(crate) versions: IndexMap<ModId, String>,
    pub(crate) renames: HashMap<Id, Id>,
    pub(crate) next_level: HashMap<Ref<LevelDef>, Ref<LevelDef>>,
    pub(crate) pictures: HashMap<Id, Animation>,
    pub(crate) paintings: HashMap<Key, Arc<Painting>>,
    pub(crate) hash: u64,
    pub(crate) audio: IndexMap<Key, Arc<Audio>>,
    pub(crate) translations: Translations,
    /// The active mods' names and descriptions.
    pub(crate) blurbs: Vec<(Name, Place)>,
    pub(crate) scope: Scope,
    pub(crate) scripts: Scripts,
    /// What the definitions were read from, kept to show origins and changes.
    pub(crate) trees: IndexMap<Key, Node>,
    pub(crate) texts: HashMap<NodeKey, Name>,
}

impl Content {
    pub fn game(&self) -> &GameDef {
        &self[&self.game]
    }

    pub fn game_id(&self) -> ModId {
        self.game.id().owner().into()
    }

    /// The name in the game's manifest.
    pub fn title(&self) -> &str {
        &self.title
    }

    /// Each mod's version, in load order.
    pub fn versions(&self) -> impl Iterator<Item = (&ModId, &String)> {
        self.versions.iter()
    }

    /// What an id is called now, if its mod has renamed it; and otherwise the text as it is.
    pub fn renamed<'a>(&'a self, id: &'a str) -> &'a str {
        self.renames.get(id).map_or(id, Id::as_str)
    }

    pub fn has_renames(&self) -> bool {
        !self.renames.is_empty()
    }

    pub fn all<T: Definition>(&self) -> &Catalog<T> {
        T::catalog(&self.definitions)
    }

    pub fn has<T: Definition>(&self, id: &Ref<T>) -> bool {
        self.all::<T>().contains_key(id)
    }

    /// The definition that `text` names when written in the mod `home`, or what is wrong with it.
    pub fn find<T: Definition>(&self, text: &str, home: &str) -> Result<Ref<T>, String> {
        let id = Id::within(home, text);
        match self.all::<T>().get_key_value(id.as_str()) {
            Some((found, _)) => Ok(found.clone()),
            None => Err(self.explain_missing(T::KIND, text, home)),
        }
    }

    /// The same for a quest, or for `quest.objective`.
    pub fn find_goal(&self, text: &str, home: &str) -> Result<Goal, String> {
        match self.scope.seeing_every_mod().resolve(check::GOAL, text, &home.into()) {
            Resolved::Name(text) => Ok(Goal::spelt(&text)),
            Resolved::Wrong(wrong) => Err(format!("{}; {}", wrong.message, wrong.help)),
            _ => Err(format!("there is no quest `{text}`")),
        }
    }

    pub(crate) fn explain_missing(&self, kind: Kind, text: &str, home: &str) -> String {
        match self.scope.seeing_every_mod().id(kind, text, &home.into()) {
            Resolved::Wrong(wrong) => format!("{}; {}", wrong.message, wrong.help),
            _ => format!("there is no {} `{text}`", kind.singular()),
        }
    }

    pub fn level_after(&self, level: &Ref<LevelDef>) -> Option<&Ref<LevelDef>> {
        self.next_level.get(level)
    }

    /// The game's levels in order, from its first.
    pub fn descent(&self) -> impl Iterator<Item = &Ref<LevelDef>> {
        std::iter::successors(Some(&self.game().first_level), |level| self.level_after(level))
    }

    /// The first frame of the sprite at rest.
    pub fn picture(&self, sprite: &Ref<SpriteDef>) -> Option<&Picture> {
        self.animation(sprite).map(Animation::still)
    }

    pub fn animation(&self, sprite: &Ref<SpriteDef>) -> Option<&Animation> {
        self.pictures.get(sprite.id())
    }

    /// Every sprite, and every image that a field names directly, in no order.
    pub fn animations(&self) -> impl Iterator<Item = (&Id, &Animation)> {
        self.pictures.iter()
    }

    /// That of a level or a room, if its map was drawn in Tiled and has painted tiles.
    pub fn painting_of<T: Definition>(&self, id: &Ref<T>) -> Option<&Painting> {
        self.paintings.get(&(T::KIND, id.id().clone())).map(|painting| &**painting)
    }

    /// By the id of its file.
    pub fn painting(&self, id: &Id) -> Option<&Painting> {
        self.paintings.values().find(|painting| painting.id == *id).map(|painting| &**painting)
    }

    /// Of the files that can bear on a run, wherever they are kept.
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// A track or a sound.
    pub fn audio<T: Definition>(&self, id: &Ref<T>) -> Option<&Arc<Audio>> {
        self.audio.get(&(T::KIND, id.id().clone()))
    }

    /// The tracks, and then the sounds.
    pub fn all_audio(&self) -> impl Iterator<Item = (&Id, &Arc<Audio>)> {
        self.audio.iter().map(|((_, id), audio)| (id, audio))
    }

    pub fn translations(&self) -> &Translations {
        &self.translations
    }

    /// Where a field of a definition was last written.
    pub fn place_of<T: Definition>(&self, id: &Ref<T>, path: &[&str]) -> Option<&Place> {
        Some(self.trees.get(&(T::KIND, id.id().clone()))?.place_of(path))
    }

    /// Where a field of the game's own definition was last written.
    pub fn place_in_game(&self, path: &[&str]) -> Option<&Place> {
        self.place_of(&self.game, path)
    }

    pub fn scripts(&self) -> &Scripts {
        &self.scripts
    }

    pub(crate) fn scope(&self) -> &Scope {
        &self.scope
    }
}

/// Panics for an id from other content. Whoever keeps ids across a reload checks them with [`Content::has`].
impl<T: Definition> Index<&Ref<T>> for Content {
    type Output = T;

    fn index(&self, id: &Ref<T>) -> &T {
        &self.all::<T>()[id]
    }
}

/// The text of the mods' scripts, and what is needed to check them. It exists even when definitions are faulty.
#[derive(Clone, Debug, Default)]
pub struct Scripts {
    pub(crate) sources: BTreeMap<ScriptPath, Arc<SourceFile>>,
    pub(crate) used: BTreeMap<ScriptPath, Place>,
    pub(crate) rules_shown: Vec<(Name, Place)>,
    pub(crate) scope: Scope,
    /// The files of definitions that have an error.
    pub(crate) faulty: Vec<Arc<SourceFile>>,
}

impl Scripts {
    /// Those that a definition names. The others matter only if one of these imports them.
    pub fn used(&self) -> impl Iterator<Item = &ScriptPath> {
        self.used.keys()
    }

    pub fn source(&self, path: &ScriptPath) -> Option<&Arc<SourceFile>> {
        self.sources.get(path)
    }

    /// The rules that screens show and conditions ask, and where.
    pub fn rules_shown(&self) -> &[(Name, Place)] {
        &self.rules_shown
    }

    /// The script that `import "text"` means at `place`: one of that mod's own, or of a dependency's.
    pub fn import(&self, text: &str, place: &Place) -> Result<ScriptPath, Diagnostic> {
        let with_extension = if text.to_lowercase().ends_with(".rhai") { text.into() } else { format!("{text}.rhai") };
        let found = self.scope.file(&with_extension, place.owner(), "rhai");
        found.map(ScriptPath).map_err(|wrong| Diagnostic::error(place, wrong.message).with_help(wrong.help))
    }

    /// What is wrong, if anything, with a name written in a script at `place`.
    pub fn check_name(&self, expected: Expected, text: &str, place: &Place) -> Option<Diagnostic> {
        let check = match expected {
            Expected::Id(kind) => kind.name(),
            Expected::Stat => check::STAT,
            Expected::Pool => check::POOL,
            Expected::Slot => check::SLOT,
            Expected::Goal => check::GOAL,
            Expected::Objective => check::OBJECTIVE,
        };
        // A script can ask whether an optional mod is there before it uses it.
        let is_optional = self.scope.is_absent_option(&Id::within(place.owner().as_str(), text), place.owner());
        match self.scope.resolve(check, text, place.owner()) {
            Resolved::Wrong(wrong) if !is_optional => {
                Some(Diagnostic::error(place, wrong.message).with_help(wrong.help))
            }
            _ => None,
        }
    }

    /// False if some file of definitions is unreadable, and so may name scripts that are not among those used.
    pub fn is_whole(&self) -> bool {
        self.scope.mods.values().all(|scope| scope.broken.is_empty())
    }

    /// Whether a definition that could not be read may be what shows or asks a rule.
    pub fn may_be_in_a_faulty_file(&self, rule: &str) -> bool {
        self.faulty.iter().any(|file| file.text.contains(rule))
    }

    pub fn has_mod(&self, id: &str) -> bool {
        self.scope.mods.contains_key(id)
    }
}

/// What a name in a script stands for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Expected {
    Id(Kind),
    Stat,
    Pool,
    Slot,
    Goal,
    Objective,
}

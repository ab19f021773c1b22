//! The result of a load.

use crate::{
    Animation, Audio, Id, InlineText, ModId, Name, Painting, Picture, Place, Ref, Scripts, Topic, Translations,
    defs::{Catalog, Definition, Definitions, GameDef, Goal, Kind, LevelDef, SpriteDef, Widget},
    expected::check,
    kind::DefKey,
    resolve::Trees,
    scope::{Resolved, Scope},
    yaml::Notes,
};
use indexmap::IndexMap;
use std::{collections::HashMap, ops::Index, sync::Arc};

/// Every definition of the active mods. All the references in it are sound.
#[derive(Debug)]
pub struct Content {
    pub(crate) definitions: Definitions,
    pub(crate) game: Ref<GameDef>,
    /// At hand, since nearly every question about an actor needs it.
    pub(crate) game_def: Arc<GameDef>,
    pub(crate) title: String,
    pub(crate) versions: IndexMap<ModId, String>,
    pub(crate) renames: HashMap<Id, Id>,
    pub(crate) next_level: HashMap<Ref<LevelDef>, Ref<LevelDef>>,
    pub(crate) pictures: HashMap<Id, Animation>,
    pub(crate) paintings: HashMap<DefKey, Arc<Painting>>,
    pub(crate) hash: u64,
    pub(crate) audio: IndexMap<DefKey, Arc<Audio>>,
    pub(crate) translations: Translations,
    /// The active mods' names and descriptions.
    pub(crate) blurbs: Vec<(Name, Place)>,
    pub(crate) scope: Scope,
    pub(crate) scripts: Scripts,
    /// What the definitions were read from, kept to show origins and changes.
    pub(crate) trees: Trees,
    /// In the order of the trees.
    pub(crate) notes: Vec<Arc<Notes>>,
}

impl Content {
    pub fn game(&self) -> &GameDef {
        &self.game_def
    }

    /// The names of the rules that the play screen's `meter` widgets show.
    pub fn shown_meters(&self) -> Vec<Name> {
        let widgets = self.game().screens.play.iter().flat_map(|screen| self[screen].widgets());
        widgets
            .filter_map(|widget| if let Widget::Meter { rule, .. } = widget { Some(rule.clone()) } else { None })
            .collect()
    }

    /// The reference that replaces `old`, if a mod has renamed it. It need not be defined.
    pub fn renamed_ref<T>(&self, old: &Ref<T>) -> Ref<T> {
        Ref::new(self.renamed(old.as_str()).into())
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

    /// Whether that very definition is in it, and not only one like it: one that a reload has left alone is shared.
    pub fn is_same_arc<T: Definition>(&self, id: &Ref<T>, def: &Arc<T>) -> bool {
        self.all().get(id).is_some_and(|own| Arc::ptr_eq(own, def))
    }

    /// The definition that `text` names when written in the mod `home`, or what is wrong with it.
    pub fn find<T: Definition>(&self, text: &str, home: &str) -> Result<Ref<T>, String> {
        match self.all::<T>().get_key_value(&*Id::spelt_out(home, text)) {
            Some((found, _)) => Ok(found.clone()),
            None => Err(self.explain_missing(T::KIND, text, home)),
        }
    }

    /// The same for a quest, or for `quest.objective`.
    pub fn find_goal(&self, text: &str, home: &str) -> Result<Goal, String> {
        match self.scope.seeing_every_mod().resolve(check::GOAL, text, &home.into()) {
            Resolved::Name(text) => Ok(Goal::spelt(&text)),
            Resolved::Wrong(wrong) => Err(wrong.in_one_line()),
            _ => Err(format!("there is no quest `{text}`")),
        }
    }

    pub(crate) fn explain_missing(&self, kind: Kind, text: &str, home: &str) -> String {
        match self.scope.seeing_every_mod().id(kind, text, &home.into()) {
            Resolved::Wrong(wrong) => wrong.in_one_line(),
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

    /// Whether any definition names a file, given as `mod:path`.
    pub fn names_file(&self, file: &str) -> bool {
        self.notes.iter().flat_map(|notes| &notes.files).any(|(named, _)| named.as_str() == file)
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

    /// Where another mod has changed a definition since one of its fields was written at `place`, if any has.
    pub fn changed_since<T: Definition>(&self, id: &Ref<T>, place: &Place) -> Option<&Place> {
        self.trees.get(&(T::KIND, id.id().clone()))?.changed_since(place)
    }

    /// Whether any of a definition's parameters drew a warning.
    pub fn has_slips_in<T: Definition>(&self, id: &Ref<T>) -> bool {
        self.trees.get_index_of(&(T::KIND, id.id().clone())).is_some_and(|index| self.notes[index].has_slips)
    }

    /// The keys of the map at `path` in a definition, each with where it was last written.
    pub fn keys_at<T: Definition>(&self, id: &Ref<T>, path: &[&str]) -> Vec<(&Name, &Place)> {
        let map = self.trees.get(&(T::KIND, id.id().clone())).and_then(|tree| tree.at(path));
        map.into_iter().flat_map(|map| map.entries()).map(|(key, entry)| (key, &entry.key_place)).collect()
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

impl Content {
    /// Every text that a player may be shown, and where it is written. One that is inherited comes more than once.
    pub fn inline_texts(&self) -> impl Iterator<Item = InlineText<'_>> {
        let of_definitions = self.trees.keys().zip(&self.notes).flat_map(|((kind, id), notes)| {
            notes.words.iter().map(|(text, place)| InlineText { text, place, topic: Some(Topic(*kind, id.clone())) })
        });
        self.blurbs.iter().map(|(text, place)| InlineText { text, place, topic: None }).chain(of_definitions)
    }
}

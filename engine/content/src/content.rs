//! The result of a load.

use crate::defs::VariantDef;
use crate::{
    Animation, Audio, FontFile, Id, InlineText, ModId, Name, Painting, Phrasebook, Picture, Place, Ref, Scripts,
    Translations,
    defs::{Catalog, Definition, Definitions, GameDef, Goal, Kind, LevelDef, SpriteDef, Widget},
    expected::check,
    kind::DefKey,
    resolve::Trees,
    scope::{Resolved, Scope},
    yaml::Notes,
};
use crate::{
    Options, Side,
    defs::{ActorDef, FactionDef},
    sides::Sides,
};
use indexmap::IndexMap;
use std::{collections::HashMap, ops::Index, sync::Arc};

/// Every definition of the active mods. All references between them are valid.
#[derive(Debug)]
pub struct Content {
    pub(crate) definitions: Definitions,
    pub(crate) game: Ref<GameDef>,
    /// The definition that `game` names, cached because nearly every query about an actor needs it.
    pub(crate) game_def: Arc<GameDef>,
    pub(crate) sides: Sides,
    pub(crate) options: Options,
    pub(crate) title: String,
    pub(crate) versions: IndexMap<ModId, String>,
    pub(crate) renames: HashMap<Id, Id>,
    pub(crate) next_level: HashMap<Ref<LevelDef>, Ref<LevelDef>>,
    pub(crate) pictures: HashMap<Id, Animation>,
    pub(crate) fonts: Vec<Arc<FontFile>>,
    pub(crate) paintings: HashMap<DefKey, Arc<Painting>>,
    pub(crate) hash: u64,
    pub(crate) audio: IndexMap<DefKey, Arc<Audio>>,
    pub(crate) translations: Translations,
    /// The active mods' names and descriptions.
    pub(crate) manifest_texts: Vec<(Name, Place)>,
    pub(crate) scope: Scope,
    pub(crate) scripts: Scripts,
    /// The merged YAML of each definition, kept to report origins and changes.
    pub(crate) trees: Trees,
    /// What reading each definition recorded, in the order of `trees`.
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

    /// Returns the current id if its mod has renamed `id`, and otherwise `id` itself.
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

    /// Whether `def` is the same allocation as the definition `id`. A reload shares unchanged definitions.
    pub fn is_same_arc<T: Definition>(&self, id: &Ref<T>, def: &Arc<T>) -> bool {
        self.all().get(id).is_some_and(|own| Arc::ptr_eq(own, def))
    }

    /// Resolves `text` as an id written in the mod `home`. The error says what is wrong and suggests a fix.
    pub fn find<T: Definition>(&self, text: &str, home: &str) -> Result<Ref<T>, String> {
        match self.all::<T>().get_key_value(&*Id::qualified(home, text)) {
            Some((found, _)) => Ok(found.clone()),
            None => Err(self.explain_missing(T::KIND, text, home)),
        }
    }

    /// Resolves `text` as a quest or a `quest.objective` written in the mod `home`.
    pub fn find_goal(&self, text: &str, home: &str) -> Result<Goal, String> {
        match self.scope.seeing_every_mod().resolve(check::GOAL, text, &home.into()) {
            Resolved::Name(text) => Ok(Goal::from_resolved(&text)),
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
    pub fn levels_in_order(&self) -> impl Iterator<Item = &Ref<LevelDef>> {
        std::iter::successors(Some(&self.game().first_level), |level| self.level_after(level))
    }

    pub fn options(&self) -> &Options {
        &self.options
    }

    /// Returns `None` if the faction is not defined.
    pub fn side_of_faction(&self, faction: &Ref<FactionDef>) -> Option<Side> {
        self.sides.number_of(faction)
    }

    /// The side on which an actor of this kind starts. The hero's definition need not say `hostile: false`.
    #[inline]
    pub fn side_of_kind(&self, def: &ActorDef, is_hero: bool) -> Side {
        let named = def.faction.as_ref().and_then(|faction| self.side_of_faction(faction));
        named.unwrap_or(if def.hostile && !is_hero { Side::HOSTILE } else { Side::FRIENDLY })
    }

    /// Returns `None` for a default side that the game has not named.
    pub fn faction_of(&self, side: Side) -> Option<&Ref<FactionDef>> {
        self.sides.faction_of(side)
    }

    #[inline]
    pub fn are_foes(&self, one: Side, other: Side) -> bool {
        self.sides.are_foes(one, other)
    }

    /// Whether an actor of this kind starts as an enemy of the game's hero.
    pub fn is_hostile_kind(&self, def: &ActorDef) -> bool {
        self.are_foes(self.side_of_kind(def, false), self.side_of_kind(&self[&self.game().hero], true))
    }

    /// How deep a level counts as, for loot.
    pub fn depth_of(&self, level: &Ref<LevelDef>) -> i32 {
        let in_descent = || self.levels_in_order().position(|it| it == level).unwrap_or(0) as i32;
        self[level].depth.map_or_else(in_descent, |depth| depth.get())
    }

    /// The variants that can do all that they say on a level.
    pub fn variants_for(&self, level: &Ref<LevelDef>) -> impl Iterator<Item = (&Ref<VariantDef>, &VariantDef)> {
        let (def, depth) = (&self[level], self.depth_of(level));
        self.all::<VariantDef>().iter().map(|(id, it)| (id, &**it)).filter(move |(_, it)| it.suits(def, depth))
    }

    /// Returns the sprite's first idle frame.
    pub fn picture(&self, sprite: &Ref<SpriteDef>) -> Option<&Picture> {
        self.animation(sprite).map(Animation::still)
    }

    pub fn animation(&self, sprite: &Ref<SpriteDef>) -> Option<&Animation> {
        self.pictures.get(sprite.id())
    }

    /// Every sprite, and every image that a field names directly, in arbitrary order.
    pub fn animations(&self) -> impl Iterator<Item = (&Id, &Animation)> {
        self.pictures.iter()
    }

    /// The mods' fonts, in load order.
    pub fn fonts(&self) -> &[Arc<FontFile>] {
        &self.fonts
    }

    /// The sprite `icon` of the mod `owner`, or else the game's, or else the hero's picture.
    pub fn icon(&self, owner: Option<&ModId>) -> Option<&Picture> {
        let owners = owner.map(ModId::as_str).into_iter().chain([self.game.id().owner()]);
        let named =
            owners.filter_map(|owner| self.pictures.get(&Id::within(owner, "icon"))).map(Animation::still).next();
        named.or_else(|| self.picture(self[&self.game().hero].sprite.as_ref()?))
    }

    /// Returns the painted tiles of a level or a room, if its map was drawn in Tiled and has any.
    pub fn painting_of<T: Definition>(&self, id: &Ref<T>) -> Option<&Painting> {
        self.paintings.get(&(T::KIND, id.id().clone())).map(|painting| &**painting)
    }

    /// Returns the painted tiles of the Tiled map file `id`.
    pub fn painting(&self, id: &Id) -> Option<&Painting> {
        self.paintings.values().find(|painting| painting.id == *id).map(|painting| &**painting)
    }

    /// Whether any definition names a file, given as `mod:path`.
    pub fn names_file(&self, file: &str) -> bool {
        self.notes.iter().flat_map(|notes| &notes.files).any(|(named, _)| named.as_str() == file)
    }

    /// A hash of the files that can affect a run. It does not depend on where the mods are installed.
    pub fn hash(&self) -> u64 {
        self.hash
    }

    /// Returns the audio of a track or a sound.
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

    /// If the last mod to change a definition is not the one that wrote `place`, returns where it made a change.
    pub fn changed_since<T: Definition>(&self, id: &Ref<T>, place: &Place) -> Option<&Place> {
        self.trees.get(&(T::KIND, id.id().clone()))?.changed_since(place)
    }

    /// Whether any of a definition's parameters caused a warning.
    pub fn has_param_warnings<T: Definition>(&self, id: &Ref<T>) -> bool {
        self.trees.get_index_of(&(T::KIND, id.id().clone())).is_some_and(|index| self.notes[index].has_param_warnings)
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

/// Panics for an unknown id. Code that keeps ids across a reload must check them with [`Content::has`].
impl<T: Definition> Index<&Ref<T>> for Content {
    type Output = T;

    fn index(&self, id: &Ref<T>) -> &T {
        &self.all::<T>()[id]
    }
}

impl Content {
    pub fn phrasebook_of(&self, texts: &[InlineText<'_>]) -> Phrasebook {
        Phrasebook::new(texts, self.versions.keys().cloned().collect(), &self.translations)
    }

    /// Every player-visible text, and where it is written. An inherited text appears once for each definition.
    pub fn inline_texts(&self) -> impl Iterator<Item = InlineText<'_>> {
        let of_definitions = self.trees.keys().zip(&self.notes).flat_map(|(key, notes)| {
            notes.words.iter().map(move |(text, place)| InlineText { text, place, definition: Some(key) })
        });
        self.manifest_texts
            .iter()
            .map(|(text, place)| InlineText { text, place, definition: None })
            .chain(of_definitions)
    }
}

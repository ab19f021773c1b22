//! The last stage of a load: checks and derived data that involve more than one field or definition.
//!
//! Definitions that failed to read are missing here. They are already reported, so look-ups skip them silently.

mod copies;
mod counters;
mod descent;
mod fonts;
mod game;
mod ground;
mod ineffective;
mod levels;
mod loot;
mod params;
mod pictures;
mod poses;
mod renames;
mod scores;
mod screens;
mod steps;
mod story;
mod traits;

pub(crate) use descent::descent;
pub use levels::check_map;
pub(crate) use pictures::{ImageCache, draw_sprites};
pub(crate) use scores::Assets;

use crate::{
    Content, Diagnostic, Diagnostics, Id, Name, Place, Ref, RuleUse, ScriptPath, SourceFile,
    defs::{AffixDef, Catalog, Definition, Definitions},
    id::title_case,
    resolve::{Tree, Trees},
    scope::Scope,
    yaml::{NodeKey, Notes},
};
use std::{collections::BTreeMap, sync::Arc};

pub(crate) struct Linker<'a> {
    pub trees: &'a Trees,
    /// What reading each definition recorded, in the order of `trees`.
    pub notes: &'a mut [Arc<Notes>],
    /// The previous successful load.
    pub earlier: Option<&'a Content>,
    pub scope: &'a Scope,
    pub scripts: &'a BTreeMap<ScriptPath, Arc<SourceFile>>,
    pub faults: &'a mut Diagnostics,
    /// The rules that screens and conditions use. They are checked later, against the compiled scripts.
    pub rule_uses: Vec<RuleUse>,
    /// Values of the current definition that are read differently from how they are written, such as bare ids.
    pub texts: Vec<(NodeKey, Name)>,
    /// Whether a parameter of the current definition has caused a warning.
    pub has_param_warnings: bool,
}

impl<'a> Linker<'a> {
    pub fn link(&mut self, all: &mut Definitions, game: &Id) {
        fill_in_names(all);
        self.link_traits(all);
        self.link_params(all);
        self.link_steps(all);
        self.check_levels(all, game);
        self.check_ground(all);
        self.check_loot(all);
        self.check_copies(all);
        self.check_counters(all);
        self.check_prompts(all);
        self.link_story(all);
        self.check_themes(all);
        self.check_screens(all);
        self.check_game(all, game);
        self.warn_of_the_ineffective(all, game);
    }

    fn tree<T: Definition>(&self, id: &Ref<T>) -> &'a Tree {
        &self.trees[&(T::KIND, id.id().clone())]
    }

    fn place<T: Definition>(&self, id: &Ref<T>, path: &[&str]) -> &'a Place {
        self.tree(id).place_of(path)
    }

    /// Picks which of several conflicting fields to blame. Prefers one from the last mod to change the definition.
    fn culprit<T: Definition>(&self, id: &Ref<T>, paths: &[&[&str]]) -> &'a Place {
        let tree = self.tree(id);
        let mut places = paths.iter().filter_map(|path| tree.at(path)).map(|node| &node.place);
        let first = places.clone().next().unwrap_or(&tree.place);
        match places.find(|place| *place.owner() == tree.last_writer) {
            Some(own) => own,
            None if *tree.place.owner() == tree.last_writer => &tree.place,
            None => {
                tree.changed_since(first).filter(|_| paths.iter().any(|path| tree.at(path).is_none())).unwrap_or(first)
            }
        }
    }

    /// Moves the pending `texts` and `has_param_warnings` into the notes of the definition `id`.
    fn file_notes<T: Definition>(&mut self, id: &Ref<T>) {
        if let Some(index) = self.trees.get_index_of(&(T::KIND, id.id().clone())) {
            let notes = Arc::make_mut(&mut self.notes[index]);
            notes.texts.append(&mut self.texts);
            notes.has_param_warnings |= std::mem::take(&mut self.has_param_warnings);
        }
    }

    /// Whether any script contains `word`, and so may define or handle it.
    fn is_in_a_script(&self, word: &str) -> bool {
        let is_letter = |it: char| it.is_alphanumeric() || it == '_';
        let is_whole =
            |text: &str, at| !text[..at].ends_with(is_letter) && !text[at + word.len()..].starts_with(is_letter);
        let mut texts = self.scripts.values().map(|script| &script.text).filter(|text| text.contains(word));
        texts.any(|text| text.match_indices(word).any(|(at, _)| is_whole(text, at)))
    }

    fn warn(&mut self, place: &Place, message: impl Into<String>, help: impl Into<String>) {
        self.faults.push(Diagnostic::warning(place, message).with_help(help));
    }

    fn error(&mut self, place: &Place, message: impl Into<String>, help: impl Into<String>) {
        self.faults.push(Diagnostic::error(place, message).with_help(help));
    }
}

/// Returns the definitions read by this load. The others are shared with the previous load, which linked them.
fn newly_read<T>(catalog: &mut Catalog<T>) -> impl Iterator<Item = (&Ref<T>, &mut T)> {
    catalog.iter_mut().filter_map(|(id, def)| Some((id, Arc::get_mut(def)?)))
}

/// Gives each definition without a `name` its id in title case.
fn fill_in_names(all: &mut Definitions) {
    let actors = newly_read(&mut all.actors).map(|(id, def)| (id.id(), &mut def.name));
    let items = newly_read(&mut all.items).map(|(id, def)| (id.id(), &mut def.name));
    let levels = newly_read(&mut all.levels).map(|(id, def)| (id.id(), &mut def.name));
    let props = newly_read(&mut all.props).map(|(id, def)| (id.id(), &mut def.name));
    let effects = newly_read(&mut all.effects).map(|(id, def)| (id.id(), &mut def.name));
    let screens = newly_read(&mut all.screens).map(|(id, def)| (id.id(), &mut def.name));
    let quests = newly_read(&mut all.quests).map(|(id, def)| (id.id(), &mut def.name));
    let terrains = newly_read(&mut all.terrains).map(|(id, def)| (id.id(), &mut def.name));
    let fields = newly_read(&mut all.fields).map(|(id, def)| (id.id(), &mut def.name));
    let abilities = newly_read(&mut all.abilities).map(|(id, def)| (id.id(), &mut def.name));
    let variants = newly_read(&mut all.variants).map(|(id, def)| (id.id(), &mut def.name));
    let deeds = newly_read(&mut all.deeds).map(|(id, def)| (id.id(), &mut def.name));
    let names = actors
        .chain(variants)
        .chain(deeds)
        .chain(abilities)
        .chain(items)
        .chain(levels)
        .chain(props)
        .chain(terrains)
        .chain(fields)
        .chain(effects)
        .chain(screens)
        .chain(quests);
    for (id, name) in names.filter(|(_, name)| name.is_empty()) {
        *name = title_case(id.bare());
    }
    for (id, affix) in newly_read(&mut all.affixes).filter(|(_, affix)| affix.name.is_empty()) {
        affix.name = AffixDef::usual_name(id.id());
    }
}

/// Returns the place of one character in a YAML block of text, such as a map or a sprite.
fn place_in_block(block: &Place, row: usize, column: usize) -> Place {
    let file = &block.file;
    // The parser points at the first row, unless the block is written on the key's own line.
    let starts_below = block.source_line().split(" #").next().is_some_and(|line| line.contains(": |"));
    let first = block.line + u32::from(starts_below);
    let indent = file.line(first).chars().take_while(|&c| c == ' ').count() as u32;
    if file.line(first).contains(": ") {
        return block.clone();
    }
    Place { width: 1, ..file.place(first + row as u32, indent + column as u32 + 1) }
}

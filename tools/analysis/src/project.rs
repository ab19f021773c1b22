//! One mod that is being edited, with the mods that it builds on.

use crate::{
    answers::{
        Brush, CatalogEntry, Completions, Drawing, Edit, Hover, Problem, Spot, Subject, Thumbnail, catalog, completion,
        drawings, entries, hover, navigation,
    },
    draft::Draft,
    index::{File, Index},
    source::{Mod, Source},
    text::Position,
};
use delvers_content::{Content, Diagnostic, Diagnostics, Document, ModId, ModSource, Role, Search};
use delvers_host::{Load, ModLoader};
use delvers_workbench::{DEFAULT_SEEDS, check_levels_of, scenario::Scenario};
use delvers_world::Rules;
use std::{mem::take, sync::Arc};
use unicode_normalization::UnicodeNormalization;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Deserialize)]
#[serde(rename_all = "camelCase")]
pub enum Effort {
    /// Loads the mods.
    Quick,
    /// Also generates the mod's own levels on many seeds.
    Thorough,
}

pub struct Project {
    draft: Draft,
    search: Search,
    loader: ModLoader,
    own: Mod,
    /// The other active mods, as of the last load that could tell which they are.
    others: Vec<Mod>,
    last_good: Option<Arc<Rules>>,
}

impl Project {
    /// `search` says where the other mods are. Nothing is read until the first [`Project::check`].
    pub fn new(draft: Draft, mut search: Search) -> Self {
        search.named.insert(0, draft.location());
        let (loader, own) = (ModLoader::new(search.clone()), Mod { root: draft.shown(), ..Mod::default() });
        Self { draft, search, loader, own, others: Vec::new(), last_good: None }
    }

    /// Takes a file as the editor has it. `path` is its path in the mod, with `/`.
    pub fn write(&mut self, path: &str, bytes: &[u8]) {
        let (path, bytes): (String, Arc<[u8]>) = (path.nfc().collect(), bytes.into());
        self.draft.write(&path, bytes.clone());
        self.own.sources.extend(Role::of(&path).map(|role| (path.clone(), Source::new(&path, role, bytes))));
    }

    /// The editor has closed or deleted the file.
    pub fn forget(&mut self, path: &str) {
        self.draft.forget(path);
        self.own = Mod::scan(&self.draft.location().files(), take(&mut self.own));
    }

    pub fn game(&self) -> &ModId {
        &self.search.game
    }

    /// Those of the last load that had no errors.
    pub fn rules(&self) -> Option<&Arc<Rules>> {
        self.last_good.as_ref()
    }

    /// Reads every mod again, and loads them.
    pub fn load(&mut self) -> Load {
        if let Some(game) = self.search.implied_game().filter(|game| *game != self.search.game) {
            self.search.game = game;
            self.loader = ModLoader::new(self.search.clone());
        }
        let load = self.loader.load();
        self.own = Mod::scan(&self.draft.location().files(), take(&mut self.own));
        let is_manifest_sound = load.mods.iter().any(|it| it.location == self.own.root && it.state.is_active());
        if is_manifest_sound || self.others.is_empty() {
            let (mut earlier, found) = (take(&mut self.others), self.search.locations());
            for entry in load.mods.iter().filter(|it| it.state.is_active() && it.location != self.own.root) {
                let known = earlier.extract_if(.., |it| it.root == entry.location).next().unwrap_or_default();
                let location = found.iter().find(|it| it.shown() == entry.location);
                self.others.extend(location.map(|it| Mod::scan(&it.files(), known)));
            }
        }
        self.last_good = load.rules.clone().or(self.last_good.take());
        load
    }

    pub fn check(&mut self, effort: Effort) -> Vec<Problem> {
        let Load { rules, mut diagnostics, mods, .. } = self.load();
        if let Some((rules, own)) = rules.zip(mods.iter().find(|it| it.location == self.own.root)) {
            if effort == Effort::Thorough && diagnostics.is_empty() {
                diagnostics.extend(check_levels_of(&rules, DEFAULT_SEEDS, |id| id.owner() == own.id.as_str()));
            }
            diagnostics.extend(self.check_open_scenarios(&own.id, rules.content()));
        }
        self.problems(&diagnostics)
    }

    fn check_open_scenarios(&self, owner: &ModId, content: &Content) -> Vec<Diagnostic> {
        let check = |(path, bytes): (String, Arc<[u8]>)| match Document::parse_all(
            owner,
            &format!("{}/{path}", self.own.root),
            &bytes,
        ) {
            Ok(all) => all.iter().filter_map(|it| Scenario::read(it, owner, content).err()).flatten().collect(),
            Err(faults) => faults,
        };
        let open = self.draft.written().into_iter().filter(|(path, _)| Role::of(path) == Some(Role::Scenario));
        open.flat_map(|file| -> Diagnostics { check(file) }).collect()
    }

    /// Places any diagnostics of the mod in its files, such as those of a scenario that failed.
    pub fn problems(&self, diagnostics: &[Diagnostic]) -> Vec<Problem> {
        diagnostics.iter().filter_map(|fault| Problem::of(fault, &self.own)).collect()
    }

    /// The files of the active mod at `root`, each with its path.
    pub fn files_of(&self, root: &str) -> impl Iterator<Item = (&str, &[u8])> {
        let sources = self.mods().into_iter().find(|it| it.root == root).into_iter().flat_map(|it| it.sources.values());
        sources.map(|source| (&*source.path, &*source.bytes))
    }

    fn mods(&self) -> Vec<&Mod> {
        self.others.iter().chain([&self.own]).collect()
    }

    fn index(&self) -> Index<'_> {
        Index::new(&self.mods(), None)
    }

    fn content(&self) -> Option<&Content> {
        self.rules().map(|rules| rules.content())
    }

    fn source(&self, path: &str) -> Option<&Source> {
        self.own.sources.get(&path.nfc().collect::<String>())
    }

    fn at(&self, path: &str, position: Position) -> Option<(File<'_>, usize, Index<'_>)> {
        let (source, index) = (self.source(path)?, self.index());
        Some((index.file_of(source)?, source.text.offset(position), index))
    }

    pub fn complete(&self, path: &str, position: Position) -> Completions {
        let found = self.source(path).and_then(|original| {
            let cursor = original.text.offset(position);
            let probed = completion::with_placeholder(original, cursor);
            let index = Index::new(&self.mods(), Some(&probed));
            completion::complete(index.file_of(&probed)?, original, cursor, &index)
        });
        found.unwrap_or_default()
    }

    pub fn hover(&self, path: &str, position: Position) -> Option<Hover> {
        self.at(path, position).and_then(|(file, offset, index)| hover::hover(file, offset, &index, self.content()))
    }

    pub fn definition(&self, path: &str, position: Position) -> Option<Spot> {
        self.at(path, position).and_then(|(file, offset, index)| navigation::definition(file, offset, &index))
    }

    pub fn references(&self, path: &str, position: Position, with_declaration: bool) -> Vec<Spot> {
        let at = self.at(path, position);
        at.map_or(Vec::new(), |(file, offset, index)| navigation::references(file, offset, with_declaration, &index))
    }

    pub fn rename(&self, path: &str, position: Position, name: &str) -> Result<Vec<Edit>, String> {
        let (file, offset, index) = self.at(path, position).ok_or("the game does not read this file")?;
        navigation::rename(file, offset, name, &index)
    }

    /// The edits that make the mod's files name `new_path` in place of `path`. Ask before the file is moved.
    pub fn rename_file(&self, path: &str, new_path: &str) -> Vec<Edit> {
        self.at(path, Position::default())
            .map_or(Vec::new(), |(file, _, index)| navigation::rename_file(file, new_path, &index))
    }

    /// The definitions of all active mods.
    pub fn catalog(&self) -> Vec<CatalogEntry> {
        catalog::catalog(&self.index())
    }

    pub fn thumbnail(&self, subject: &Subject) -> Option<Thumbnail> {
        catalog::thumbnail(subject, self.content()?)
    }

    /// The text of a file that patches `subject`.
    pub fn patch_of(&self, subject: &Subject) -> Result<String, String> {
        catalog::patch_of(subject, self.content().ok_or("the mod has to load first; mend its errors")?)
    }

    pub fn drawings(&self) -> Vec<Drawing> {
        drawings::drawings(&self.own.root, &self.index())
    }

    pub fn brushes(&self, subject: &Subject) -> Vec<Brush> {
        self.content().map_or(Vec::new(), |content| drawings::brushes(subject, content))
    }

    pub fn repaint(&self, subject: &Subject, rows: &[String]) -> Result<Edit, String> {
        drawings::repaint(subject, rows, &self.own.root, &self.index())
    }

    /// Adds `entry`, such as `g: goblin`, to the map that is a field of `subject`.
    pub fn add_entry(&self, subject: &Subject, field: &str, entry: &str) -> Result<Edit, String> {
        entries::add(subject, field, entry, &self.own.root, &self.index())
    }
}

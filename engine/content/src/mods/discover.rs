//! Finds the available mods and reads their manifests.

use super::{Location, ModEntry, ModState, Role, Search, manifest::Manifest};
use crate::{
    Diagnostic, Diagnostics, ModId,
    cache::ParseCache,
    scope::Scope,
    yaml::{Node, read},
};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, HashSet},
    path::Path,
};

/// A mod with a valid manifest.
#[derive(Debug)]
pub(crate) struct Candidate {
    pub manifest: Manifest,
    pub tree: Node,
    pub location: Location,
    pub(super) is_named: bool,
}

impl Candidate {
    pub fn id(&self) -> &ModId {
        &self.manifest.id.0
    }

    pub fn name(&self) -> String {
        self.manifest.name.clone().unwrap_or_else(|| self.id().to_string())
    }

    pub(super) fn entry(&self, state: ModState, problems: Diagnostics) -> ModEntry {
        ModEntry {
            id: self.id().clone(),
            name: self.name(),
            version: self.manifest.version.0.to_string(),
            description: self.manifest.description.clone().unwrap_or_default(),
            location: self.location.shown(),
            state,
            is_game: self.manifest.game.is_some(),
            is_foreign: false,
            options: Vec::new(),
            problems,
        }
    }
}

/// Returns every mod with a valid manifest, and a `ModEntry` for each broken one.
pub(super) fn discover(
    search: &Search,
    cache: &mut ParseCache,
    faults: &mut Diagnostics,
) -> (Vec<Candidate>, Vec<ModEntry>) {
    let in_folders: Vec<Location> = search.folders.iter().flat_map(|folder| folder.0.mods_inside()).collect();
    let others = search.built_in.iter().chain(&in_folders).map(|location| (location, false));
    let (mut candidates, mut broken) = (Vec::new(), Vec::new());
    let mut seen = HashSet::new();
    for (location, is_named) in search.named.iter().map(|location| (location, true)).chain(others) {
        if location.0.real_path().is_some_and(|path| !seen.insert(path)) {
            continue;
        }
        match open(location, is_named, cache) {
            Ok(candidate) => candidates.push(candidate),
            Err(problems) => {
                // A named mod must load. A broken built-in mod matters only if no other copy replaces it.
                if is_named {
                    faults.extend(problems.clone());
                }
                let location = location.shown();
                let name =
                    Path::new(&location).file_stem().map_or(location.clone(), |stem| stem.to_string_lossy().into());
                let (id, version, description) = (name.as_str().into(), String::new(), String::new());
                broken.push(ModEntry {
                    id,
                    name,
                    version,
                    description,
                    location,
                    state: ModState::Broken,
                    is_game: false,
                    is_foreign: false,
                    options: Vec::new(),
                    problems,
                });
            }
        }
    }
    for example in search.examples.iter().filter_map(|location| open(location, false, cache).ok()) {
        let mut found = candidates.iter().map(Candidate::id).chain(broken.iter().map(|entry| &entry.id));
        if found.all(|id| id != example.id()) {
            candidates.push(example);
        }
    }
    (candidates, broken)
}

impl Location {
    /// Returns the id in the mod's manifest, or `None` if the manifest is missing or invalid.
    pub fn mod_id(&self) -> Option<ModId> {
        open(self, true, &mut ParseCache::default()).ok().map(|candidate| candidate.id().clone())
    }
}

fn open(location: &Location, is_named: bool, cache: &mut ParseCache) -> Result<Candidate, Diagnostics> {
    let files = location.read(None, true);
    if files.faults.has_errors() {
        return Err(files.faults);
    }
    let Some((path, bytes)) = files.with_role(Role::Manifest).next() else {
        let fault = Diagnostic::about_file(&files.root, None, "this holds no mod: there is no mod.yaml in it");
        let usual = "a mod is a folder with a mod.yaml at its top, holding at least `id: my_mod`";
        let misnamed = files.faults.iter().find(|it| it.help().is_some_and(|help| help.contains("`mod.y")));
        return Err(match misnamed {
            Some(it) => fault.with_help(format!("{} is not one: {}", it.file().unwrap_or(""), it.help().unwrap_or(""))),
            None => fault.with_help(usual),
        }
        .into());
    };
    let shown = files.shown(path);
    // Parse twice: each `Place` records its mod's id, which is known only once the manifest is read.
    let mut read_as = |owner: &ModId| {
        let parsed = cache.parse(owner, &shown, bytes);
        let mut faults = parsed.faults.clone();
        let nothing = || Node::new(crate::yaml::Value::Empty, parsed.source.place(1, 1));
        let tree = parsed.documents.as_ref().map(|documents| documents.first().cloned().unwrap_or_else(nothing));
        let manifest = tree.as_ref().and_then(|tree| read::<Manifest>(tree, &Scope::default(), &mut faults).0);
        manifest.zip(tree).filter(|_| !faults.has_errors()).ok_or(faults)
    };
    let (manifest, tree) = read_as(&"".into()).and_then(|(manifest, _)| read_as(&manifest.id.0))?;
    Ok(Candidate { manifest, tree, location: location.clone(), is_named })
}

/// Picks one copy of each mod id. A named mod wins, and then the higher version.
pub(super) fn pick_one_per_id(
    mut candidates: Vec<Candidate>,
    entries: &mut Vec<ModEntry>,
    faults: &mut Diagnostics,
) -> BTreeMap<ModId, Candidate> {
    // Break ties between named mods by path, so that the order of the flags never matters. Others keep their order.
    let rank =
        |c: &Candidate| (!c.is_named, Reverse(c.manifest.version.0.clone()), c.is_named.then(|| c.location.shown()));
    candidates.sort_by_cached_key(rank);
    let mut best: BTreeMap<ModId, Candidate> = BTreeMap::new();
    for candidate in candidates {
        let Some(winner) = best.get(candidate.id()) else {
            best.insert(candidate.id().clone(), candidate);
            continue;
        };
        entries.push(candidate.entry(ModState::Shadowed, Diagnostics::default()));
        // Overriding an installed mod with a named copy is deliberate. Any other duplicate may be an oversight.
        if winner.is_named == candidate.is_named {
            let (id, version, place) = (winner.id(), &winner.manifest.version.0, winner.location.shown());
            let message =
                format!("there are two mods `{id}`; version {version} in {place} is used instead of this one");
            faults.push(
                Diagnostic::warning(candidate.tree.place_of(&["id"]), message)
                    .with_help("delete one, or change its id"),
            );
        }
    }
    best
}

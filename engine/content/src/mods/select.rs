//! Decides which mods are active in a load.

use super::{
    Candidate, ModEntry, ModState, Search,
    discover::{discover, pick_one_per_id},
    order::{check_requirements, in_load_order},
};
use crate::{Diagnostic, Diagnostics, ModId, cache::ParseCache, suggest};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

impl Search {
    /// Infers the game from the named mods: one that is a game, or else a game that they depend on.
    pub fn implied_game(&self) -> Option<ModId> {
        let faults = &mut Diagnostics::default();
        let (candidates, mut entries) = discover(self, &mut ParseCache::default(), faults);
        let available = pick_one_per_id(candidates, &mut entries, faults);
        let named = available.values().filter(|candidate| candidate.is_named).map(Candidate::id);
        let needed = with_dependencies(named, &available, &BTreeMap::new());
        let games = needed.iter().filter_map(|id| available.get(id)).filter(|it| it.manifest.game.is_some());
        // Prefer a game that builds on another game to the one that it builds on.
        let rank = |game: &&Candidate| (!game.is_named, Reverse(game.manifest.depends.len()), *game.id() != self.game);
        games.min_by_key(rank).map(|game| game.id().clone())
    }
}

/// Returns the active mods in load order, and an entry for every mod that was found.
pub(crate) fn select(
    search: &Search,
    cache: &mut ParseCache,
    faults: &mut Diagnostics,
) -> (Vec<Candidate>, Vec<ModEntry>) {
    let (candidates, mut entries) = discover(search, cache, faults);
    let available = pick_one_per_id(candidates, &mut entries, faults);
    check_game(search, &available, &entries, faults);

    let named = available.values().filter(|candidate| candidate.is_named).map(Candidate::id);
    let required = with_dependencies(named.chain([&search.game]), &available, &BTreeMap::new());
    let needs_another_game = |id: &&ModId| {
        let needed = with_dependencies([*id].into_iter(), &available, &BTreeMap::new());
        needed.difference(&required).any(|id| available.get(id).is_some_and(|it| it.manifest.game.is_some()))
    };
    let foreign: BTreeSet<ModId> = available.keys().filter(needs_another_game).cloned().collect();
    let is_on = |candidate: &&Candidate| {
        let switch = |switches: &BTreeMap<ModId, bool>| {
            switches.get(candidate.id()).copied().unwrap_or(candidate.manifest.enabled)
        };
        // Another game is chosen with `--game`, not switched on.
        candidate.manifest.game.is_none()
            && !foreign.contains(candidate.id())
            && search.switches.as_ref().is_some_and(switch)
    };
    let wanted = with_dependencies(available.values().filter(is_on).map(Candidate::id), &available, &search.excluded);

    let mut active = Vec::new();
    for (id, candidate) in available {
        let state = match () {
            () if required.contains(&id) => ModState::Required,
            () if search.excluded.contains_key(&id) => ModState::Broken,
            () if is_on(&&candidate) => ModState::On,
            () if wanted.contains(&id) => ModState::Needed,
            () => ModState::Off,
        };
        let problems = search.excluded.get(&id).cloned().unwrap_or_default();
        entries.push(ModEntry { is_foreign: foreign.contains(&id), ..candidate.entry(state, problems) });
        active.extend(state.is_active().then_some(candidate));
    }
    entries.sort_by_key(|entry| (entry.id != search.game, entry.id.clone(), entry.state == ModState::Shadowed));
    check_requirements(&active, &entries, faults);
    (in_load_order(active, faults), entries)
}

fn check_game(search: &Search, available: &BTreeMap<ModId, Candidate>, entries: &[ModEntry], faults: &mut Diagnostics) {
    let game = &search.game;
    match available.get(game) {
        Some(candidate) if candidate.manifest.game.is_some() => {}
        Some(candidate) => faults.push(
            Diagnostic::error(candidate.tree.place_of(&["id"]), format!("the mod `{game}` is not a game"))
                .with_help("a game's mod.yaml has a `game:` section; load any other mod with `--mod`"),
        ),
        None => {
            // A broken manifest has no id, so any broken built-in mod may be the missing game.
            let is_built_in =
                |entry: &&ModEntry| search.built_in.iter().any(|location| location.shown() == entry.location);
            let suspects = entries.iter().filter(|entry| entry.id == *game || is_built_in(entry));
            faults.extend(suspects.flat_map(|entry| entry.problems.clone()));
            if !faults.has_errors() {
                let games =
                    available.values().filter(|other| other.manifest.game.is_some()).map(|other| other.id().as_str());
                faults.push(
                    Diagnostic::unplaced(format!("there is no game `{game}`")).with_help(suggest(game.as_str(), games)),
                );
            }
        }
    }
}

fn with_dependencies<'a>(
    roots: impl Iterator<Item = &'a ModId>,
    available: &'a BTreeMap<ModId, Candidate>,
    excluded: &BTreeMap<ModId, Diagnostics>,
) -> BTreeSet<ModId> {
    let mut waiting: Vec<&ModId> = roots.collect();
    let mut all = BTreeSet::new();
    while let Some(id) = waiting.pop() {
        if !excluded.contains_key(id) && all.insert(id.clone()) {
            waiting.extend(available.get(id).into_iter().flat_map(|candidate| candidate.manifest.depends.keys()));
        }
    }
    all
}

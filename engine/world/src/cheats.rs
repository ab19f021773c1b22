//! Cheats for modders. Each one marks the run, which keeps the run's results out of the profile.

use crate::{
    ActorId, Data, ResumeError, World,
    script::Console,
    state::{State, Versions},
};
use delvers_content::Diagnostic;
use std::{collections::BTreeMap, sync::Arc};

/// A snapshot that a run can be rewound to, even after the mods have changed.
#[derive(Clone)]
pub struct RewindPoint {
    state: State,
    versions: Versions,
    content_hash: u64,
}

impl RewindPoint {
    pub fn turn(&self) -> u64 {
        self.state.turn
    }
}

impl World {
    pub fn has_cheated(&self) -> bool {
        self.state.run.profile_before_cheats.is_some()
    }

    fn mark_as_cheated(&mut self) {
        let profile = self.current_profile();
        self.state.run_mut().profile_before_cheats.get_or_insert(profile);
    }

    /// Runs a line of Rhai as if it were in the game's own mod, and returns its value as text. The line counts as a
    /// cheat only if it changes the state.
    pub fn evaluate(&mut self, console: &mut Console, line: &str) -> Result<Option<String>, Diagnostic> {
        let (before, profile) = (self.state.clone(), self.current_profile());
        let value = self.run_command(|world| world.attempt(|world| console.run(world, line)));
        if self.state != before {
            self.state.run_mut().profile_before_cheats.get_or_insert(profile);
        }
        value
    }

    /// Marks the whole level as seen.
    pub fn reveal_level(&mut self) {
        self.mark_as_cheated();
        let level = &mut self.state.level;
        for pos in level.ground.layout.open_cells().flat_map(|pos| delvers_grid::Rect::around(pos, 1).cells()) {
            level.seen.set(pos, true);
        }
    }

    /// Regenerates the current level from `seed`, and puts the hero at its start.
    pub fn regenerate_level(&mut self, seed: u64) {
        self.mark_as_cheated();
        self.run_command(|world| {
            let id = world.level().id().clone();
            let followers = world.take_followers();
            let Some(hero) = world.state.level.actors.remove(&ActorId::HERO) else { return };
            world.state.level = world.build_level(&id, seed);
            world.state.run_mut().prompts.clear();
            world.place_hero(hero, None);
            world.announce_arrival(true, followers);
        });
    }

    pub fn rewind_point(&self) -> RewindPoint {
        RewindPoint { state: self.state.clone(), versions: self.versions.clone(), content_hash: self.content().hash() }
    }

    /// Restores a snapshot with the mods that are loaded now.
    pub fn rewind_to(&mut self, point: &RewindPoint) -> Result<(), ResumeError> {
        let (mut earlier, _) =
            Self::resume(Arc::clone(&self.rules), point.state.clone(), &point.versions, Some(point.content_hash))?;
        earlier.mark_as_cheated();
        *self = Self { player: self.player.take(), ..earlier };
        Ok(())
    }

    /// What scripts have remembered in `run()`, by `mod:key`.
    pub fn run_memory(&self) -> &BTreeMap<String, Data> {
        &self.state.run.memory
    }
}

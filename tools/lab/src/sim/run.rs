//! Playing one run with a bot.

use super::{
    player::Player,
    scope::SimScope,
    setup::Setup,
    tally::{Observer, Tally},
};
use crate::Bot;
use delvers_content::{Diagnostic, Id};
use delvers_world::{Outcome, Recorder, Rules, World};
use std::sync::Arc;

/// The name used for a killer or damage source that is not an actor, such as a trap or an effect.
pub(super) const NOBODY: &str = "nobody";

pub(super) struct Run {
    pub seed: u64,
    /// The index of the run's hero, in a study of one level.
    pub hero: Option<usize>,
    /// `None` if the run stalled. In a study of one level, leaving the level counts as a win.
    pub outcome: Option<Outcome>,
    pub turns: u64,
    pub level: Id,
    pub slain_by: Option<Id>,
    pub last_effects: Vec<Id>,
    pub ending: Option<Id>,
    pub cleared: Vec<Id>,
    /// The total damage that the hero took.
    pub damage: u64,
    pub faults: Vec<Diagnostic>,
}

impl Run {
    pub fn is_won(&self) -> bool {
        self.outcome == Some(Outcome::Won)
    }

    pub fn has_cleared(&self, level: &str) -> bool {
        self.cleared.iter().any(|it| it.as_str() == level)
    }

    /// Returns the killer's id, or `None` if the run did not end in death.
    pub fn killer(&self) -> Option<&str> {
        (self.outcome == Some(Outcome::Lost)).then(|| self.slain_by.as_ref().map_or(NOBODY, Id::as_str))
    }
}

fn player_for(mut world: World, setup: &Setup) -> Player {
    setup.prepare(&mut world);
    Player::new(world, Bot::with(setup.bot.clone()))
}

/// Plays a world that has just started to its end, and returns that world too. Returns `None` if it is stopped.
pub(super) fn play(
    world: World,
    setup: &Setup,
    scope: &SimScope,
    should_stop: impl Fn() -> bool,
) -> Option<(Run, Tally, World)> {
    let (mut player, mut cleared) = (player_for(world, setup), Vec::new());
    let mut observer = Observer::new(&player.world);
    while let Some(command) = player.decide().filter(|_| !scope.is_left_by(&player.world)) {
        if should_stop() {
            return None;
        }
        let world = &mut player.world;
        let level = world.level().id().clone();
        observer.before(&command, world);
        _ = world.play(&command);
        setup.enforce(world);
        if (*world.level().id() != level || world.outcome() == Some(Outcome::Won)) && !cleared.contains(level.id()) {
            cleared.push(level.id().clone());
        }
        let events = player.take_events();
        observer.after(&events, &player.world, scope.is_left_by(&player.world));
    }
    let (was_lost, mut world) = (player.is_stuck(), player.world);
    let tally = observer.finish(&world);
    let run = Run {
        seed: world.seed(),
        hero: scope.hero_for(world.seed()),
        outcome: match world.outcome() {
            _ if scope.is_left_by(&world) => Some(Outcome::Won),
            Some(Outcome::Lost) if was_lost => None,
            outcome => outcome,
        },
        turns: world.turn(),
        level: world.level().id().id().clone(),
        slain_by: world.slain_by().cloned(),
        last_effects: world.hero().effects.iter().map(|it| it.effect.id().clone()).collect(),
        ending: world.ending().map(|screen| screen.id().clone()),
        cleared,
        damage: tally.damage_from.values().copied().fold(0, u64::saturating_add),
        faults: world.take_faults(),
    };
    Some((run, tally, world))
}

/// Plays the same run that a study plays for `seed`, and returns it as the text of a replay.
pub fn record(rules: &Arc<Rules>, seed: u64, setup: &Setup, scope: &SimScope) -> String {
    let world = World::start(rules.clone(), &scope.start(seed, rules.content()));
    let (mut player, mut recorder) = (player_for(world, setup), Recorder::default());
    while let Some(command) = player.decide().filter(|_| !scope.is_left_by(&player.world)) {
        _ = recorder.play(&mut player.world, &command);
        player.take_events();
    }
    [Recorder::first_line(rules.content()), recorder.take_text()].concat()
}

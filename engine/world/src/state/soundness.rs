//! Checks that a state read from a file has the invariants that the engine relies on.

use super::{Actor, ActorId, Field, Level, Life, Stack, State};
use delvers_grid::Pos;

/// The bound on stored numbers: far above anything that play reaches, and low enough that 64-bit sums cannot overflow.
const LARGEST: u64 = 1 << 53;

fn require(holds: bool, flaw: &'static str) -> Result<(), &'static str> {
    holds.then_some(()).ok_or(flaw)
}

impl State {
    pub(crate) fn check_soundness(&self) -> Result<(), &'static str> {
        require(self.level.actors.get(&ActorId::HERO).is_some(), "its run has no hero")?;
        require(self.turn.max(self.next_id) < LARGEST, "its run has counted impossibly far")?;
        require(self.away.iter().all(|(id, level)| *id == level.id), "a level is filed under another's id")?;
        self.away
            .values()
            .map(|level| &**level)
            .chain([&self.level])
            .try_for_each(|level| check_level(level, self.next_id))
    }
}

fn check_level(level: &Level, next_id: u64) -> Result<(), &'static str> {
    require(level.layout().is_valid(), "a room lies outside its level")?;
    let is_near = |pos: Pos| (0..=Pos::MAX_COORDINATE).contains(&pos.x) && (0..=Pos::MAX_COORDINATE).contains(&pos.y);
    let is_storable = |field: &Field| field.amounts.is_valid() && is_near(field.amounts.area().corner());
    require(level.fields().iter().chain(&level.set_aside.fields).all(is_storable), "a field is impossible")?;
    require(level.actors.is_valid(), "an actor is filed under another's number")?;
    let actors = || level.actors.values().chain(&level.set_aside.actors);
    require(actors().all(|actor| actor.id.0 < next_id), "an actor has a number that was never given out")?;
    require(actors().all(|actor| actor.life == Life::Alive || actor.id == ActorId::HERO), "an actor is half dead")?;
    let on_floor = level.things.items.values().flatten().chain(level.set_aside.items.iter().map(|(_, stack)| stack));
    let is_possible = |stack: &Stack| (1..LARGEST as i64).contains(&stack.count);
    require(actors().flat_map(all_stacks).chain(on_floor).all(is_possible), "a count of items is impossible")?;
    require(actors().all(|actor| (-1_000..=0).contains(&actor.energy)), "an actor's energy is impossible")?;
    let mut changes =
        actors().flat_map(|actor| actor.spent.values().chain(actor.floors.values()).chain(actor.gains.values()));
    require(changes.all(|change| change.unsigned_abs() < LARGEST), "a stat is impossibly large")
}

fn all_stacks(actor: &Actor) -> impl Iterator<Item = &Stack> {
    actor.stacks().chain(actor.inventory.set_aside.iter().map(|(_, stack)| stack))
}

//! Undoing a script that fails halfway.
//!
//! A checkpoint shares the state's larger parts, which are copied only if written to. Actors are too many for that,
//! so each is noted as it changes. Either way the cost follows what a call does, not the size of the level.

use crate::{
    Actor, ActorId, World,
    state::{Ground, Memory, Run, Things},
};
use delvers_grid::Random;
use std::sync::Arc;

#[derive(Default)]
pub(crate) struct Journal {
    /// Actors as they were before each change; absent for one that did not exist.
    actors: Vec<(ActorId, Option<Actor>)>,
    /// The length of `actors` at each open checkpoint.
    marks: Vec<usize>,
}

struct Checkpoint {
    random: Random,
    next_id: u64,
    run: Arc<Run>,
    ground: Arc<Ground>,
    things: Arc<Things>,
    order: Arc<Vec<ActorId>>,
    memory: Arc<Memory>,
    events: usize,
    queued: usize,
}

impl World {
    /// Keeps what `change` did only if it succeeds. Attempts may nest.
    pub(crate) fn attempt<T, E>(&mut self, change: impl FnOnce(&mut Self) -> Result<T, E>) -> Result<T, E> {
        let (state, level) = (&self.state, &self.state.level);
        let checkpoint = Checkpoint {
            random: state.random.clone(),
            next_id: state.next_id,
            run: state.run.clone(),
            ground: level.ground.clone(),
            things: level.things.clone(),
            order: level.order.clone(),
            memory: level.memory.clone(),
            events: self.events.len(),
            queued: self.dispatch.queue.len(),
        };
        self.journal.marks.push(self.journal.actors.len());
        let result = change(self);
        let mark = self.journal.marks.pop().unwrap_or(0);
        if result.is_err() {
            self.roll_back(checkpoint, mark);
        }
        if self.journal.marks.is_empty() {
            self.journal.actors.clear();
        }
        result
    }

    fn roll_back(&mut self, checkpoint: Checkpoint, mark: usize) {
        let Checkpoint { random, next_id, run, ground, things, order, memory, events, queued } = checkpoint;
        let (state, undone) = (&mut self.state, self.journal.actors.split_off(mark));
        let level = &mut state.level;
        let is_index_stale =
            !undone.is_empty() || !Arc::ptr_eq(&ground, &level.ground) || !Arc::ptr_eq(&things, &level.things);
        for (id, before) in undone.into_iter().rev() {
            match before {
                Some(actor) => level.actors.insert(id, actor),
                None => level.actors.remove(&id),
            };
        }
        (level.ground, level.things, level.order, level.memory) = (ground, things, order, memory);
        (state.random, state.next_id, state.run) = (random, next_id, run);
        self.events.truncate(events);
        self.dispatch.queue.truncate(queued);
        if is_index_stale {
            self.index_level();
        }
    }

    fn note_actor(&mut self, id: ActorId) {
        const LOOK_BACK: usize = 8;
        let Some(&mark) = self.journal.marks.last() else { return };
        if !self.journal.actors[mark..].iter().rev().take(LOOK_BACK).any(|(noted, _)| *noted == id) {
            let before = self.state.level.actors.get(&id).cloned();
            crate::script::charge(
                before.iter().flat_map(|actor| actor.memory.values()).map(crate::script::weigh_data).sum::<usize>()
                    / 16,
            );
            self.journal.actors.push((id, before));
        }
    }

    /// The only way to change an actor during play. Callers have made sure that it exists.
    pub(crate) fn actor_mut(&mut self, id: ActorId) -> &mut Actor {
        self.note_actor(id);
        self.state.level.actors.get_mut(&id).expect("the actor was looked up first")
    }

    pub(crate) fn insert_actor(&mut self, actor: Actor) {
        self.note_actor(actor.id);
        self.index.occupants.set(actor.at, Some(actor.id));
        self.state.level.actors.insert(actor.id, actor);
    }
}

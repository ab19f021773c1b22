//! A state in outline, as named facts. Recording how these change is what lets a replay say how it differs.
//!
//! The names and values are part of the replay format. They follow from the state alone, so a tweak shows only once
//! it has made something happen otherwise.

use crate::{Actor, ActorId, Data, Stack, State, state::Memory};
use serde::Serialize;
use std::collections::BTreeMap;

pub(super) const ROUND: &str = "round";
/// Nearly any difference moves the dice too, so they are the last thing worth mentioning.
pub(super) const DICE: &str = "dice";

/// Each fact that changed, and nothing for one that ceased.
pub(super) type Changes = BTreeMap<String, Option<String>>;

#[derive(Default)]
pub(super) struct Sketch(BTreeMap<String, String>);

fn digest(value: &impl Serialize) -> String {
    let hash = xxhash_rust::xxh3::xxh3_64(&serde_json::to_vec(value).expect("the state is plain data"));
    format!("#{:04x}", hash as u16)
}

fn listed(stacks: &[Stack]) -> String {
    stacks.iter().map(|stack| format!("{} x{}", stack.item, stack.count)).collect::<Vec<_>>().join(", ")
}

impl Sketch {
    pub fn of(state: &State) -> Self {
        let (run, level, mut sketch) = (&state.run, &state.level, Self::default());
        sketch.note(ROUND.into(), state.turn);
        sketch.note(DICE.into(), digest(&(&state.random, &run.dice)));
        sketch.note("level".into(), &level.id);
        run.prompts.last().inspect(|prompt| sketch.note("prompt".into(), &prompt.def));
        run.outcome
            .inspect(|&it| sketch.note("outcome".into(), if it == crate::Outcome::Won { "won" } else { "lost" }));
        sketch.note_memory("run", &run.memory);
        sketch.note_memory("level", &level.memory);
        level.actors.values().for_each(|actor| sketch.note_actor(actor));
        level.props().for_each(|(pos, prop)| sketch.note(format!("prop at {pos}"), &prop.def));
        level.piles().for_each(|(pos, pile)| sketch.note(format!("items at {pos}"), listed(pile)));
        sketch
    }

    fn note(&mut self, name: String, value: impl ToString) {
        self.0.insert(name, value.to_string());
    }

    fn note_actor(&mut self, actor: &Actor) {
        let who = if actor.id == ActorId::HERO {
            "hero".into()
        } else {
            format!("{} #{}", actor.def.id().bare(), actor.id.0)
        };
        self.note(format!("{who}: at"), actor.at);
        actor.spent.iter().for_each(|(pool, spent)| self.note(format!("{who}: {pool} lost"), spent));
        actor.gains.iter().for_each(|(stat, gain)| self.note(format!("{who}: {stat} gained"), gain));
        actor.effects.iter().for_each(|it| self.note(format!("{who}: rounds of {}", it.effect), it.rounds_left));
        actor.stacks().for_each(|stack| self.note(format!("{who}: {}", stack.item), actor.count(&stack.item)));
        actor.phase.iter().for_each(|phase| self.note(format!("{who}: phase"), phase));
        self.note_memory(&who, &actor.memory);
    }

    fn note_memory(&mut self, keeper: &str, memory: &Memory) {
        for (key, data) in memory {
            let value = match data {
                Data::Flag(flag) => flag.to_string(),
                Data::Whole(whole) => whole.to_string(),
                other => digest(other),
            };
            self.note(format!("{keeper} remembers {key}"), value);
        }
    }

    pub fn get(&self, name: &str) -> Option<&String> {
        self.0.get(name)
    }

    /// What would turn `earlier` into this.
    pub fn changes_since(&self, earlier: &Self) -> Changes {
        let changed = self.0.iter().filter(|(name, value)| earlier.get(name) != Some(value));
        let ceased = earlier.0.keys().filter(|name| self.get(name).is_none()).map(|name| (name.clone(), None));
        changed.map(|(name, value)| (name.clone(), Some(value.clone()))).chain(ceased).collect()
    }

    pub fn apply(&mut self, changes: &Changes) {
        for (name, value) in changes {
            match value {
                Some(value) => self.0.insert(name.clone(), value.clone()),
                None => self.0.remove(name),
            };
        }
    }
}

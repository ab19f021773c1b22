//! A summary of a state as named facts. A replay records how they change, so that playback can say what differs.
//!
//! The names and values are part of the replay format. They depend on the state alone, so an edit to a mod shows up
//! only once it has changed what happens.

use crate::{
    Actor, ActorId, Data, Item, Level, Outcome, Stack, State,
    state::{Memory, Run, Things},
};
use serde::Serialize;
use std::collections::BTreeMap;

pub(super) const ROUND: &str = "round";
/// The fact for the random streams. Nearly any difference changes them too, so this fact is reported last.
pub(super) const DICE: &str = "dice";

/// The new value of each fact that changed, or `None` for a fact that was removed.
pub(super) type Changes = BTreeMap<String, Option<String>>;

#[derive(Default)]
pub(super) struct StateSummary(BTreeMap<String, String>);

fn digest(value: &impl Serialize) -> String {
    let hash = xxhash_rust::xxh3::xxh3_64(&serde_json::to_vec(value).expect("the state is plain data"));
    format!("#{:04x}", hash as u16)
}

/// A copy's id, with a digest of whatever sets it apart.
fn named(item: &Item) -> String {
    if item.is_plain() { item.def.to_string() } else { format!("{} {}", item.def, digest(item)) }
}

fn listed(stacks: &[Stack]) -> String {
    stacks.iter().map(|stack| format!("{} x{}", named(&stack.item), stack.count)).collect::<Vec<_>>().join(", ")
}

impl StateSummary {
    pub fn of(state: &State) -> Self {
        // No `..`, so that a new field of the state fails to compile until it is summarised or left out. What is left
        // out is still covered by the state's hash.
        let State { turn, random, run, level, seed: _, next_id: _, away: _ } = state;
        let Run {
            dice,
            prompts,
            outcome,
            memory: run_memory,
            profile: _,
            set_aside_prompts: _,
            destination: _,
            arrival: _,
            forgotten: _,
            quests: _,
            is_turn_passed: _,
            slain_by: _,
            ending: _,
            profile_before_cheats: _,
            options: _,
            looks: _,
            identified,
            variants,
            earned: _,
            dated: _,
        } = &**run;
        let Level {
            id,
            actors,
            things,
            terrains,
            fields,
            memory: level_memory,
            ground: _,
            order: _,
            seen: _,
            set_aside: _,
        } = level;
        let Things { props, items, areas: _ } = &**things;

        let mut summary = Self::default();
        summary.note(ROUND.into(), turn);
        summary.note(DICE.into(), digest(&(random, dice)));
        summary.note("level".into(), id);
        prompts.last().inspect(|prompt| summary.note("prompt".into(), &prompt.def));
        outcome.inspect(|&it| summary.note("outcome".into(), if it == Outcome::Won { "won" } else { "lost" }));
        identified.iter().for_each(|item| summary.note(format!("identified {item}"), true));
        for (level, all) in variants {
            summary
                .note(format!("variants of {level}"), all.iter().map(|it| it.as_str()).collect::<Vec<_>>().join(", "));
        }
        summary.note_memory("run", run_memory);
        summary.note_memory("level", level_memory);
        actors.values().for_each(|actor| summary.note_actor(actor));
        if !terrains.is_empty() {
            summary.note("terrain".into(), digest(terrains));
        }
        fields.all.iter().for_each(|field| summary.note(format!("field {}", field.def), digest(&field.amounts)));
        props.iter().for_each(|(pos, prop)| summary.note(format!("prop at {pos}"), &prop.def));
        items.iter().for_each(|(pos, pile)| summary.note(format!("items at {pos}"), listed(pile)));
        summary
    }

    fn note(&mut self, name: String, value: impl ToString) {
        self.0.insert(name, value.to_string());
    }

    fn note_actor(&mut self, actor: &Actor) {
        let Actor {
            id,
            def,
            at,
            spent,
            gains,
            effects,
            phase,
            memory,
            inventory,
            awake: _,
            given_name: _,
            suspicion: _,
            life: _,
            floors: _,
            set_aside_effects: _,
            set_aside_def: _,
            faction,
            follows,
            energy,
            last_used,
            learned: _,
            has_joined: _,
        } = actor;
        let who = if *id == ActorId::HERO { "hero".into() } else { format!("{} #{}", def.id().bare(), id.0) };
        self.note(format!("{who}: at"), at);
        spent.iter().for_each(|(pool, spent)| self.note(format!("{who}: {pool} lost"), spent));
        gains.iter().for_each(|(stat, gain)| self.note(format!("{who}: {stat} gained"), gain));
        effects.iter().for_each(|it| self.note(format!("{who}: rounds of {}", it.effect), it.rounds_left));
        for Stack { item, .. } in inventory.stacks() {
            let count: i64 = inventory.stacks().filter(|other| other.item == *item).map(|other| other.count).sum();
            self.note(format!("{who}: {}", named(item)), count);
        }
        let strong = effects.iter().filter(|it| it.strength != 1);
        strong.for_each(|it| self.note(format!("{who}: strength of {}", it.effect), it.strength));
        faction.iter().for_each(|faction| self.note(format!("{who}: faction"), faction));
        follows.iter().for_each(|follows| self.note(format!("{who}: follows"), follows));
        last_used.iter().for_each(|(name, round)| self.note(format!("{who}: last used {name}"), round));
        if *energy != 0 {
            self.note(format!("{who}: energy"), energy);
        }
        phase.iter().for_each(|phase| self.note(format!("{who}: phase"), phase));
        self.note_memory(&who, memory);
    }

    fn note_memory(&mut self, owner: &str, memory: &Memory) {
        for (key, data) in memory {
            let value = match data {
                Data::Flag(flag) => flag.to_string(),
                Data::Whole(whole) => whole.to_string(),
                other => digest(other),
            };
            self.note(format!("{owner} remembers {key}"), value);
        }
    }

    pub fn get(&self, name: &str) -> Option<&String> {
        self.0.get(name)
    }

    /// Returns the changes that turn `earlier` into this summary.
    pub fn changes_since(&self, earlier: &Self) -> Changes {
        let changed = self.0.iter().filter(|(name, value)| earlier.get(name) != Some(value));
        let removed = earlier.0.keys().filter(|name| self.get(name).is_none()).map(|name| (name.clone(), None));
        changed.map(|(name, value)| (name.clone(), Some(value.clone()))).chain(removed).collect()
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

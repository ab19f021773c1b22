//! The parts of a conversation that need no script: conditions, what an option does, and what follows it.

use super::prompts::Fields;
use crate::{ActorId, Data, GoalState, World, state::Store};
use delvers_content::{
    Diagnostic, Ref,
    defs::{Facts, OptionDef, PromptDef},
};
use delvers_grid::Pos;

/// The prompt's data holds its speaker under the first key, and the speaker's cell under the second.
const SPEAKER: &str = "speaker";
const SPEAKER_AT: &str = "speaker_at";
/// The key of the speaker's name, for a line that is shown after the speaker has been removed.
const SPEAKER_NAME: &str = "speaker_name";

impl World {
    /// The cell of the actor or prop whose `talk` opened the current prompt.
    pub fn speaker(&self) -> Option<Pos> {
        let data = &self.prompt()?.data;
        match (data.get(SPEAKER), data.get(SPEAKER_AT)) {
            (Some(&Data::Actor(id)), _) => self.actor(id).map(|actor| actor.at),
            (_, Some(&Data::Pos(at))) => Some(at),
            _ => None,
        }
    }

    /// The value of `{name}` in the texts of the current prompt.
    pub fn prompt_value(&self, name: &str) -> Option<&Data> {
        let data = &self.prompt()?.data;
        match data.get(name)? {
            &Data::Actor(id) if name == SPEAKER && self.actor(id).is_none() => data.get(SPEAKER_NAME),
            value => Some(value),
        }
    }

    /// Whether every one of the facts is `wanted`.
    fn are_all(&mut self, facts: &Facts, wanted: bool) -> bool {
        let memory = &self.state.run.memory;
        let carried = facts.carries.iter().map(|(item, count)| self.hero().count(item) >= count.get().into());
        let flags = (facts.flag.iter())
            .map(|flag| !matches!(memory.get(flag.0.as_str()), None | Some(Data::Flag(false) | Data::Whole(0))));
        let active = facts.active.iter().map(|goal| self.state_of(goal) == GoalState::Active);
        let done = facts.done.iter().map(|goal| self.state_of(goal) == GoalState::Done);
        let earned = facts.earned.iter().map(|deed| self.is_earned(deed));
        carried.chain(flags).chain(active).chain(done).chain(earned).all(|holds| holds == wanted)
            && (facts.rule.iter()).all(|rule| self.rule_holds(rule) == wanted)
    }

    fn meets(&mut self, when: &Facts, unless: &Facts) -> bool {
        self.are_all(when, true) && self.are_all(unless, false)
    }

    pub(super) fn allows(&mut self, option: &OptionDef) -> bool {
        self.can_pay_for(option) && self.meets(&option.when, &option.unless)
    }

    pub(super) fn can_pay_for(&self, option: &OptionDef) -> bool {
        option.take.iter().all(|(item, count)| self.hero().count(item) >= count.get().into())
    }

    /// The prompt that walking into a cell would open, with its data.
    pub(super) fn talk_at(&mut self, at: Pos) -> Option<(Ref<PromptDef>, Fields)> {
        let rules = self.rules.clone();
        let content = rules.content();
        let of_actor = self.actor_at(at).map(|actor| (&content[&actor.def].talk, Data::Actor(actor.id)));
        let of_prop =
            || self.level().prop_at(at).map(|prop| (&content[&prop.def].talk, Data::Text(prop.name(content))));
        let (talk, speaker) = of_actor.or_else(of_prop)?;
        let (prompt, _) = talk.iter().find(|(_, condition)| self.meets(&condition.when, &condition.unless))?;
        let name = self.actor_at(at).map(|actor| (SPEAKER_NAME, Data::Text(actor.name(content))));
        let data = [(SPEAKER, speaker), (SPEAKER_AT, Data::Pos(at))].into_iter().chain(name);
        Some((prompt.clone(), data.map(|(key, value)| (key.into(), value)).collect()))
    }

    /// Opens a prompt that no script asked for. A failure is therefore reported at the prompt's definition.
    pub(super) fn open_dialogue(&mut self, prompt: &Ref<PromptDef>, data: Fields) {
        if let Err(cause) = self.open_prompt(prompt.clone(), data, Vec::new()) {
            let fault = self.content().place_of(prompt, &["options"]).map(|place| Diagnostic::error(place, cause));
            self.dispatch.report_all(fault.map(|fault| fault.with_help("give it an option without conditions")));
        }
    }

    pub(super) fn apply_option(&mut self, option: &OptionDef) {
        for (item, count) in &option.take {
            self.take_by_id(ActorId::HERO, item, count.get().into());
        }
        for (item, count) in &option.give {
            self.give(ActorId::HERO, &item.clone().into(), count.get().into());
        }
        option.set.iter().for_each(|flag| self.set_memory(Store::Run, flag.0.as_str(), Some(Data::Flag(true))));
        option.clear.iter().for_each(|flag| self.set_memory(Store::Run, flag.0.as_str(), None));
        option.start.iter().for_each(|quest| self.start_quest(quest));
        option.advance.iter().for_each(|objective| self.advance_objective(objective, 1));
    }
}

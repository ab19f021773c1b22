//! Starting, advancing and ending quests.
//!
//! Progress counts before its quest starts, so that no order of doing things leaves a quest that cannot be done.

use crate::{
    ActorId, Event, GoalState, World,
    script::{Hook, facts},
    state::Quest,
};
use delvers_content::{
    Ref,
    defs::{Goal, Objective, ObjectiveDef, QuestDef},
};

impl World {
    /// The quests that have started, in the order of their definitions.
    pub fn quests(&self) -> impl Iterator<Item = (&Ref<QuestDef>, GoalState)> {
        let states = self.content().all::<QuestDef>().keys().filter_map(|id| Some((id, self.quest(id)?.state)));
        states.filter(|(_, state)| *state != GoalState::Unstarted)
    }

    pub fn progress(&self, objective: &Objective) -> i64 {
        let made = self.quest(&objective.quest).and_then(|quest| quest.progress.get(&objective.name));
        made.map_or(0, |&made| made.min(self.needed(objective)))
    }

    pub fn state_of(&self, goal: &Goal) -> GoalState {
        match goal {
            Goal::Quest(id) => self.quest(id).map(|quest| quest.state).unwrap_or_default(),
            Goal::Objective(objective) => self.state_of_objective(objective),
        }
    }

    fn state_of_objective(&self, objective: &Objective) -> GoalState {
        let Some(quest) = self.quest(&objective.quest) else { return GoalState::Unstarted };
        let earlier = self.objective(objective).after.clone().map(|name| Objective { name, ..objective.clone() });
        match quest.state {
            _ if quest.failed.contains(&objective.name) => GoalState::Failed,
            _ if self.is_met(objective) => GoalState::Done,
            GoalState::Unstarted | GoalState::Failed => quest.state,
            _ if earlier.is_some_and(|earlier| !self.is_met(&earlier)) => GoalState::Unstarted,
            // An optional objective can still be completed after its quest is done.
            GoalState::Active | GoalState::Done => GoalState::Active,
        }
    }

    fn quest(&self, id: &Ref<QuestDef>) -> Option<&Quest> {
        self.state.run.quests.get(id)
    }

    fn quest_mut(&mut self, id: &Ref<QuestDef>) -> &mut Quest {
        self.run_mut().quests.entry(id.clone()).or_default()
    }

    fn objective(&self, objective: &Objective) -> &ObjectiveDef {
        &self.content()[&objective.quest].objectives[&objective.name]
    }

    fn needed(&self, objective: &Objective) -> i64 {
        self.objective(objective).count.get().into()
    }

    fn is_met(&self, objective: &Objective) -> bool {
        self.progress(objective) == self.needed(objective)
    }

    fn required(&self, id: &Ref<QuestDef>) -> Vec<Objective> {
        let required = self.content()[id].objectives.iter().filter(|(_, def)| !def.optional);
        required.map(|(name, _)| Objective { quest: id.clone(), name: name.clone() }).collect()
    }

    fn move_quest_to(&mut self, id: &Ref<QuestDef>, state: GoalState) {
        self.quest_mut(id).state = state;
        self.events.push(Event::GoalChanged { goal: Goal::Quest(id.clone()), state });
    }

    /// The player is not told of the objectives of a quest that has yet to start.
    fn report_objective(&mut self, objective: &Objective, state: GoalState) {
        if self.quest(&objective.quest).is_some_and(|quest| quest.state != GoalState::Unstarted) {
            self.events.push(Event::GoalChanged { goal: Goal::Objective(objective.clone()), state });
        }
    }

    /// Makes an unstarted quest active. Returns whether the quest was unstarted.
    fn open_quest(&mut self, id: &Ref<QuestDef>) -> bool {
        let is_new = self.quest(id).is_none_or(|quest| quest.state == GoalState::Unstarted);
        if is_new {
            self.move_quest_to(id, GoalState::Active);
        }
        is_new
    }

    pub(crate) fn start_quest(&mut self, id: &Ref<QuestDef>) {
        if self.open_quest(id) {
            self.review_quest(id.clone());
        }
    }

    pub(crate) fn advance_objective(&mut self, objective: &Objective, count: i64) {
        if matches!(self.state_of_objective(objective), GoalState::Done | GoalState::Failed) {
            return;
        }
        let made = (self.progress(objective) + count).min(self.needed(objective));
        self.quest_mut(&objective.quest).progress.insert(objective.name.clone(), made);
        if self.is_met(objective) {
            self.report_objective(objective, GoalState::Done);
            self.fire(Hook::ObjectiveDone, ActorId::HERO, || facts([("objective", objective.to_string().into())]));
            self.review_quest(objective.quest.clone());
        }
    }

    pub(crate) fn fail_goal(&mut self, goal: &Goal) {
        match goal {
            _ if matches!(self.state_of(goal), GoalState::Done | GoalState::Failed) => {}
            Goal::Quest(id) => self.move_quest_to(id, GoalState::Failed),
            Goal::Objective(objective) => {
                self.quest_mut(&objective.quest).failed.insert(objective.name.clone());
                self.report_objective(objective, GoalState::Failed);
                self.review_quest(objective.quest.clone());
            }
        }
    }

    /// Ends an active quest if its objectives are done or one has failed, and continues with the quests that follow it.
    fn review_quest(&mut self, mut id: Ref<QuestDef>) {
        while self.quest(&id).is_some_and(|quest| quest.state == GoalState::Active) {
            let states: Vec<GoalState> = self.required(&id).iter().map(|it| self.state_of_objective(it)).collect();
            if states.contains(&GoalState::Failed) {
                return self.move_quest_to(&id, GoalState::Failed);
            }
            if states.iter().any(|&state| state != GoalState::Done) {
                return;
            }
            self.move_quest_to(&id, GoalState::Done);
            self.fire(Hook::QuestDone, ActorId::HERO, || facts([("quest", id.as_str().into())]));
            let Some(next) = self.content()[&id].then.clone() else { return };
            self.open_quest(&next);
            id = next;
        }
    }

    /// Rechecks every started quest, since an edit to a mod may have lowered a count or removed the last open
    /// objective.
    pub(crate) fn review_quests(&mut self) {
        let started: Vec<Ref<QuestDef>> = self.quests().map(|(id, _)| id.clone()).collect();
        started.into_iter().for_each(|id| self.review_quest(id));
    }

    /// Sets a goal's state for a run that begins in the middle of play. Emits no events and fires no hooks.
    pub(crate) fn preset_goal(&mut self, goal: &Goal, is_done: bool) {
        let met = match (goal, is_done) {
            (Goal::Quest(id), false) => return self.quest_mut(id).state = GoalState::Active,
            (Goal::Quest(id), true) => {
                self.quest_mut(id).state = GoalState::Done;
                self.required(id)
            }
            (Goal::Objective(objective), true) => vec![objective.clone()],
            (Goal::Objective(objective), false) => {
                self.quest_mut(&objective.quest).state = GoalState::Active;
                let earlier =
                    |it: &Objective| Some(Objective { name: self.objective(it).after.clone()?, ..it.clone() });
                std::iter::successors(earlier(objective), earlier).collect()
            }
        };
        for objective in met {
            let needed = self.needed(&objective);
            self.quest_mut(&objective.quest).progress.insert(objective.name, needed);
        }
    }
}

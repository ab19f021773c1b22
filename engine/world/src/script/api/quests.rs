//! Host functions for quests and their objectives.

use super::{Context, Registry, act, amount, calling_mod, look};
use crate::{World, script::lending::RhaiResult};
use delvers_content::defs::{Goal, Objective, QuestDef};

impl World {
    fn goal(&self, context: &Context<'_>, text: &str) -> Result<Goal, String> {
        self.content().find_goal(text, calling_mod(context))
    }

    fn objective_named(&self, context: &Context<'_>, text: &str) -> Result<Objective, String> {
        match self.goal(context, text)? {
            Goal::Objective(objective) => Ok(objective),
            Goal::Quest(_) => Err(format!("`{text}` is a quest; name one of its objectives, as `{text}.NAME`")),
        }
    }
}

fn advance(context: &Context<'_>, objective: &str, count: i64) -> RhaiResult<()> {
    if count < 0 {
        return Err("progress cannot be taken back; `forget_quest` starts a quest over".into());
    }
    act(|world| world.objective_named(context, objective).map(|it| world.advance_objective(&it, amount(count))))
}

pub(super) fn register(api: &mut Registry) {
    api.section = "Quests";
    api.add_action(
        "start_quest(quest: quest id)",
        "Starts a quest, unless it has been started before.",
        |context: Context, id: &str| act(|world| world.find(&context, id).map(|quest| world.start_quest(&quest))),
    );
    api.add_action(
        "advance(name: objective)",
        "Adds one to the progress of `quest.objective`. Progress counts even before the quest starts.",
        |context: Context, objective: &str| advance(&context, objective, 1),
    );
    api.add_action(
        "advance(name: objective, count: int)",
        "Adds `count` to an objective's progress. It cannot be negative.",
        |context: Context, objective: &str, count: i64| advance(&context, objective, count),
    );
    api.add_action(
        "fail(name: goal)",
        "Fails a quest or an objective, unless it is done.",
        |context: Context, goal: &str| act(|world| world.goal(&context, goal).map(|goal| world.fail_goal(&goal))),
    );
    api.add(
        "progress(name: objective) -> int",
        "An objective's progress so far.",
        |context: Context, objective: &str| {
            look(|world| Ok(world.progress(&world.objective_named(&context, objective)?)))
        },
    );
    api.add(
        "state_of(name: goal) -> string",
        "The state of a quest or objective: `\"unstarted\"`, `\"active\"`, `\"done\"` or `\"failed\"`.",
        |context: Context, goal: &str| look(|world| Ok(world.state_of(&world.goal(&context, goal)?).name())),
    );
    api.add_action(
        "forget_quest(quest: quest id)",
        "Resets a quest and its progress, as if it had never started.",
        |context: Context, id: &str| {
            act(|world| world.find::<QuestDef>(&context, id).map(|quest| _ = world.run_mut().quests.remove(&quest)))
        },
    );
}

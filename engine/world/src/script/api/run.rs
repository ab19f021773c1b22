//! Host functions that control the run: travelling, passing a turn, winning and losing.

use super::{Context, Registry, act, look};
use crate::{
    Outcome, World,
    script::{lending::RhaiResult, optional},
    state::Arrival,
};
use delvers_content::{Ref, defs::ScreenDef};

fn travel(context: &Context<'_>, level: &str, prop: Option<&str>) -> RhaiResult<()> {
    act(|world| {
        let (level, prop) = (world.find(context, level)?, prop.map(|prop| world.find(context, prop)).transpose()?);
        let run = world.run_mut();
        (run.destination, run.arrival) = (Some(level), prop.map(Arrival::Beside));
        Ok(())
    })
}

/// Ends the run, unless it has already ended. So a script cannot turn the hero's death into a win.
fn end(outcome: Outcome, ending: impl FnOnce(&World) -> Result<Option<Ref<ScreenDef>>, String>) -> RhaiResult<()> {
    act(|world| {
        let ending = ending(world)?;
        if world.outcome().is_none() {
            world.run_mut().ending = ending;
            world.end_run(outcome);
        }
        Ok(())
    })
}

pub(super) fn register(api: &mut Registry) {
    api.section = "The run";
    api.add("player_name() -> string", "The name of the open profile, or else the hero's.", || {
        look(|world| Ok(world.player_name()))
    });
    api.add(
        "run_date() -> string or ()",
        "The date of a dated run, as in `2031-01-31`, or `()` in any other run.",
        || look(|world| Ok(optional(world.dated().map(|dated| dated.date.to_string())))),
    );
    api.add(
        "is_retry() -> bool",
        "Whether the profile had begun this date's run before. A retry gets no score.",
        || look(|world| Ok(world.dated().is_some_and(|dated| dated.is_retry))),
    );
    api.add("level_id() -> level id", "The level that the hero is on.", || {
        look(|world| Ok(world.level().id().to_string()))
    });
    api.add("level_depth() -> int", "The `depth` of the level that the hero is on.", || {
        look(|world| Ok(i64::from(world.content().depth_of(world.level().id()))))
    });
    api.add("next_level() -> level id or ()", "The level after the current one in the descent, or `()`.", || {
        look(|world| Ok(optional(world.content().level_after(world.level().id()).map(ToString::to_string))))
    });
    api.add_action(
        "travel(level: level id)",
        "Sends the hero to a level once the current action has finished. The level left behind keeps its state.",
        |context: Context, level: &str| travel(&context, level, None),
    );
    api.add_action(
        "travel(level: level id, prop: prop id)",
        "Sends the hero to a level, arriving beside the first prop with that id.",
        |context: Context, level: &str, prop: &str| travel(&context, level, Some(prop)),
    );
    api.add_action(
        "forget_level(level: level id)",
        "Discards a level's state when the hero next travels, so that the level is built again.",
        |context: Context, level: &str| {
            act(|world| world.find(&context, level).map(|level| _ = world.run_mut().forgotten.insert(level)))
        },
    );
    api.add_action("pass_turn()", "Makes the current prompt answer or signal take a turn.", || {
        act(|world| {
            world.run_mut().is_turn_passed = true;
            Ok(())
        })
    });
    api.add_action("win()", "Ends the run in victory, unless the hero dies in the same action.", || {
        end(Outcome::Won, |_| Ok(None))
    });
    api.add_action(
        "win(ending: screen id)",
        "Ends the run in victory, and shows `ending` instead of the game's usual last screen.",
        |context: Context, screen: &str| end(Outcome::Won, |world| world.find(&context, screen).map(Some)),
    );
    api.add_action("lose()", "Ends the run in defeat. The hero's death does this automatically.", || {
        end(Outcome::Lost, |_| Ok(None))
    });
}

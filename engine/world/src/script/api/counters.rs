//! Host functions for the meters and timers that systems define.

use super::{Context, Registry, act, amount, calling_mod, track};
use crate::{
    World,
    rules::{Counter, CounterKind},
    script::optional,
};
use std::sync::Arc;

impl World {
    fn counter(&self, context: &Context<'_>, kind: CounterKind, name: &str) -> Result<Arc<Counter>, String> {
        self.rules.counters().find(kind, name, calling_mod(context)).cloned()
    }
}

pub(super) fn register(api: &mut Registry) {
    api.section = "Meters and timers";
    api.add(
        "meter(meter: string) -> int",
        "The percentage that is left of a system's meter, rounded up. It is -1 while the system is switched off.",
        |context: Context, name: &str| {
            track(|world| {
                let meter = world.counter(&context, CounterKind::Meter, name)?;
                Ok(if meter.is_enabled { world.track(move |world| world.percent_left(&meter)) } else { -1 })
            })
        },
    );
    api.add_action(
        "refill(meter: string, percent: int)",
        "Refills a meter by a percentage of its whole. A negative percentage drains it.",
        |context: Context, name: &str, percent: i64| {
            let percent = if percent < 0 { -amount(percent.saturating_neg()) } else { amount(percent) };
            act(|world| world.counter(&context, CounterKind::Meter, name).map(|meter| world.refill(&meter, percent)))
        },
    );
    api.add_action(
        "start_timer(timer: string)",
        "Starts a system's timer from this round, even if it is running already.",
        |context: Context, name: &str| {
            act(|world| world.counter(&context, CounterKind::Timer, name).map(|timer| world.start_timer(&timer)))
        },
    );
    api.add_action(
        "stop_timer(timer: string)",
        "Stops a timer, so that it never runs out.",
        |context: Context, name: &str| {
            act(|world| world.counter(&context, CounterKind::Timer, name).map(|timer| world.stop_timer(&timer)))
        },
    );
    api.add(
        "timer_state(timer: string) -> string",
        "`\"stopped\"`, `\"running\"`, or `\"done\"` once the timer has run out.",
        |context: Context, name: &str| {
            track(|world| {
                let timer = world.counter(&context, CounterKind::Timer, name)?;
                Ok(world.track(move |world| match world.rounds_left_on(&timer) {
                    None => "stopped",
                    Some(0) => "done",
                    Some(_) => "running",
                }))
            })
        },
    );
    api.add(
        "timer_rounds_left(timer: string) -> int or ()",
        "The rounds until a timer runs out, or `()` while it is stopped.",
        |context: Context, name: &str| {
            track(|world| {
                let timer = world.counter(&context, CounterKind::Timer, name)?;
                Ok(optional(world.track(move |world| world.rounds_left_on(&timer))))
            })
        },
    );
}

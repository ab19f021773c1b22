//! Speaking to the player, and steering the run.

use super::{Context, PropHandle, Registry, act, carry::ItemHandle, home, look};
use crate::{
    ActorId, Data, Event, Named, Outcome, Text, World,
    script::{optional, sandbox::RhaiResult, to_text, values::to_data},
};
use delvers_content::{Id, defs::Tone};
use rhai::{Array, Dynamic, Map};
use serde::{
    Deserialize,
    de::value::{Error, StrDeserializer},
};

fn named(world: &World, value: &Dynamic) -> Result<Named, String> {
    if let Some(id) = value.read_lock::<ActorId>() {
        return world.known(*id).map(|actor| Named::Actor(actor.def.clone()));
    }
    let item =
        value.read_lock::<ItemHandle>().map(|item| item.def(world).map(|_| Named::Item(item.0.clone()))).transpose()?;
    let prop = || value.read_lock::<PropHandle>().map(|prop| Named::Prop(prop.def.clone()));
    Ok(item.or_else(prop).unwrap_or_else(|| Named::Literal(value.to_string())))
}

fn report(event: impl FnOnce(&World) -> Result<Event, String>) -> RhaiResult<()> {
    act(|world| event(world).map(|event| world.events.push(event)))
}

fn say(words: &Dynamic, tone: &str) -> RhaiResult<()> {
    let parsed = Tone::deserialize(StrDeserializer::<Error>::new(tone));
    let tone = parsed.map_err(|error| format!("there is no tone `{tone}`; {error}"))?;
    report(|_| Ok(Event::Said { text: to_text(words)?, tone }))
}

fn ask(context: &Context<'_>, prompt: &str, data: Map, entries: &Array) -> RhaiResult<()> {
    let to_map = |value: &Dynamic| match to_data(value)? {
        Data::Map(map) => Ok(map),
        _ => Err("each entry of a prompt is a map; write `#{ item: item(id) }`".to_owned()),
    };
    act(|world| {
        world.open_prompt(
            world.find(context, prompt)?,
            to_map(&data.into())?,
            entries.iter().map(to_map).collect::<Result<_, _>>()?,
        )
    })
}

/// A dead hero has lost, whatever a script says afterwards.
fn end(outcome: Outcome) -> RhaiResult<()> {
    act(|world| {
        if world.outcome().is_none() {
            world.end_run(outcome);
        }
        Ok(())
    })
}

pub(super) fn register(api: &mut Registry) {
    api.section = "Messages and prompts";
    api.add(
        "text(template: string, values: map) -> Text",
        "Words with `{name}` filled in from `values`. An actor, item or prop stands for its name.",
        |template: &str, values: Map| {
            look(|world| {
                let args = values.iter().map(|(name, value)| Ok((name.to_string(), named(world, value)?)));
                Ok(Text { template: template.into(), args: args.collect::<Result<_, String>>()? })
            })
        },
    );
    api.add("say(words: string or Text)", "Adds a line to the log.", |words: Dynamic| say(&words, "normal"));
    api.add(
        "say(words: string or Text, tone: string)",
        "The same, in the tone `bright`, `muted`, `accent`, `good`, `bad` or `warning`.",
        |words: Dynamic, tone: &str| say(&words, tone),
    );
    api.add(
        "sound(name: string)",
        "Reports a `sounded` event. The window has no speaker yet.",
        |context: Context, name: &str| {
            report(|_| Ok(Event::Sounded { sound: Id::within(home(&context), name).as_str().into() }))
        },
    );
    api.add(
        "show_flight(sprite: sprite id, from: Place, to: Place)",
        "Shows something flying. It has no effect on play.",
        |context: Context, sprite: &str, from: Dynamic, to: Dynamic| {
            report(|world| {
                Ok(Event::Flew {
                    sprite: world.find(&context, sprite)?,
                    from: world.locate(&from)?,
                    to: world.locate(&to)?,
                })
            })
        },
    );
    api.add(
        "show_burst(sprite: sprite id, cells: [Place])",
        "Shows something for a moment on each cell.",
        |context: Context, sprite: &str, cells: Array| {
            report(|world| Ok(Event::Burst { sprite: world.find(&context, sprite)?, cells: world.locate_all(&cells)? }))
        },
    );
    api.add(
        "ask(prompt: prompt id)",
        "Opens a prompt. The script goes on; the answer comes to the prompt's `chosen`.",
        |context: Context, prompt: &str| ask(&context, prompt, Map::new(), &Array::new()),
    );
    api.add(
        "ask(prompt: prompt id, data: map)",
        "The same, with data for its texts and its script.",
        |context: Context, prompt: &str, data: Map| ask(&context, prompt, data, &Array::new()),
    );
    api.add("ask(prompt: prompt id, data: map, entries: [map])", "The same, with items to choose from, shown as the prompt's `listing` says. An entry has `item`, may have `enabled: false`, and comes back as `choice.entry`.", |context: Context, prompt: &str, data: Map, entries: Array| ask(&context, prompt, data, &entries));

    api.section = "The run";
    api.add("level_id() -> string", "The level that the hero is on.", || {
        look(|world| Ok(world.level().id().to_string()))
    });
    api.add("next_level() -> string or ()", "The level that follows it in the descent.", || {
        look(|world| Ok(optional(world.content().level_after(world.level().id()).map(ToString::to_string))))
    });
    api.add(
        "travel(level: level id)",
        "Sends the hero there once the present action has run its course. A level left behind keeps its state.",
        |context: Context, level: &str| {
            act(|world| world.find(&context, level).map(|level| world.state.run_mut().destination = Some(level)))
        },
    );
    api.add("win()", "Ends the run in victory, unless the hero dies in the same action.", || end(Outcome::Won));
    api.add("lose()", "Ends the run in defeat. The hero's death does so by itself.", || end(Outcome::Lost));
}

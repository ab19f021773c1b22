//! Speaking to the player, and steering the run.

use super::{Context, PropHandle, Registry, act, carry::ItemHandle, home, look};
use crate::{
    ActorId, Data, Event, Named, Outcome, Text, World,
    script::{optional, sandbox::RhaiResult, to_text, values::to_data},
};
use delvers_content::{
    Id, Name, Ref,
    defs::{ScreenDef, Tone},
};
use rhai::{Array, Dynamic, Map};
use serde::{
    Deserialize,
    de::value::{Error, StrDeserializer},
};

fn named(world: &World, value: &Dynamic) -> Result<Named, String> {
    let given = |pattern: &Option<String>, name: &Name| {
        Named::Given(pattern.as_deref().unwrap_or("{name}").into(), name.clone())
    };
    if let Some(id) = value.read_lock::<ActorId>() {
        return world.known(*id).map(|actor| match &actor.given_name {
            Some(name) => given(&world.content()[&actor.def].named, name),
            None => Named::Actor(actor.def.clone()),
        });
    }
    let item =
        value.read_lock::<ItemHandle>().map(|item| item.def(world).map(|_| Named::Item(item.0.clone()))).transpose()?;
    let prop = || {
        value.read_lock::<PropHandle>().map(|prop| match prop.find(world).and_then(|it| it.given_name.as_ref()) {
            Some(name) => given(&world.content()[&prop.def].named, name),
            None => Named::Prop(prop.def.clone()),
        })
    };
    Ok(item.or_else(prop).unwrap_or_else(|| Named::Literal(value.to_string())))
}

fn short_name(name: &str) -> Name {
    const LONGEST: usize = 64;
    name.chars().take(LONGEST).collect::<String>().into()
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
fn end(outcome: Outcome, ending: impl FnOnce(&World) -> Result<Option<Ref<ScreenDef>>, String>) -> RhaiResult<()> {
    act(|world| {
        let ending = ending(world)?;
        if world.outcome().is_none() {
            world.state.run_mut().ending = ending;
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
        "show_hint(words: string or Text)",
        "Shows advice in the `hint` widget, for a few turns.",
        |words: Dynamic| report(|_| Ok(Event::Hinted { text: to_text(&words)? })),
    );
    api.add(
        "give_name(actor: Actor, name: string)",
        "Calls this one by a name of its own, set into its definition's `named`.",
        |id: ActorId, name: &str| {
            act(|world| {
                world.known(id)?;
                world.actor_mut(id).given_name = Some(short_name(name));
                Ok(())
            })
        },
    );
    api.add("give_name(prop: Prop, name: string)", "The same for a prop.", |prop: PropHandle, name: &str| {
        act(|world| {
            prop.find(world).ok_or("this prop has been removed")?;
            let props = &mut world.state.level.things_mut().props;
            props.entry(prop.at).and_modify(|it| it.given_name = Some(short_name(name)));
            Ok(())
        })
    });
    api.add(
        "sound(name: string)",
        "Plays one of the `sounds`, and reports a `sounded` event. A name that no sound has is silent.",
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
    api.add("player_name() -> string", "The name of the open profile, or else the hero's.", || {
        look(|world| Ok(world.player_name()))
    });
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
    api.add("win()", "Ends the run in victory, unless the hero dies in the same action.", || {
        end(Outcome::Won, |_| Ok(None))
    });
    api.add(
        "win(ending: screen id)",
        "The same, with a last screen other than the game's usual one.",
        |context: Context, screen: &str| end(Outcome::Won, |world| world.find(&context, screen).map(Some)),
    );
    api.add("lose()", "Ends the run in defeat. The hero's death does so by itself.", || {
        end(Outcome::Lost, |_| Ok(None))
    });
}

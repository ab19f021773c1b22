//! Host functions for messages, names and prompts.

use super::{Context, Registry, act, look, track};
use crate::{
    ActorId, Data, Event, Named, Text, World, limits,
    script::{
        charge,
        handles::{ItemHandle, PropHandle},
        lending::RhaiResult,
        to_text, tone_named,
        values::to_data,
    },
};
use delvers_content::Name;
use rhai::{Array, Dynamic, Map};

fn named(world: &World, value: &Dynamic) -> Result<Named, String> {
    let given = |pattern: &Option<String>, name: &Name| {
        Named::Given(pattern.as_deref().unwrap_or("{name}").into(), name.clone())
    };
    if let Some(id) = value.read_lock::<ActorId>() {
        return world.require_actor(*id).map(|actor| match &actor.given_name {
            Some(name) => given(&world.content()[&actor.def].named, name),
            None => Named::Actor(actor.def.clone()),
        });
    }
    if let Some(text) = value.read_lock::<Text>() {
        // A text that is put into itself again and again would double in size each time.
        if text.depth() >= limits::VALUE_DEPTH || text.weight() > limits::VALUE_SIZE {
            return Err("this text is too large, or has too many others within it, to go into another".into());
        }
        charge(text.weight() / 8);
        return Ok(Named::Text(text.clone()));
    }
    let item = value
        .read_lock::<ItemHandle>()
        .map(|item| item.def(world).map(|_| Named::Item(world.label_of(item.current(world)))))
        .transpose()?;
    let prop = || {
        value.read_lock::<PropHandle>().map(|prop| match prop.find(world).and_then(|it| it.given_name.as_ref()) {
            Some(name) => given(&world.content()[&prop.def].named, name),
            None => Named::Prop(prop.def.clone()),
        })
    };
    Ok(item.or_else(prop).unwrap_or_else(|| Named::Literal(value.to_string())))
}

fn short_name(name: &str) -> Name {
    const MAX_CHARS: usize = 64;
    name.chars().take(MAX_CHARS).collect::<String>().into()
}

pub(super) fn push_event(event: impl FnOnce(&World) -> Result<Event, String>) -> RhaiResult<()> {
    act(|world| event(world).map(|event| world.events.push(event)))
}

fn say(words: &Dynamic, tone: &str) -> RhaiResult<()> {
    push_event(|_| Ok(Event::Said { text: to_text(words)?, tone: tone_named(tone)? }))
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

pub(super) fn register(api: &mut Registry) {
    api.section = "Messages and prompts";
    api.add(
        "text(template: string, values: map) -> Text",
        "Makes a text, filling each `{name}` from `values`. An actor, item or prop gives its name, and another `Text` gives its words.",
        |template: &str, values: Map| {
            let make = |world: &mut World| {
                let args = values.iter().map(|(name, value)| Ok((name.to_string(), named(world, value)?)));
                Ok(Text { template: template.into(), args: args.collect::<Result<_, String>>()? })
            };
            // Numbers and strings need nothing from the state, so a refusal that quotes a cost can be cached.
            if values.values().all(|value| value.is_int() || value.is_string()) { track(make) } else { look(make) }
        },
    );
    api.add_action("say(words: string or Text)", "Adds a line to the log.", |words: Dynamic| say(&words, "normal"));
    api.add_action(
        "say(words: string or Text, tone: string)",
        "Adds a line to the log in the tone `bright`, `muted`, `accent`, `good`, `bad` or `warning`.",
        |words: Dynamic, tone: &str| say(&words, tone),
    );
    api.add_action(
        "show_hint(words: string or Text)",
        "Shows advice in the `hint` widget, for a few turns.",
        |words: Dynamic| push_event(|_| Ok(Event::Hinted { text: to_text(&words)? })),
    );
    api.add_action(
        "give_name(actor: Actor, name: string)",
        "Gives the actor its own name, which is shown through its definition's `named` pattern.",
        |id: ActorId, name: &str| {
            act(|world| {
                world.require_actor(id)?;
                world.actor_mut(id).given_name = Some(short_name(name));
                Ok(())
            })
        },
    );
    api.add_action(
        "give_name(prop: Prop, name: string)",
        "Gives the prop its own name.",
        |prop: PropHandle, name: &str| {
            act(|world| {
                prop.find(world).ok_or("this prop has been removed")?;
                world.prop_mut(prop.at).into_iter().for_each(|it| it.given_name = Some(short_name(name)));
                Ok(())
            })
        },
    );
    api.add_action(
        "ask(prompt: prompt id)",
        "Opens a prompt. The script continues at once, and the answer later goes to the prompt's `chosen`.",
        |context: Context, prompt: &str| ask(&context, prompt, Map::new(), &Array::new()),
    );
    api.add_action(
        "ask(prompt: prompt id, data: map)",
        "Opens a prompt, with data for its texts and its script.",
        |context: Context, prompt: &str, data: Map| ask(&context, prompt, data, &Array::new()),
    );
    api.add_action("ask(prompt: prompt id, data: map, entries: [map])", "Opens a prompt with entries to choose from, shown as its `listing` says. An entry has `item` or `id`, and may have `enabled: false`. `chosen` gets the picked one as `choice.entry`.", |context: Context, prompt: &str, data: Map, entries: Array| ask(&context, prompt, data, &entries));
}

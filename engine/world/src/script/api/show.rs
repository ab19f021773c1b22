//! Host functions for sounds and animations. None of them affects play.

use super::{Context, Registry, calling_mod, messages::push_event};
use crate::{
    ActorId, Event,
    script::{to_text, tone_named},
};
use delvers_content::{Id, defs::Pose};
use rhai::{Array, Dynamic};

pub(super) fn register(api: &mut Registry) {
    api.section = "Sounds and animations";
    api.add_action(
        "sound(name: string)",
        "Plays one of the `sounds`, and reports a `sounded` event. An unknown name plays nothing.",
        |context: Context, name: &str| {
            push_event(|_| Ok(Event::Sounded { sound: Id::within(calling_mod(&context), name).as_str().into() }))
        },
    );
    api.add_action(
        "show_flight(sprite: sprite id, from: Place, to: Place)",
        "Shows a sprite flying between two places. It has no effect on play.",
        |context: Context, sprite: &str, from: Dynamic, to: Dynamic| {
            push_event(|world| {
                Ok(Event::Flew {
                    sprite: world.find(&context, sprite)?,
                    from: world.locate(&from)?,
                    to: world.locate(&to)?,
                })
            })
        },
    );
    api.add_action(
        "show_burst(sprite: sprite id, cells: [Place])",
        "Shows a sprite for a moment on each cell.",
        |context: Context, sprite: &str, cells: Array| {
            push_event(|world| {
                Ok(Event::Burst { sprite: world.find(&context, sprite)?, cells: world.cells_of_all(&cells)? })
            })
        },
    );
    api.add_action(
        "show_pose(actor: Actor, pose: string)",
        "Plays the actor's `\"attack\"`, `\"walk\"` or `\"death\"` pose once.",
        |id: ActorId, pose: &str| {
            push_event(|world| {
                let pose = match pose {
                    "attack" => Pose::Attack,
                    "walk" => Pose::Walk,
                    "death" => Pose::Death,
                    _ => return Err(format!("there is no pose `{pose}` to show; use attack, walk or death")),
                };
                Ok(Event::Posed { who: world.require_actor(id)?.into(), pose })
            })
        },
    );
    api.add_action(
        "show_animation(sprite: sprite id, actor: Actor)",
        "Shows the sprite's frames over the actor, once.",
        |context: Context, sprite: &str, id: ActorId| {
            push_event(|world| {
                Ok(Event::Animated { who: world.require_actor(id)?.into(), sprite: world.find(&context, sprite)? })
            })
        },
    );
    api.add_action(
        "show_words(words: string or Text, actor: Actor, tone: string)",
        "Shows text that floats up from the actor, as damage numbers do.",
        |words: Dynamic, id: ActorId, tone: &str| {
            push_event(|world| {
                Ok(Event::Captioned {
                    who: world.require_actor(id)?.into(),
                    text: to_text(&words)?,
                    tone: tone_named(tone)?,
                })
            })
        },
    );
    api.add_action(
        "show_pause(milliseconds: int)",
        "Delays this command's later animations and sounds, by up to 5 seconds in all.",
        |time: i64| push_event(|_| Ok(Event::Paused { milliseconds: time.clamp(0, u32::MAX.into()) as u32 })),
    );
}

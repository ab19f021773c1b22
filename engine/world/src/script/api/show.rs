//! Sounds and animations. None has any effect on play.

use super::{Context, Registry, home, messages::report};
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
        "Plays one of the `sounds`, and reports a `sounded` event. A name that no sound has is silent.",
        |context: Context, name: &str| {
            report(|_| Ok(Event::Sounded { sound: Id::within(home(&context), name).as_str().into() }))
        },
    );
    api.add_action(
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
    api.add_action(
        "show_burst(sprite: sprite id, cells: [Place])",
        "Shows something for a moment on each cell.",
        |context: Context, sprite: &str, cells: Array| {
            report(|world| Ok(Event::Burst { sprite: world.find(&context, sprite)?, cells: world.locate_all(&cells)? }))
        },
    );
    api.add_action(
        "show_pose(actor: Actor, pose: string)",
        "Shows `\"attack\"`, `\"walk\"` or `\"death\"`, once.",
        |id: ActorId, pose: &str| {
            report(|world| {
                let pose = match pose {
                    "attack" => Pose::Attack,
                    "walk" => Pose::Walk,
                    "death" => Pose::Death,
                    _ => return Err(format!("there is no pose `{pose}` to show; use attack, walk or death")),
                };
                Ok(Event::Posed { who: world.known(id)?.into(), pose })
            })
        },
    );
    api.add_action(
        "show_animation(sprite: sprite id, actor: Actor)",
        "Shows the sprite's frames over the actor, once.",
        |context: Context, sprite: &str, id: ActorId| {
            report(|world| Ok(Event::Animated { who: world.known(id)?.into(), sprite: world.find(&context, sprite)? }))
        },
    );
    api.add_action(
        "show_words(words: string or Text, actor: Actor, tone: string)",
        "Shows a word that floats up, as damage does.",
        |words: Dynamic, id: ActorId, tone: &str| {
            report(|world| {
                Ok(Event::Captioned { who: world.known(id)?.into(), text: to_text(&words)?, tone: tone_named(tone)? })
            })
        },
    );
    api.add_action(
        "show_pause(milliseconds: int)",
        "Whatever this command shows afterwards waits that long, up to 5 seconds in all.",
        |time: i64| report(|_| Ok(Event::Paused { milliseconds: time.clamp(0, u32::MAX.into()) as u32 })),
    );
}

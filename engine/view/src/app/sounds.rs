//! Chooses the music and the sounds. The front end plays them.

use super::App;
use crate::{motion, ui::Layer, words::narrate};
use delvers_content::{
    Ref,
    defs::{GameSounds, MusicDef, SoundDef},
};
use delvers_world::{Event, Outcome, Who, World};
use std::time::Duration;

type Sound = Ref<SoundDef>;

impl App {
    /// Returns the music of the topmost screen that has any, or else of an awake actor, the level, or its theme.
    pub fn music(&self) -> Option<&Ref<MusicDef>> {
        let (content, world) = (self.content()?, self.world.as_ref());
        let of_screen = |layer: &Layer| layer.screen(content, world)?.music.as_ref();
        self.ui.layers(world).iter().rev().find_map(of_screen).or_else(|| {
            let (level, def) = (world?.level(), &content[world?.level().id()]);
            let of_actor =
                level.actors().filter(|actor| actor.awake).find_map(|actor| content[&actor.def].music.as_ref());
            of_actor.or(def.music.as_ref()).or_else(|| content[def.theme.as_ref()?].music.as_ref())
        })
    }

    pub(super) fn release_sounds(&mut self, time: Duration) {
        self.delayed_sounds.iter_mut().for_each(|(wait, _)| *wait = wait.saturating_sub(time));
        self.report
            .sounds
            .extend(self.delayed_sounds.extract_if(.., |(wait, _)| wait.is_zero()).map(|(_, sound)| sound));
    }

    pub(super) fn sound(&mut self, pick: fn(&GameSounds) -> &Option<Sound>) {
        let sound = self.content().and_then(|content| pick(&content.game().sounds).clone());
        self.report.sounds.extend(sound);
    }
}

/// Returns the sounds of the events that the hero could notice, with their delays. Simultaneous duplicates play once.
pub(super) fn of_events(events: &[Event], world: &World) -> Vec<(Duration, Sound)> {
    let mut sounds = Vec::new();
    for sound in motion::with_delays(events).filter_map(|(wait, event)| Some((wait, of_event(event, world)?.clone()))) {
        if !sounds.contains(&sound) {
            sounds.push(sound);
        }
    }
    sounds
}

fn of_event<'a>(event: &Event, world: &'a World) -> Option<&'a Sound> {
    let (content, usual) = (world.content(), &world.content().game().sounds);
    let is_known = |who: &Who| who.is_hero() || narrate::is_in_sight(who, world);
    let (own, usual) = match event {
        Event::Moved { who, .. } if who.is_hero() => {
            (world.terrain_def(who.at).map_or(&None, |it| &it.sound), &usual.step)
        }
        Event::Opened { terrain, at, .. } if world.is_visible(*at) => (&content[terrain].sound, &None),
        Event::Fell { who, terrain } if world.is_visible(who.at) => (&content[terrain].sound, &None),
        Event::Released { field, at } if world.is_visible(*at) => (&content[field].sound, &None),
        Event::Reacted { reaction, cells } if cells.iter().any(|&cell| world.is_visible(cell)) => {
            (&content[reaction].sound, &None)
        }
        Event::Attacked { who, target } if is_known(who) || target.is_hero() => {
            let worn =
                world.actor(who.actor).into_iter().flat_map(|actor| actor.equipment()).map(|(_, stack)| &stack.item);
            let mut wielded = worn.filter(|item| !world.rules().is_usable(item)).map(|item| &content[item].sound);
            (wielded.find(|sound| sound.is_some()).unwrap_or(&None), &content[&who.def].sounds.attack)
        }
        Event::Damaged { who, amount, source, .. } if who.is_hero() || source.as_ref().is_some_and(Who::is_hero) => {
            let hurt = if who.is_hero() { &usual.hit_taken } else { &usual.hit_dealt };
            (&None, if *amount == 0 { &usual.hit_blocked } else { hurt })
        }
        Event::Earned { .. } => (&None, &usual.deed),
        Event::Died { who } if who.is_hero() => (&content[&who.def].sounds.death, &usual.hero_death),
        // An actor with its own death sound is heard even out of sight.
        Event::Died { who } => (&content[&who.def].sounds.death, if is_known(who) { &usual.death } else { &None }),
        Event::Woke { who } | Event::Noticed { who } if narrate::is_peaceful(who, world) => return None,
        Event::Woke { who } if content[&who.def].senses.is_some() => return None,
        Event::Woke { who } | Event::Noticed { who } => (&content[&who.def].sounds.wake, &usual.wake),
        Event::PhaseBegan { who, phase } => {
            (&None, content[&who.def].phases.get(phase)?.message.as_ref().map(|_| &usual.phase)?)
        }
        Event::EffectBegan { who, effect } if is_known(who) => (&content[effect].sound, &None),
        Event::Covered { effect, cells } if cells.iter().any(|&cell| world.is_visible(cell)) => {
            (&content[effect].sound, if content[effect].warning { &usual.warning } else { &None })
        }
        Event::PickedUp { who, item, .. } if who.is_hero() => {
            (if item.is_identified { &content[&item.def].pick_up_sound } else { &None }, &usual.pick_up)
        }
        Event::Used { who, item } if is_known(who) && item.is_identified => (&content[&item.def].sound, &None),
        Event::Invoked { who, ability } if is_known(who) => (&content[ability].sound, &None),
        Event::Dropped { who, .. } if who.is_hero() => (&None, &usual.drop),
        Event::Equipped { who, .. } | Event::Unequipped { who, .. } if who.is_hero() => (&None, &usual.equip),
        Event::NoRoom { who, .. } if who.is_hero() => (&None, &usual.refusal),
        Event::Raised { who, .. } if who.is_hero() => (&None, &usual.raise),
        Event::Hinted { .. } => (&None, &usual.hint),
        Event::Arrived { .. } => (&None, &usual.arrive),
        Event::Ended { outcome: Outcome::Won } => (&None, &usual.victory),
        Event::Sounded { sound } => return content.all::<SoundDef>().get_key_value(&**sound).map(|(id, _)| id),
        _ => return None,
    };
    own.as_ref().or(usual.as_ref())
}

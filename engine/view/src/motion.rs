//! Short animations that trail the rules. They never hold up the next command, and cost nothing once over.

use delvers_content::{
    Ref,
    defs::{ActorDef, SpriteDef, Tone},
};
use delvers_grid::Pos;
use delvers_world::{ActorId, Event, World};
use std::{collections::HashSet, time::Duration};

pub(crate) const STEP: Duration = Duration::from_millis(100);
const LUNGE: Duration = Duration::from_millis(140);
const FLASH: Duration = Duration::from_millis(70);
const FLIGHT: Duration = Duration::from_millis(160);
const BURST: Duration = Duration::from_millis(260);
const NUMBER: Duration = Duration::from_millis(700);
/// More than this on one screen would be noise.
const MOST_CUES: usize = 200;

pub(crate) enum Cue {
    Slide {
        actor: ActorId,
        from: Pos,
    },
    Lunge {
        actor: ActorId,
        toward: Pos,
    },
    Flash {
        actor: ActorId,
    },
    Fade {
        def: Ref<ActorDef>,
        at: Pos,
    },
    /// `row` keeps several numbers over one cell apart.
    Number {
        at: Pos,
        text: String,
        tone: Tone,
        row: i32,
    },
    Flight {
        sprite: Ref<SpriteDef>,
        from: Pos,
        to: Pos,
    },
    Burst {
        sprite: Ref<SpriteDef>,
        cells: Vec<Pos>,
    },
}

struct Playing {
    cue: Cue,
    elapsed: Duration,
    length: Duration,
}

#[derive(Default)]
pub(crate) struct Motion {
    playing: Vec<Playing>,
    facing_left: HashSet<ActorId>,
}

impl Motion {
    /// Starts the animations for one command. Whoever was still sliding snaps into place.
    pub fn follow(&mut self, events: &[Event], world: &World) {
        self.playing.retain(|it| matches!(it.cue, Cue::Number { .. }));
        self.facing_left.retain(|&id| world.actor(id).is_some());
        let mut numbers: Vec<Pos> = Vec::new();
        let mut number = |at: Pos, text: String, tone: Tone| {
            numbers.push(at);
            Cue::Number { at, text, tone, row: numbers.iter().filter(|&&other| other == at).count() as i32 - 1 }
        };
        for event in events {
            match event {
                Event::Arrived { .. } => self.playing.clear(),
                Event::Moved { who, from } if world.is_visible(who.at) => {
                    self.face(who.actor, *from, who.at);
                    self.start(Cue::Slide { actor: who.actor, from: *from }, STEP);
                }
                Event::Attacked { who, target } => {
                    self.face(who.actor, who.at, target.at);
                    self.start(Cue::Lunge { actor: who.actor, toward: target.at }, LUNGE);
                }
                Event::Damaged { who, amount, .. } if world.is_revealed(who.at) => {
                    self.start(Cue::Flash { actor: who.actor }, FLASH);
                    self.start(
                        number(who.at, format!("{}", -amount), if who.is_hero() { Tone::Bad } else { Tone::Bright }),
                        NUMBER,
                    );
                }
                Event::Restored { who, amount, .. } if world.is_revealed(who.at) => {
                    self.start(number(who.at, format!("+{amount}"), Tone::Good), NUMBER)
                }
                Event::Died { who } if world.is_revealed(who.at) => {
                    self.start(Cue::Fade { def: who.def.clone(), at: who.at }, BURST)
                }
                Event::Flew { sprite, from, to } if world.is_visible(*from) || world.is_visible(*to) => {
                    self.start(Cue::Flight { sprite: sprite.clone(), from: *from, to: *to }, FLIGHT);
                }
                Event::Burst { sprite, cells } => {
                    let cells = cells.iter().copied().filter(|&pos| world.is_visible(pos)).collect();
                    self.start(Cue::Burst { sprite: sprite.clone(), cells }, BURST);
                }
                _ => {}
            }
        }
    }

    fn start(&mut self, cue: Cue, length: Duration) {
        if self.playing.len() < MOST_CUES {
            self.playing.push(Playing { cue, elapsed: Duration::ZERO, length });
        }
    }

    fn face(&mut self, actor: ActorId, from: Pos, to: Pos) {
        match to.x.cmp(&from.x) {
            std::cmp::Ordering::Less => _ = self.facing_left.insert(actor),
            std::cmp::Ordering::Greater => _ = self.facing_left.remove(&actor),
            std::cmp::Ordering::Equal => {}
        }
    }

    pub fn faces_left(&self, actor: ActorId) -> bool {
        self.facing_left.contains(&actor)
    }

    pub fn advance(&mut self, time: Duration) {
        self.playing.iter_mut().for_each(|it| it.elapsed += time);
        self.playing.retain(|it| it.elapsed < it.length);
    }

    pub fn stop(&mut self) {
        self.playing.clear();
    }

    pub fn is_playing(&self) -> bool {
        !self.playing.is_empty()
    }

    /// Each cue, and how far through it is, from 0 to 1.
    pub fn cues(&self) -> impl Iterator<Item = (&Cue, f32)> {
        self.playing.iter().map(|it| (&it.cue, it.elapsed.div_duration_f32(it.length)))
    }
}

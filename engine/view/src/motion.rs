//! Short animations that trail the rules. They never hold up the next command, and cost nothing once over.

use crate::words::Phrase;
use delvers_content::{
    Ref,
    defs::{ActorDef, Pose, SpriteDef, Tone},
};
use delvers_grid::Pos;
use delvers_world::{ActorId, Event, Who, World};
use std::{collections::HashSet, time::Duration};

pub(crate) const STEP: Duration = Duration::from_millis(100);
/// What is at rest moves no more often than this, since software rendering makes each frame dear.
const BEAT: Duration = Duration::from_millis(125);
/// More than this on one screen would be noise.
const MOST_CUES: usize = 200;

/// All that the pauses of one command may add up to, and the longest that one animation plays.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// Each event, and how long the pauses before it are.
pub(crate) fn timed(events: &[Event]) -> impl Iterator<Item = (Duration, &Event)> {
    events.iter().scan(Duration::ZERO, |wait, event| {
        if let Event::Paused { milliseconds } = event {
            *wait = (*wait + Duration::from_millis((*milliseconds).into())).min(LONGEST_WAIT);
        }
        Some((*wait, event))
    })
}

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
    Sparks {
        at: Pos,
    },
    Death {
        actor: ActorId,
        def: Ref<ActorDef>,
        at: Pos,
        faces_left: bool,
    },
    Posed {
        actor: ActorId,
        pose: Pose,
    },
    Overlay {
        actor: ActorId,
        at: Pos,
        sprite: Ref<SpriteDef>,
        length: Duration,
    },
    /// A number or a word that floats up. `row` keeps several over one cell apart.
    Caption {
        actor: ActorId,
        at: Pos,
        phrase: Phrase,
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
    /// The view jolts as the hero is hurt.
    Jolt,
    /// A new level comes out of the dark.
    Dawn,
    /// The run has just ended.
    Ending,
}

impl Cue {
    fn length(&self) -> Duration {
        Duration::from_millis(match self {
            Self::Slide { .. } => return STEP,
            Self::Overlay { length, .. } => return *length,
            Self::Flash { .. } => 50,
            Self::Posed { pose: Pose::Attack, .. } => 300,
            Self::Jolt => 120,
            Self::Lunge { .. } | Self::Flight { .. } => 160,
            Self::Burst { .. } | Self::Sparks { .. } => 260,
            Self::Dawn => 350,
            Self::Death { .. } | Self::Posed { .. } => 420,
            Self::Caption { .. } => 700,
            Self::Ending => 1_100,
        })
    }

    /// Those that tell the player something are kept when motion is reduced, and then hold still.
    fn is_telling(&self) -> bool {
        matches!(self, Self::Caption { .. } | Self::Overlay { .. } | Self::Burst { .. } | Self::Flight { .. })
    }

    /// Those that follow an actor would be wrong once it has acted again.
    fn outlasts_a_command(&self) -> bool {
        !matches!(self, Self::Slide { .. } | Self::Lunge { .. } | Self::Posed { .. } | Self::Flash { .. })
    }

    fn actor(&self) -> Option<ActorId> {
        match self {
            Self::Slide { actor, .. }
            | Self::Lunge { actor, .. }
            | Self::Flash { actor }
            | Self::Death { actor, .. }
            | Self::Posed { actor, .. }
            | Self::Overlay { actor, .. }
            | Self::Caption { actor, .. } => Some(*actor),
            _ => None,
        }
    }
}

struct Playing {
    cue: Cue,
    /// How long after its command it starts.
    wait: Duration,
    /// The time since its command.
    age: Duration,
}

#[derive(Default)]
pub(crate) struct Motion {
    playing: Vec<Playing>,
    /// The wait of the cues that are being started.
    wait: Duration,
    /// Whose death a script has shown since the last command.
    fallen: Vec<ActorId>,
    facing_left: HashSet<ActorId>,
    /// For how long things at rest have been moving.
    clock: Duration,
    pub is_reduced: bool,
}

impl Motion {
    /// Starts the animations for one command. Whoever was still sliding snaps into place.
    pub fn follow(&mut self, events: &[Event], world: &World) {
        self.playing.retain(|it| it.cue.outlasts_a_command() && it.age >= it.wait);
        self.fallen.clear();
        let mut captions: Vec<(Duration, Pos)> = Vec::new();
        for (wait, event) in timed(events) {
            self.wait = wait;
            let mut caption = |who: &Who, phrase: Phrase, tone: Tone| {
                let row = captions.iter().filter(|&&other| other == (wait, who.at)).count() as i32;
                captions.push((wait, who.at));
                Cue::Caption { actor: who.actor, at: who.at, phrase, tone, row }
            };
            match event {
                Event::Arrived { .. } => {
                    self.stop();
                    self.start(Cue::Dawn);
                }
                Event::Moved { who, from } if world.is_visible(who.at) => {
                    self.face(who.actor, *from, who.at);
                    self.start(Cue::Slide { actor: who.actor, from: *from });
                }
                Event::Attacked { who, target } => self.lunge(who.actor, who.at, target.at),
                Event::Damaged { who, amount, .. } if world.is_revealed(who.at) => {
                    let tone = if who.is_hero() { Tone::Bad } else { Tone::Bright };
                    self.start(caption(who, Phrase::verbatim(-amount), tone));
                    if *amount > 0 {
                        self.wound(who);
                    }
                }
                Event::Restored { who, amount, .. } if world.is_revealed(who.at) => {
                    self.start(caption(who, Phrase::verbatim(format!("+{amount}")), Tone::Good))
                }
                Event::Captioned { who, text, tone } if world.is_revealed(who.at) => {
                    self.start(caption(who, Phrase::of_text(text, world.content()), *tone))
                }
                Event::Posed { who, pose } => {
                    self.fallen.extend((*pose == Pose::Death).then_some(who.actor));
                    self.start(Cue::Posed { actor: who.actor, pose: *pose });
                }
                Event::Animated { who, sprite } if world.is_revealed(who.at) => {
                    let lengths =
                        world.content().animation(sprite).map(|it| it.frame_time * it.frames(Pose::Idle).len() as u32);
                    let length = lengths.unwrap_or(STEP).clamp(STEP, LONGEST_WAIT);
                    self.start(Cue::Overlay { actor: who.actor, at: who.at, sprite: sprite.clone(), length });
                }
                Event::Died { who } if world.is_revealed(who.at) => {
                    let (actor, faces_left) = (who.actor, self.faces_left(who.actor));
                    self.start(Cue::Death { actor, def: who.def.clone(), at: who.at, faces_left });
                }
                Event::Flew { sprite, from, to } if world.is_visible(*from) || world.is_visible(*to) => {
                    world.actor_at(*from).inspect(|thrower| self.lunge(thrower.id, *from, *to));
                    self.start(Cue::Flight { sprite: sprite.clone(), from: *from, to: *to });
                }
                Event::Burst { sprite, cells } => {
                    let cells = cells.iter().copied().filter(|&pos| world.is_visible(pos)).collect();
                    self.start(Cue::Burst { sprite: sprite.clone(), cells });
                }
                Event::Ended { .. } => self.start(Cue::Ending),
                _ => {}
            }
        }
        self.facing_left.retain(|&id| world.actor(id).is_some());
    }

    fn wound(&mut self, who: &Who) {
        self.start(Cue::Flash { actor: who.actor });
        self.start(Cue::Sparks { at: who.at });
        if who.is_hero() {
            self.start(Cue::Jolt);
        }
    }

    fn lunge(&mut self, actor: ActorId, from: Pos, toward: Pos) {
        self.face(actor, from, toward);
        self.start(Cue::Lunge { actor, toward });
    }

    fn start(&mut self, cue: Cue) {
        if self.playing.len() < MOST_CUES && (cue.is_telling() || !self.is_reduced) {
            self.playing.push(Playing { cue, wait: self.wait, age: Duration::ZERO });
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
        self.playing.iter_mut().for_each(|it| it.age += time);
        self.playing.retain(|it| it.age < it.wait + it.cue.length());
    }

    /// Lets what is at rest move. Returns whether a beat has passed.
    pub fn idle(&mut self, time: Duration) -> bool {
        let before = self.beat();
        self.clock += time;
        self.beat() != before
    }

    /// It stays 0 until someone looks, and while motion is reduced.
    pub fn beat(&self) -> usize {
        if self.is_reduced { 0 } else { (self.clock.as_millis() / BEAT.as_millis()) as usize }
    }

    /// Which of a loop of frames shows now. `offset` keeps neighbours from moving as one.
    pub fn idle_frame(&self, frames: usize, frame_time: Duration, offset: usize) -> usize {
        let beats = Some(self.beat()).filter(|&beat| beat > 0).map_or(0, |beat| beat + offset);
        (beats as u128 * BEAT.as_millis() / frame_time.max(BEAT).as_millis()) as usize % frames.max(1)
    }

    pub fn until_next_beat(&self) -> Duration {
        BEAT - Duration::from_millis((self.clock.as_millis() % BEAT.as_millis()) as u64)
    }

    pub fn stop(&mut self) {
        self.playing.clear();
    }

    pub fn forget(&mut self) {
        self.stop();
        self.facing_left.clear();
        self.fallen.clear();
    }

    pub fn is_playing(&self) -> bool {
        !self.playing.is_empty()
    }

    pub fn is_ending(&self) -> bool {
        self.playing.iter().any(|it| matches!(it.cue, Cue::Ending))
    }

    /// Each cue, and how far through it is, from 0 to 1.
    pub fn cues(&self) -> impl Iterator<Item = (&Cue, f32)> {
        self.playing.iter().filter_map(|Playing { cue, wait, age }| {
            let played = age.checked_sub(*wait)?;
            Some((cue, if self.is_reduced { 0.5 } else { played.div_duration_f32(cue.length()) }))
        })
    }

    pub fn cues_of(&self, actor: ActorId) -> impl Iterator<Item = (&Cue, f32)> {
        self.cues().filter(move |(cue, _)| cue.actor() == Some(actor))
    }

    /// Whether a script has shown its death, and that has played out.
    pub fn lies_fallen(&self, actor: ActorId) -> bool {
        let is_falling = |it: &Playing| matches!(it.cue, Cue::Posed { actor: id, pose: Pose::Death } if id == actor);
        self.fallen.contains(&actor) && !self.playing.iter().any(is_falling)
    }
}

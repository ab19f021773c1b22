//! Short animations that trail the rules. They never hold up the next command, and cost nothing once over.

use delvers_content::{
    Ref,
    defs::{ActorDef, SpriteDef, Tone},
};
use delvers_grid::Pos;
use delvers_world::{ActorId, Event, Who, World};
use std::{collections::HashSet, time::Duration};

pub(crate) const STEP: Duration = Duration::from_millis(100);
/// What is at rest moves no more often than this, since software rendering makes each frame dear.
const BEAT: Duration = Duration::from_millis(125);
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
    Sparks {
        at: Pos,
    },
    Death {
        actor: ActorId,
        def: Ref<ActorDef>,
        at: Pos,
        faces_left: bool,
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
            Self::Flash { .. } => 50,
            Self::Jolt => 120,
            Self::Lunge { .. } | Self::Flight { .. } => 160,
            Self::Burst { .. } | Self::Sparks { .. } => 260,
            Self::Dawn => 350,
            Self::Death { .. } => 420,
            Self::Number { .. } => 700,
            Self::Ending => 1_100,
        })
    }

    /// Those that tell the player something are kept when motion is reduced, and then hold still.
    fn is_telling(&self) -> bool {
        matches!(self, Self::Number { .. } | Self::Burst { .. } | Self::Flight { .. })
    }

    /// Those that follow an actor would be wrong once it has acted again.
    fn outlasts_a_command(&self) -> bool {
        !matches!(self, Self::Slide { .. } | Self::Lunge { .. } | Self::Flash { .. })
    }
}

#[derive(Default)]
pub(crate) struct Motion {
    /// Each cue, and how long it has played.
    playing: Vec<(Cue, Duration)>,
    facing_left: HashSet<ActorId>,
    /// For how long things at rest have been moving.
    clock: Duration,
    pub is_reduced: bool,
}

impl Motion {
    /// Starts the animations for one command. Whoever was still sliding snaps into place.
    pub fn follow(&mut self, events: &[Event], world: &World) {
        self.playing.retain(|(cue, _)| cue.outlasts_a_command());
        let mut numbers: Vec<Pos> = Vec::new();
        let mut number = |at: Pos, text: String, tone: Tone| {
            numbers.push(at);
            Cue::Number { at, text, tone, row: numbers.iter().filter(|&&other| other == at).count() as i32 - 1 }
        };
        for event in events {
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
                    self.start(number(
                        who.at,
                        format!("{}", -amount),
                        if who.is_hero() { Tone::Bad } else { Tone::Bright },
                    ));
                    if *amount > 0 {
                        self.wound(who);
                    }
                }
                Event::Restored { who, amount, .. } if world.is_revealed(who.at) => {
                    self.start(number(who.at, format!("+{amount}"), Tone::Good))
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
            self.playing.push((cue, Duration::ZERO));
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
        self.playing.iter_mut().for_each(|(_, played)| *played += time);
        self.playing.retain(|(cue, played)| *played < cue.length());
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
    }

    pub fn is_playing(&self) -> bool {
        !self.playing.is_empty()
    }

    pub fn is_ending(&self) -> bool {
        self.playing.iter().any(|(cue, _)| matches!(cue, Cue::Ending))
    }

    /// Each cue, and how far through it is, from 0 to 1.
    pub fn cues(&self) -> impl Iterator<Item = (&Cue, f32)> {
        self.playing
            .iter()
            .map(|(cue, played)| (cue, if self.is_reduced { 0.5 } else { played.div_duration_f32(cue.length()) }))
    }
}

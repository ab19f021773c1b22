//! Short animations that play after the rules have run. They never delay the next command, and cost nothing once over.

use crate::words::{Phrase, Wording, narrate};
use delvers_content::defs::{Pose, Tone};
use delvers_grid::Pos;
use delvers_paint::scene::{Beat, Cue, CueFrame, Look};
use delvers_world::{ActorId, Event, Who, World};
use std::{collections::HashSet, time::Duration};

pub(crate) const STEP: Duration = Duration::from_millis(100);
/// The most cues that play at once. More would only be noise.
const MOST_CUES: usize = 200;

/// The limit on the total of one command's pauses, and on the length of one animation.
const LONGEST_WAIT: Duration = Duration::from_secs(5);

/// Pairs each event with its delay, which is the sum of the pauses before it.
pub(crate) fn with_delays(events: &[Event]) -> impl Iterator<Item = (Duration, &Event)> {
    events.iter().scan(Duration::ZERO, |wait, event| {
        if let Event::Paused { milliseconds } = event {
            *wait = (*wait + Duration::from_millis((*milliseconds).into())).min(LONGEST_WAIT);
        }
        Some((*wait, event))
    })
}

fn length_of(cue: &Cue) -> Duration {
    Duration::from_millis(match cue {
        Cue::Slide { .. } => return STEP,
        Cue::Overlay { length, .. } => return *length,
        Cue::Flash => 50,
        Cue::Posed(Pose::Attack) => 300,
        Cue::Jolt => 120,
        Cue::Lunge { .. } | Cue::Flight { .. } => 160,
        Cue::Burst { .. } | Cue::Sparks { .. } => 260,
        Cue::FadeIn => 350,
        Cue::Death { .. } | Cue::Posed(_) => 420,
        Cue::Caption { .. } => 700,
        Cue::Ending => 1_100,
    })
}

/// Whether a cue carries information. Such a cue is kept when motion is reduced, and is then drawn still.
fn is_informative(cue: &Cue) -> bool {
    matches!(cue, Cue::Caption { .. } | Cue::Overlay { .. } | Cue::Burst { .. } | Cue::Flight { .. })
}

/// Whether a cue moves a creature's figure. Such a cue would be wrong once the creature has acted again.
fn moves_a_figure(cue: &Cue) -> bool {
    matches!(cue, Cue::Slide { .. } | Cue::Lunge { .. } | Cue::Posed(_) | Cue::Flash)
}

struct Playing {
    cue: Cue,
    /// The actor that the cue belongs to, if any.
    actor: Option<ActorId>,
    /// The delay between the cue's command and its start.
    wait: Duration,
    /// The time since the cue's command.
    age: Duration,
}

/// The state of all animations.
#[derive(Default)]
pub(crate) struct Motion {
    playing: Vec<Playing>,
    /// The delay to give to the cues that are being started.
    wait: Duration,
    /// The actors whose death a script has shown since the last command.
    fallen: Vec<ActorId>,
    facing_left: HashSet<ActorId>,
    /// How long idle animations have been running.
    clock: Duration,
    pub is_reduced: bool,
}

impl Motion {
    /// Starts the animations for one command's events. Creatures that were still moving snap into place.
    pub fn start_cues(&mut self, events: &[Event], world: &World, words: Wording<'_>) {
        self.playing.retain(|it| !moves_a_figure(&it.cue) && it.age >= it.wait);
        self.fallen.clear();
        let mut captions: Vec<(Duration, Pos)> = Vec::new();
        for (wait, event) in with_delays(events) {
            self.wait = wait;
            let mut caption = |who: &Who, text: String, tone: Tone| {
                let row = captions.iter().filter(|&&other| other == (wait, who.at)).count() as i32;
                captions.push((wait, who.at));
                Cue::Caption { at: who.at, text, tone, row }
            };
            match event {
                Event::Arrived { .. } => {
                    self.stop();
                    self.start(Cue::FadeIn);
                }
                Event::Moved { who, from } if who.body(world.content()).cells().any(|pos| world.is_visible(pos)) => {
                    self.face(who.actor, *from, who.at);
                    // A slide or a push over several cells is shown as one movement.
                    let is_own_slide = |it: &mut Playing| {
                        it.actor == Some(who.actor) && it.wait == wait && matches!(it.cue, Cue::Slide { .. })
                    };
                    let earlier = self.playing.extract_if(.., is_own_slide).next().map(|it| it.cue);
                    self.start_on(who.actor, earlier.unwrap_or(Cue::Slide { from: *from }));
                }
                Event::Attacked { who, target } => {
                    let (from, toward) = who.body(world.content()).nearest_cells(target.body(world.content()));
                    self.lunge(who.actor, from, toward);
                }
                Event::Damaged { who, amount, .. } if narrate::is_in_sight(who, world) => {
                    let tone = if who.is_hero() { Tone::Bad } else { Tone::Bright };
                    self.start_on(who.actor, caption(who, (-amount).to_string(), tone));
                    if *amount > 0 {
                        self.wound(who);
                    }
                }
                Event::Restored { who, amount, .. } if narrate::is_in_sight(who, world) => {
                    self.start_on(who.actor, caption(who, format!("+{amount}"), Tone::Good))
                }
                Event::Captioned { who, text, tone } if narrate::is_in_sight(who, world) => {
                    self.start_on(who.actor, caption(who, words.render(&Phrase::of_text(text, world.content())), *tone))
                }
                Event::Posed { who, pose } => {
                    self.fallen.extend((*pose == Pose::Death).then_some(who.actor));
                    self.start_on(who.actor, Cue::Posed(*pose));
                }
                Event::Animated { who, sprite } if narrate::is_in_sight(who, world) => {
                    let lengths =
                        world.content().animation(sprite).map(|it| it.frame_time * it.frames(Pose::Idle).len() as u32);
                    let length = lengths.unwrap_or(STEP).clamp(STEP, LONGEST_WAIT);
                    self.start_on(who.actor, Cue::Overlay { at: who.at, sprite: sprite.clone(), length });
                }
                Event::Died { who } if narrate::is_in_sight(who, world) => {
                    let (def, faces_left) = (&world.content()[&who.def], self.faces_left(who.actor));
                    let look = Look::of_actor(def, who.phase.as_ref().and_then(|phase| def.phases.get(phase)));
                    self.start_on(who.actor, Cue::Death { look, body: who.body(world.content()), faces_left });
                }
                Event::Flew { sprite, from, to } if world.is_visible(*from) || world.is_visible(*to) => {
                    world.actor_at(*from).inspect(|thrower| self.lunge(thrower.id, *from, *to));
                    self.start(Cue::Flight { sprite: sprite.clone(), from: *from, to: *to });
                }
                Event::Burst { sprite, cells } => {
                    let cells = cells.iter().copied().filter(|&pos| world.is_visible(pos)).collect();
                    self.start(Cue::Burst { sprite: sprite.clone(), cells });
                }
                Event::Reacted { reaction, cells } if let Some(sprite) = world.content()[reaction].sprite.clone() => {
                    self.start(Cue::Burst {
                        sprite,
                        cells: cells.iter().copied().filter(|&pos| world.is_visible(pos)).collect(),
                    });
                }
                Event::Ended { .. } => self.start(Cue::Ending),
                _ => {}
            }
        }
        self.facing_left.retain(|&id| world.actor(id).is_some());
    }

    fn wound(&mut self, who: &Who) {
        self.start_on(who.actor, Cue::Flash);
        self.start(Cue::Sparks { at: who.at });
        if who.is_hero() {
            self.start(Cue::Jolt);
        }
    }

    fn lunge(&mut self, actor: ActorId, from: Pos, toward: Pos) {
        self.face(actor, from, toward);
        self.start_on(actor, Cue::Lunge { toward });
    }

    fn start(&mut self, cue: Cue) {
        self.start_on(None, cue);
    }

    fn start_on(&mut self, actor: impl Into<Option<ActorId>>, cue: Cue) {
        if self.playing.len() < MOST_CUES && (is_informative(&cue) || !self.is_reduced) {
            self.playing.push(Playing { cue, actor: actor.into(), wait: self.wait, age: Duration::ZERO });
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
        self.playing.retain(|it| it.age < it.wait + length_of(&it.cue));
    }

    /// Advances the clock of idle animations. Returns whether a new beat has begun.
    pub fn advance_idle_clock(&mut self, time: Duration) -> bool {
        let before = self.beat();
        self.clock += time;
        self.beat() != before
    }

    /// Returns the current beat. It is 0 until the idle clock has run, and while motion is reduced.
    pub fn beat(&self) -> Beat {
        Beat(if self.is_reduced { 0 } else { (self.clock.as_millis() / Beat::LENGTH.as_millis()) as usize })
    }

    pub fn until_next_beat(&self) -> Duration {
        Beat::LENGTH - Duration::from_millis((self.clock.as_millis() % Beat::LENGTH.as_millis()) as u64)
    }

    pub fn stop(&mut self) {
        self.playing.clear();
    }

    pub fn reset(&mut self) {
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

    fn frames(&self, is_wanted: impl Fn(&Playing) -> bool) -> Vec<CueFrame> {
        let frame = |Playing { cue, wait, age, .. }: &Playing| {
            let played = age.checked_sub(*wait)?;
            Some((cue.clone(), if self.is_reduced { 0.5 } else { played.div_duration_f32(length_of(cue)) }))
        };
        self.playing.iter().filter(|it| is_wanted(it)).filter_map(frame).collect()
    }

    /// Returns the cues that have started and not yet finished.
    pub fn cues(&self) -> Vec<CueFrame> {
        self.frames(|_| true)
    }

    pub fn cues_of(&self, actor: ActorId) -> Vec<CueFrame> {
        self.frames(|it| it.actor == Some(actor))
    }

    /// Whether a script has shown the actor's death, and that animation has finished.
    pub fn has_fallen(&self, actor: ActorId) -> bool {
        let is_falling = |it: &Playing| it.actor == Some(actor) && matches!(it.cue, Cue::Posed(Pose::Death));
        self.fallen.contains(&actor) && !self.playing.iter().any(is_falling)
    }
}

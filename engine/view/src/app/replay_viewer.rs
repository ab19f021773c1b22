//! The replay viewer. The user controls playback, and cannot change the run.

use super::{App, Input, past_runs::WayBack};
use crate::English;
use delvers_content::defs::Key;
use delvers_grid::Direction;
use delvers_world::{Difference, Playback, Replay};
use std::{sync::Arc, time::Duration};

/// The playback speeds, in commands per second.
const SPEEDS: [u32; 7] = [1, 2, 4, 8, 16, 60, 240];
const USUAL_SPEED: usize = 3;
/// A prompt is shown for as long as this many commands take, so that it can be read.
const PROMPT_TIME: u32 = 6;
const SEEK_STEPS: usize = 100;

pub(super) struct ReplayViewer {
    playback: Playback,
    speed: usize,
    is_paused: bool,
    waited: Duration,
    /// The first difference from the recording, and the position after it. Later differences are only its effects.
    difference: Option<(Difference, usize)>,
    /// `None` if the program was started to show this replay.
    pub way_back: Option<WayBack>,
}

impl App {
    /// Starts showing a replay at `from_round`. Closes any open profile, and stops recording.
    pub fn watch_replay(&mut self, replay: Arc<Replay>, from_round: u64) -> Result<(), String> {
        self.close_profile();
        self.stop_recording();
        let rules = self.rules.clone().ok_or("the mods do not load")?;
        let (playback, world) = Playback::begin(replay, rules).map_err(|error| error.to_string())?;
        self.enter_run(world);
        self.viewer = Some(ReplayViewer {
            playback,
            speed: USUAL_SPEED,
            is_paused: false,
            waited: Duration::ZERO,
            difference: None,
            way_back: self.viewer.take().and_then(|earlier| earlier.way_back),
        });
        self.fast_forward_while(|playback| playback.round() < from_round);
        Ok(())
    }

    /// Plays one step of the replay. Returns false at the end, and at the first difference.
    fn show_next_step(&mut self) -> bool {
        let Some((viewer, world)) = self.viewer.as_mut().zip(self.world.as_mut()) else { return false };
        let found = viewer.playback.step(world).filter(|_| viewer.difference.is_none());
        let goes_on = found.is_none() && !viewer.playback.is_finished();
        viewer.is_paused |= !goes_on;
        viewer.difference = viewer.difference.take().or(found.map(|it| (it, viewer.playback.position())));
        self.age_log();
        self.process_events();
        goes_on
    }

    /// Plays steps without sound or animation while `should_continue` holds.
    fn fast_forward_while(&mut self, should_continue: impl Fn(&Playback) -> bool) {
        while self.viewer.as_ref().is_some_and(|it| should_continue(&it.playback)) && self.show_next_step() {
            self.ui.motion.stop();
            self.delayed_sounds.clear();
            self.forget_events();
        }
    }

    /// Seeks back by playing the replay again from its start, with the rules that are loaded now.
    fn seek_back_to(&mut self, position: usize) {
        let Some((viewer, rules)) = self.viewer.as_mut().zip(self.rules.clone()) else { return };
        match Playback::begin(viewer.playback.replay().clone(), rules) {
            Ok((playback, world)) => {
                viewer.playback = playback;
                viewer.difference.take_if(|(_, after)| *after > position);
                self.enter_run(world);
                self.fast_forward_while(|playback| playback.position() < position);
            }
            Err(error) => self.announce(error.to_string()),
        }
    }

    /// Plays the replay again up to its current position, so that after a reload it stops where an edit first matters.
    pub(super) fn rerun_replay(&mut self) {
        let Some(viewer) = &mut self.viewer else { return };
        viewer.difference = None;
        let position = viewer.playback.position();
        self.seek_back_to(position);
    }

    /// Handles the playback keys. Returns whether the input was consumed.
    pub(super) fn handle_replay_input(&mut self, input: Input) -> bool {
        let Some(viewer) = self.viewer.as_mut().filter(|_| self.ui.opened.is_empty() && self.ui.aid.is_none()) else {
            return false;
        };
        let (Input::Key(key) | Input::Repeat(key)) = input else { return false };
        let position = viewer.playback.position();
        viewer.is_paused |= matches!(key, Key::Arrow(Direction::Left | Direction::Right));
        match key {
            Key::Space => viewer.is_paused ^= matches!(input, Input::Key(_)),
            Key::Arrow(Direction::Up) | Key::Character('+' | '=') => {
                viewer.speed = (viewer.speed + 1).min(SPEEDS.len() - 1)
            }
            Key::Arrow(Direction::Down) | Key::Character('-') => viewer.speed = viewer.speed.saturating_sub(1),
            Key::Arrow(Direction::Right) => _ = self.show_next_step(),
            Key::Arrow(Direction::Left) => self.seek_back_to(position - 1),
            Key::PageUp => self.seek_back_to(position.saturating_sub(SEEK_STEPS)),
            Key::Home => self.seek_back_to(0),
            Key::PageDown => self.fast_forward_while(|playback| playback.position() < position + SEEK_STEPS),
            Key::End => self.fast_forward_while(|_| true),
            Key::Escape => self.leave_replay(),
            _ => return false,
        }
        true
    }

    pub(super) fn until_next_step(&self) -> Option<Duration> {
        let viewer = self.viewer.as_ref().filter(|it| !it.is_paused && !it.playback.is_finished())?;
        let steps = if self.world.as_ref()?.prompt().is_some() { PROMPT_TIME } else { 1 };
        Some((Duration::from_secs(steps.into()) / SPEEDS[viewer.speed]).saturating_sub(viewer.waited))
    }

    pub(super) fn advance_replay(&mut self, time: Duration) {
        // Playback catches up after a slow frame, but by at most a second after a long sleep.
        let mut left = time.min(Duration::from_secs(1));
        while let Some((due, viewer)) = self.until_next_step().zip(self.viewer.as_mut()) {
            if left < due {
                viewer.waited += left;
                return;
            }
            (left, viewer.waited) = (left - due, Duration::ZERO);
            self.show_next_step();
        }
    }

    /// Returns the status line, and the lines that describe a difference while playback is stopped at one.
    pub(super) fn replay_status(&self) -> Option<(String, Vec<String>)> {
        let (viewer, words) = (self.viewer.as_ref()?, self.wording());
        let key = match () {
            () if viewer.playback.is_finished() => "replay_ended",
            () if viewer.is_paused => "replay_paused",
            () => "replay_playing",
        };
        let (round, last) = (viewer.playback.round(), viewer.playback.replay().last_round());
        let mut status =
            words.engine_text(key, &[("round", &round), ("last", &last), ("speed", &SPEEDS[viewer.speed])]);
        let mut details = Vec::new();
        if let Some((difference, after)) = &viewer.difference {
            let heading = words.engine_text("replay_differs", &[("round", &difference.round)]);
            if *after == viewer.playback.position() {
                details = [vec![heading.clone()], English(self.rules.as_ref()?).difference(difference)].concat();
            }
            status = format!("{status}  {heading}");
        } else {
            status = format!("{status}    {}", words.engine_text("replay_keys", &[]));
        }
        Some((status, details))
    }
}

//! Watching a replay: the viewer steers time, and nothing else.

use super::{App, Input, Request};
use crate::English;
use delvers_content::defs::Key;
use delvers_grid::Direction;
use delvers_world::{Difference, Playback, Replay};
use std::{sync::Arc, time::Duration};

/// Commands a second.
const SPEEDS: [u32; 7] = [1, 2, 4, 8, 16, 60, 240];
const USUAL_SPEED: usize = 3;
/// A prompt stays up for this many commands' time, to be read.
const PROMPT_TIME: u32 = 6;
const LEAP: usize = 100;

pub(super) struct ReplayViewer {
    playback: Playback,
    speed: usize,
    is_paused: bool,
    waited: Duration,
    /// The first, and the position after it. Later ones only follow from it.
    difference: Option<(Difference, usize)>,
}

impl App {
    /// From that round on. No profile is open meanwhile, and nothing is recorded.
    pub fn watch_replay(&mut self, replay: Arc<Replay>, from_round: u64) -> Result<(), String> {
        self.close_profile();
        self.recording = None;
        let rules = self.rules.clone().ok_or("the mods do not load")?;
        let (playback, world) = Playback::begin(replay, rules).map_err(|unfit| unfit.to_string())?;
        self.enter_run(world);
        self.viewer = Some(ReplayViewer {
            playback,
            speed: USUAL_SPEED,
            is_paused: false,
            waited: Duration::ZERO,
            difference: None,
        });
        self.wind_on(|playback| playback.round() < from_round);
        Ok(())
    }

    /// Returns false at the end, and at the first difference.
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

    /// Without sound or motion.
    fn wind_on(&mut self, is_short: impl Fn(&Playback) -> bool) {
        while self.viewer.as_ref().is_some_and(|it| is_short(&it.playback)) && self.show_next_step() {
            self.ui.motion.stop();
            self.held_sounds.clear();
            self.forget_events();
        }
    }

    /// By playing it again from the start, under the rules that there are now.
    fn wind_back_to(&mut self, position: usize) {
        let Some((viewer, rules)) = self.viewer.as_mut().zip(self.rules.clone()) else { return };
        match Playback::begin(viewer.playback.replay().clone(), rules) {
            Ok((playback, world)) => {
                viewer.playback = playback;
                viewer.difference.take_if(|(_, after)| *after > position);
                self.enter_run(world);
                self.wind_on(|playback| playback.position() < position);
            }
            Err(unfit) => self.announce(unfit.to_string()),
        }
    }

    /// After a reload, so that an edit shows at once where it first makes a difference.
    pub(super) fn replay_again(&mut self) {
        let Some(viewer) = &mut self.viewer else { return };
        viewer.difference = None;
        let position = viewer.playback.position();
        self.wind_back_to(position);
    }

    /// Returns whether the input was for the replay.
    pub(super) fn steer_replay(&mut self, input: Input) -> bool {
        let Some(viewer) = self.viewer.as_mut().filter(|_| self.ui.opened.is_empty()) else { return false };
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
            Key::Arrow(Direction::Left) => self.wind_back_to(position - 1),
            Key::PageUp => self.wind_back_to(position.saturating_sub(LEAP)),
            Key::Home => self.wind_back_to(0),
            Key::PageDown => self.wind_on(|playback| playback.position() < position + LEAP),
            Key::End => self.wind_on(|_| true),
            Key::Escape => self.report.requests.push(Request::Quit),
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
        // A slow frame is made up for, but not a long sleep.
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

    /// Where it stands and its keys, and then how it differs while it is stopped there.
    pub(super) fn replay_status(&self) -> Option<(String, Vec<String>)> {
        let (viewer, words) = (self.viewer.as_ref()?, self.wording());
        let key = match () {
            () if viewer.playback.is_finished() => "replay_ended",
            () if viewer.is_paused => "replay_paused",
            () => "replay_playing",
        };
        let (round, last) = (viewer.playback.round(), viewer.playback.replay().last_round());
        let mut status = words.say(key, &[("round", &round), ("last", &last), ("speed", &SPEEDS[viewer.speed])]);
        let mut details = Vec::new();
        if let Some((difference, after)) = &viewer.difference {
            let heading = words.say("replay_differs", &[("round", &difference.round)]);
            if *after == viewer.playback.position() {
                details = [vec![heading.clone()], English(self.rules.as_ref()?).difference(difference)].concat();
            }
            status = format!("{status}  {heading}");
        } else {
            status = format!("{status}    {}", words.say("replay_keys", &[]));
        }
        Some((status, details))
    }
}

//! Writing every run down as a replay.

use super::App;
use delvers_world::{Command, Recorder, Refusal, World};

/// Where replays are kept.
pub trait ReplayStore {
    /// What is appended from now on belongs to this run. One that is resumed goes on in the replay that it has.
    fn begin_run(&mut self, world: &World, profile: Option<&str>, is_resumed: bool);

    /// The error is a sentence for the player.
    fn append(&mut self, lines: &str) -> Result<(), String>;

    /// The present run's replay, as far as it has been appended to.
    fn so_far(&self) -> Option<Vec<u8>>;
}

pub(super) struct Recording {
    store: Box<dyn ReplayStore>,
    /// Absent once a write has failed, since what came after the gap would make no sense.
    recorder: Option<Recorder>,
}

impl App {
    pub fn use_replay_store(&mut self, store: Box<dyn ReplayStore>) {
        self.recording = Some(Recording { store, recorder: None });
    }

    /// For a crash report: the present run's replay, down to a command that never returned.
    pub fn salvage_replay(&mut self) -> Option<Vec<u8>> {
        let Recording { store, recorder } = self.recording.as_mut()?;
        let replay = [store.so_far()?, recorder.as_mut()?.take_text().into_bytes()].concat();
        // A first line alone is no replay.
        replay.trim_ascii().contains(&b'\n').then_some(replay)
    }

    pub(super) fn begin_recording(&mut self, profile: Option<&str>, is_resumed: bool) {
        if let Some((recording, world)) = self.recording.as_mut().zip(self.world.as_ref()) {
            recording.store.begin_run(world, profile, is_resumed);
            recording.recorder = Some(Recorder::default());
        }
    }

    /// The run has changed by something other than a command.
    pub(super) fn cut_recording(&mut self) {
        self.recording.iter_mut().flat_map(|recording| &mut recording.recorder).for_each(Recorder::cut);
    }

    /// Plays a command, or without one gives up.
    pub(super) fn play_on_record(&mut self, command: Option<&Command>) -> Result<(), Refusal> {
        let world = self.world.as_mut().ok_or(Refusal::RunOver)?;
        self.is_run_provisional = false;
        let mut result = Ok(());
        match (command, self.recording.as_mut().and_then(|recording| recording.recorder.as_mut())) {
            (Some(command), Some(recorder)) => result = recorder.play(world, command),
            (Some(command), None) => result = world.play(command),
            (None, Some(recorder)) => recorder.give_up(world),
            (None, None) => world.give_up(),
        }
        if let Some(Recording { store, recorder }) = &mut self.recording
            && let Some(Err(cause)) = recorder.as_mut().map(|recorder| store.append(&recorder.take_text()))
        {
            *recorder = None;
            self.announce(self.wording().say("recording_failed", &[("cause", &cause)]));
        }
        result
    }
}

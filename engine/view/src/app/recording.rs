//! Records every run as a replay.

use super::App;
use delvers_world::{Command, Recorder, Refusal, RunRecord, World};

/// Where replays are kept.
pub trait ReplayStore {
    /// Directs later calls of `append` to this run's replay. A resumed run continues its existing replay.
    fn begin_run(&mut self, world: &World, profile: Option<&str>, is_resumed: bool);

    /// Appends lines to the current replay. The error is a sentence for the player.
    fn append(&mut self, lines: &str) -> Result<(), String>;

    /// Returns everything that has been appended to the current run's replay.
    fn contents(&self) -> Option<Vec<u8>>;

    /// The number that tells the current run's replay from the profile's others of the same seed.
    fn number(&self) -> Option<u32>;

    /// Returns the replay of a profile's finished run. The error is the cause, for the player.
    fn read(&self, profile: &str, run: &RunRecord) -> Result<Vec<u8>, String>;
}

pub(super) struct Recording {
    store: Box<dyn ReplayStore>,
    /// `None` after a failed write, since a replay with a gap would be useless.
    recorder: Option<Recorder>,
}

impl App {
    pub fn use_replay_store(&mut self, store: Box<dyn ReplayStore>) {
        self.recording = Some(Recording { store, recorder: None });
    }

    /// Returns the current run's replay for a crash report, including a command that never returned.
    pub fn salvage_replay(&mut self) -> Option<Vec<u8>> {
        let Recording { store, recorder } = self.recording.as_mut()?;
        let replay = [store.contents()?, recorder.as_mut()?.take_text().into_bytes()].concat();
        // The header line alone is not a replay.
        replay.trim_ascii().contains(&b'\n').then_some(replay)
    }

    pub(super) fn begin_recording(&mut self, profile: Option<&str>, is_resumed: bool) {
        if let Some((recording, world)) = self.recording.as_mut().zip(self.world.as_ref()) {
            recording.store.begin_run(world, profile, is_resumed);
            recording.recorder = Some(Recorder::default());
        }
    }

    pub(super) fn replay_store(&self) -> Option<&dyn ReplayStore> {
        self.recording.as_ref().map(|recording| &*recording.store)
    }

    pub(super) fn stop_recording(&mut self) {
        self.recording.iter_mut().for_each(|recording| recording.recorder = None);
    }

    /// Tells the recorder that the run was changed by something other than a command.
    pub(super) fn cut_recording(&mut self) {
        self.recording.iter_mut().flat_map(|recording| &mut recording.recorder).for_each(Recorder::cut);
    }

    /// Plays and records a command. With `None`, gives up the run.
    pub(super) fn play_and_record(&mut self, command: Option<&Command>) -> Result<(), Refusal> {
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
            self.announce(self.wording().engine_text("recording_failed", &[("cause", &cause)]));
        }
        result
    }
}

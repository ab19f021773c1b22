//! Playing a replay without a window, to check that it still matches its recording.

use delvers_view::English;
use delvers_world::{Difference, Playback, Replay, ResumeError, Rules, World};
use std::sync::Arc;

/// The result of checking a replay.
pub struct ReplayCheck {
    /// The world at the replay's end, or just after the first difference.
    pub world: World,
    pub difference: Option<Difference>,
    /// The log lines of the last command played.
    pub log: Vec<String>,
}

/// Plays a replay until it ends or first differs from its recording.
pub fn check_replay(replay: Arc<Replay>, rules: Arc<Rules>) -> Result<ReplayCheck, ResumeError> {
    let (mut playback, mut world) = Playback::begin(replay, rules)?;
    let (mut difference, mut events) = (None, Vec::new());
    while difference.is_none() && !playback.is_finished() {
        difference = playback.step(&mut world);
        events = world.take_events();
    }
    let log = English(world.rules()).log(&events, &world).into_iter().map(|(line, _)| line).collect();
    Ok(ReplayCheck { world, difference, log })
}

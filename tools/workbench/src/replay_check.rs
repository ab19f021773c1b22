//! Playing a replay without a window, to see whether it still goes as recorded.

use delvers_view::English;
use delvers_world::{Difference, Playback, Replay, ResumeError, Rules, World};
use std::sync::Arc;

/// How far a replay got.
pub struct ReplayCheck {
    /// At the end, or just after the first difference.
    pub world: World,
    pub difference: Option<Difference>,
    /// What the last command logged.
    pub log: Vec<String>,
}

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

//! The finished runs of all profiles: ranking them, and watching one.

use super::App;
use delvers_content::{
    Ref,
    defs::{ScreenDef, UiAction},
};
use delvers_world::{Outcome, Replay, Start};
use std::{cmp::Reverse, sync::Arc};

/// What the app goes back to after a replay that was picked in a list.
pub(super) struct WayBack {
    screen: Option<Ref<ScreenDef>>,
    focus: usize,
    next_seed: u64,
}

impl App {
    /// Ranks the runs by score. Among equals, wins come first, and then the later runs.
    pub(super) fn rank_past_runs(&mut self) {
        let profiles =
            self.ui.profiles.iter().enumerate().filter_map(|(index, (_, it))| Some((index, it.as_ref().ok()?)));
        let mut runs: Vec<_> = profiles
            .flat_map(|(profile, it)| it.history.iter().enumerate().rev().map(move |(run, it)| ((profile, run), it)))
            .collect();
        runs.sort_by_key(|(_, run)| Reverse((run.score, run.outcome == Outcome::Won)));
        self.ui.past_runs = runs.into_iter().map(|(indices, _)| indices).collect();
    }

    /// Saves and leaves the present run, and shows a finished one.
    pub(super) fn watch_past_run(&mut self, index: usize) {
        let way_back =
            WayBack { screen: self.ui.opened.last().cloned(), focus: self.ui.focus, next_seed: self.next_run.seed };
        let watched = self.replay_of_past_run(index).and_then(|replay| match self.prepare_to_leave() {
            true => self.watch_replay(Arc::new(replay), 0),
            false => Ok(()),
        });
        match (watched, &mut self.viewer) {
            (Ok(()), Some(viewer)) => viewer.way_back = viewer.way_back.take().or(Some(way_back)),
            (Ok(()), None) => {}
            (Err(cause), _) => self.announce(self.wording().engine_text("replay_unreadable", &[("cause", &cause)])),
        }
    }

    fn replay_of_past_run(&self, index: usize) -> Result<Replay, String> {
        let ((profile, run), store) = self.ui.past_run(index).zip(self.replay_store()).ok_or("none was kept")?;
        // A damaged replay plays up to the damage.
        Replay::decode(&store.read(profile, run)?).map(|(replay, _)| replay).map_err(|fault| fault.to_string())
    }

    /// Ends a replay: goes back to the list that it was picked in, or else quits.
    pub(super) fn leave_replay(&mut self) {
        let Some(WayBack { screen, focus, next_seed }) = self.viewer.as_mut().and_then(|it| it.way_back.take()) else {
            return self.report.requests.push(super::Request::Quit);
        };
        self.viewer = None;
        self.leave_run();
        self.next_run = Start { seed: next_seed, ..Start::default() };
        self.adopt_waiting_rules();
        self.list_profiles();
        if let Some(screen) = screen.filter(|it| self.content().is_some_and(|content| content.has(it))) {
            self.perform(&UiAction::Open(screen));
            self.ui.focus = focus;
        }
    }
}

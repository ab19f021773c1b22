//! Profiles: making one, opening one, and saving its run as play goes on.

use super::App;
use crate::words::Phrase;
use delvers_world::{Opened, Profile, Start, Wanted};
use std::time::Duration;

/// The autosave interval. A run is also saved on each new level, after each choice, and on leaving.
pub(super) const ROUNDS_BETWEEN_SAVES: u64 = 10;
/// The run is saved after this much idle time, since a display server or a logout can kill the program without warning.
pub(super) const PAUSE_BEFORE_SAVE: Duration = Duration::from_secs(1);

/// Where profiles are kept. Errors are sentences for the player.
pub trait ProfileStore {
    /// Returns each profile's name, with the profile or the reason why it cannot be opened. The last played is first.
    fn list(&self) -> Vec<(String, Result<Profile, String>)>;

    /// Locks and loads a profile, creating it if necessary. Also returns a warning for the player, if there is one.
    fn open(&mut self, name: &str) -> Result<(Profile, Option<String>), String>;

    fn save(&mut self, profile: &Profile) -> Result<(), String>;

    /// Releases the lock on the open profile.
    fn close(&mut self);
}

impl App {
    /// Sets where profiles are kept. Without a store, runs are not saved.
    pub fn use_profile_store(&mut self, profile_store: Box<dyn ProfileStore>) {
        self.profile_store = Some(profile_store);
        self.list_profiles();
    }

    /// Resumes the profile's run, or else starts one from `start`. On an error, the stored profile is unchanged.
    pub fn open_profile(&mut self, name: &str, start: &Start) -> Result<(), String> {
        self.open_run(name, start, if start.dated.is_some() { Wanted::AsStarted } else { Wanted::Usual })
    }

    /// Resumes a profile's run, as picking it on the menu does. Does nothing if it has no run in progress.
    pub fn resume_profile(&mut self, name: &str) {
        if self.ui.profiles.iter().any(|(it, profile)| it == name && profile.as_ref().is_ok_and(|it| it.run.is_some()))
        {
            self.open_from_menu(name, None);
        }
    }

    pub fn profile_name(&self) -> Option<&str> {
        self.profile.as_ref().map(|profile| profile.name.as_str())
    }

    /// Swaps the open profile's run for the latest run that was put aside and is playable with the loaded mods.
    pub fn resume_waiting_run(&mut self) -> Result<(), String> {
        let (profile, content) = self.profile.as_ref().zip(self.content()).ok_or("no profile is open")?;
        let index = profile.waiting.iter().rposition(|waiting| waiting.run.is_playable_with(content));
        let (name, index) =
            (profile.name.clone(), index.ok_or("no run that was put aside can be played with these mods")?);
        self.save()?;
        self.open_run(&name, &self.next_run.clone(), Wanted::Waiting(index))
    }

    /// Opens a profile and enters its run.
    fn open_run(&mut self, name: &str, start: &Start, wanted: Wanted) -> Result<(), String> {
        self.close_profile();
        let rules = self.rules.clone().ok_or("the mods do not load")?;
        let profile_store =
            self.profile_store.as_mut().ok_or("there is no folder to keep saves in; set DELVERS_HOME")?;
        let (mut profile, warning) = profile_store.open(name)?;
        let Opened { world, reconciled, is_resumed, put_aside } = profile
            .open(&rules, start, wanted)
            .inspect_err(|_| profile_store.close())
            .map_err(|error| format!("The save of {name} waits untouched: {error}"))?;
        let missing = Some(profile.missing_mods(rules.content()).join(", ")).filter(|mods| !mods.is_empty());
        let words = self.wording();
        let missing = missing.map(|mods| words.engine_text("mods_missing", &[("mods", &mods)]));
        let warning = warning.map(|cause| words.engine_text("save_passed_over", &[("cause", &cause)]));
        let put_aside = put_aside.map(|level| words.engine_text("run_put_aside", &[("level", &level)]));
        let can_swap = profile.waiting.iter().any(|waiting| waiting.run.is_playable_with(rules.content()));
        let notices =
            [warning, missing, put_aside, can_swap.then(|| words.engine_text("run_waits", &[]))].into_iter().flatten();
        let notices: Vec<String> = notices.chain(super::reload::describe_reconciled(reconciled, words)).collect();
        self.next_run.player = Some(profile.name.clone());
        self.enter_run(world);
        self.begin_recording(Some(&profile.name), is_resumed);
        if is_resumed {
            self.log_message(Phrase::engine("resumed"));
        }
        self.profile = Some(profile);
        notices.into_iter().for_each(|notice| self.announce(notice));
        self.autosave();
        Ok(())
    }

    /// Writes the open profile now. A run that has ended is written once.
    pub fn save(&mut self) -> Result<(), String> {
        let replay = self.replay_store().and_then(|store| store.number());
        let (profile, profile_store) = self
            .profile
            .as_mut()
            .zip(self.profile_store.as_mut())
            .ok_or("no profile is open, so there is nothing to save")?;
        if let Some(world) = self.world.as_ref().filter(|_| !self.is_end_recorded) {
            let recorded = profile.history.len();
            profile.record(world);
            profile.history[recorded..].iter_mut().for_each(|run| run.replay = replay);
            self.is_end_recorded = world.outcome().is_some();
        }
        self.until_save = None;
        let saved = profile_store.save(profile);
        self.has_unsaved_play = saved.is_err();
        saved
    }

    /// Whether the last attempt to save failed.
    pub fn has_unsaved_play(&self) -> bool {
        self.has_unsaved_play
    }

    /// Saves at once whatever has been played since the last save.
    pub fn save_pending_play(&mut self) {
        if self.until_save.take().is_some() {
            self.autosave();
        }
    }

    pub(super) fn save_after_pause(&mut self, time: Duration) {
        self.until_save = self.until_save.map(|wait| wait.saturating_sub(time));
        if self.until_save == Some(Duration::ZERO) {
            self.save_pending_play();
        }
    }

    /// Saves the open profile, if any. If the write fails, warns the player and returns false; play goes on.
    pub(super) fn autosave(&mut self) -> bool {
        let Some(Err(cause)) = self.profile.is_some().then(|| self.save()) else { return true };
        let notice = self.wording().engine_text("save_failed", &[("cause", &cause)]);
        if !self.ui.notices.news.contains(&notice) {
            self.announce(notice);
        }
        false
    }

    /// Saves, and returns whether to go on leaving. After a failed save, the player is warned and must ask again.
    pub fn prepare_to_leave(&mut self) -> bool {
        if self.autosave() || std::mem::replace(&mut self.is_warned_of_loss, true) {
            return true;
        }
        self.announce(self.wording().engine_text("leave_unsaved", &[]));
        false
    }

    /// Saves and closes the open profile. Leaves its run even if the save fails.
    pub fn close_profile(&mut self) {
        self.autosave();
        self.leave_run();
        if self.profile.take().is_some() {
            (self.next_run.profile, self.next_run.player) = Default::default();
        }
        self.profile_store.iter_mut().for_each(|profile_store| profile_store.close());
    }

    pub(super) fn list_profiles(&mut self) {
        self.ui.profiles = self.profile_store.as_ref().map(|profile_store| profile_store.list()).unwrap_or_default();
        let under_way = self.ui.profiles.iter().find(|(_, profile)| profile.as_ref().is_ok_and(|it| it.run.is_some()));
        self.ui.resumable = under_way.map(|(name, _)| name.clone());
        self.rank_past_runs();
    }

    /// Opens the profile whose name was typed. Case matters only between names that differ in nothing else.
    pub(super) fn load_typed_profile(&mut self) {
        const MOST_NAMED: usize = 4;
        self.list_profiles();
        let (typed, words) = (self.ui.typed_name(), self.wording());
        let names = || self.ui.profiles.iter().map(|(name, _)| name);
        let alike: Vec<&String> = names().filter(|name| name.to_lowercase() == typed.to_lowercase()).collect();
        let near: Vec<&str> =
            names().filter(|name| self.ui.resembles_typed_name(name)).take(MOST_NAMED).map(|it| &**it).collect();
        let message = match alike[..] {
            _ if alike.contains(&&typed) => return self.open_from_menu(&typed, None),
            [only] => return self.open_from_menu(&only.clone(), None),
            _ if typed.is_empty() => words.engine_text("type_a_name", &[]),
            _ if near.is_empty() => words.engine_text("no_such_profile", &[("name", &typed)]),
            _ => {
                let offer = words.engine_text("near_profiles", &[("names", &near.join(", "))]);
                format!("{} {offer}", words.engine_text("no_such_profile", &[("name", &typed)]))
            }
        };
        self.ui.notices.news.clear();
        self.announce(message);
    }

    pub(super) fn create_profile(&mut self) {
        self.list_profiles();
        let name = match self.is_typing_a_seed() {
            true => self.ui.free_name(self.content()),
            false => self.ui.name_for_new_profile(self.content()),
        };
        match (&self.profile_store, self.run_of_screen()) {
            _ if self.ui.is_taken(&name) => self.announce(self.wording().engine_text("name_taken", &[("name", &name)])),
            (None, Ok((start, _))) => self.start_run(&start),
            _ => self.open_from_menu(&name, None),
        }
    }

    /// `waiting` picks one of the runs that the profile has put aside.
    pub(super) fn open_from_menu(&mut self, name: &str, waiting: Option<usize>) {
        let before = (self.ui.opened.clone(), self.ui.focus_beneath.clone(), self.ui.typed.clone());
        self.ui.notices.news.clear();
        let (start, wanted) =
            match waiting.map_or_else(|| self.run_of_screen(), |it| Ok((self.next_run.clone(), Wanted::Waiting(it)))) {
                Ok(run) => run,
                Err(cause) => return self.announce(cause),
            };
        if let Err(cause) = self.open_run(name, &start, wanted) {
            (self.ui.opened, self.ui.focus_beneath, self.ui.typed) = before;
            self.announce(self.wording().engine_text("open_failed", &[("cause", &cause)]));
        }
    }
}

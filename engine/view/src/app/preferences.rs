//! Changing the settings, and what follows from them: the language, and what each key means.

use super::App;
use crate::{
    Settings,
    settings::LARGEST_SCALE,
    words::{self, Wording},
};
use delvers_content::{
    Language,
    defs::{Key, Percent, Within},
};
use delvers_paint::scene::Setting;

const VOLUME_STEP: i32 = 10;

/// Which way a setting is turned.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Nudge {
    Down,
    Up,
    /// As `Up`, but a volume that is full goes round to nothing, so that one button reaches every value.
    Wrap,
}

impl App {
    pub fn settings(&self) -> &Settings {
        &self.ui.settings
    }

    pub fn use_settings(&mut self, settings: Settings) {
        self.ui.settings = settings;
        self.mark_settings_stored();
        self.follow_settings();
    }

    /// Only what has changed since they were read or stored, as another copy of the game may have changed the rest.
    pub fn copy_changed_settings(&self, to: &mut Settings) {
        to.take_changes(&self.stored_settings, &self.ui.settings);
    }

    pub fn mark_settings_stored(&mut self) {
        self.stored_settings.clone_from(&self.ui.settings);
    }

    /// The languages to speak unless the settings name one, best first, as the system writes them.
    pub fn prefer_languages(&mut self, languages: impl IntoIterator<Item = impl AsRef<str>>) {
        self.system_languages = languages.into_iter().filter_map(|it| Language::parse(it.as_ref())).collect();
        self.follow_settings();
    }

    /// Also after a reload, which may bring a language or take one away.
    pub(super) fn follow_settings(&mut self) {
        let spoken = words::languages(self.content());
        let nearest = |wanted: &Language| {
            spoken.iter().find(|it| *it == wanted).or(spoken.iter().find(|it| it.is_kin_to(wanted)))
        };
        let chosen = self.ui.settings.language.as_deref().and_then(Language::parse);
        self.ui.language =
            chosen.iter().chain(&self.system_languages).find_map(nearest).cloned().unwrap_or_else(Language::english);
        self.ui.motion.is_reduced = self.ui.settings.reduced_motion;
        self.is_stale = true;
    }

    pub(super) fn wording(&self) -> Wording<'_> {
        self.ui.wording(self.rules.as_deref())
    }

    pub(super) fn adjust(&mut self, setting: Setting, nudge: Nudge) {
        let (step, spoken) = (if nudge == Nudge::Down { -1 } else { 1 }, words::languages(self.content()));
        let louder = |volume: Percent| match volume.get() {
            100 if nudge == Nudge::Wrap => Percent::default(),
            volume => Percent::nearest(volume + step * VOLUME_STEP),
        };
        let settings = &mut self.ui.settings;
        match setting {
            Setting::Language => {
                let present = spoken.iter().position(|language| *language == self.ui.language).unwrap_or(0) as i32;
                settings.language = Some(spoken[(present + step).rem_euclid(spoken.len() as i32) as usize].to_string());
            }
            Setting::Music => settings.music = louder(settings.music),
            Setting::Sounds => settings.sounds = louder(settings.sounds),
            Setting::Fullscreen => settings.fullscreen ^= true,
            Setting::Scale => {
                settings.scale = Within::nearest((settings.scale.get() + step).rem_euclid(LARGEST_SCALE + 1))
            }
            Setting::ReducedMotion => settings.reduced_motion ^= true,
        }
        self.report.have_settings_changed = true;
        self.follow_settings();
    }

    /// The key that the screens know a pressed one as.
    pub(super) fn meaning_of(&self, pressed: Key) -> Key {
        let rebinding = self.content().and_then(|content| self.ui.settings.keys.get(&content.game_id()));
        rebinding.map_or(pressed, |rebinding| rebinding.meaning_of(pressed))
    }

    /// Escape calls it off, unless it is being given its own job back.
    pub(super) fn rebind(&mut self, usual: Key, pressed: Key) {
        if let Some(content) = self.content().filter(|_| pressed != Key::Escape || usual == Key::Escape) {
            self.ui.settings.keys.entry(content.game_id()).or_default().bind(usual, pressed);
            self.report.have_settings_changed = true;
        }
    }

    pub(super) fn reset_keys(&mut self) {
        self.content().map(|content| content.game_id()).inspect(|game| _ = self.ui.settings.keys.shift_remove(game));
        self.report.have_settings_changed = true;
    }
}

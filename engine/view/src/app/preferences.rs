//! Changing the settings, and what follows from them: the language, and what each key means.

use super::{App, Choice, Request};
use crate::{
    Settings,
    settings::LARGEST_SCALE,
    words::{self, Wording},
};
use delvers_content::{
    Language,
    defs::{Key, Percent, Within},
};
use delvers_paint::scene::{Adjustable, Setting};

const VOLUME_STEP: i32 = 10;

/// The direction in which a setting is changed.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Adjustment {
    Down,
    Up,
    /// Like `Up`, but a full volume wraps round to 0, so that one button reaches every value.
    Wrap,
}

impl App {
    pub fn settings(&self) -> &Settings {
        &self.ui.settings
    }

    /// Applies settings that were loaded, and treats them as stored.
    pub fn use_settings(&mut self, settings: Settings) {
        self.ui.settings = settings;
        self.mark_settings_stored();
        self.apply_settings();
    }

    /// Copies only the settings that changed since they were loaded or stored, because another instance of the game may
    /// have changed the rest.
    pub fn copy_changed_settings(&self, to: &mut Settings) {
        to.copy_changes(&self.stored_settings, &self.ui.settings);
    }

    pub fn mark_settings_stored(&mut self) {
        self.stored_settings.clone_from(&self.ui.settings);
    }

    /// Sets the system's language tags, best first. They are used unless the settings name an available language.
    pub fn prefer_languages(&mut self, languages: impl IntoIterator<Item = impl AsRef<str>>) {
        self.system_languages = languages.into_iter().filter_map(|it| Language::parse(it.as_ref())).collect();
        self.apply_settings();
    }

    /// Sets whether the system asks for reduced motion.
    pub fn prefer_reduced_motion(&mut self, is_reduced: bool) {
        self.ui.is_motion_reduced_by_system = is_reduced;
        self.apply_settings();
    }

    /// Hides the controls for quitting and for sizing the window.
    pub fn adapt_to_browser(&mut self) {
        self.ui.is_in_browser = true;
    }

    /// The language that the game is shown in.
    pub fn language(&self) -> &Language {
        &self.ui.language
    }

    /// Applies the language and motion settings. Also needed after a reload, which may add or remove a language.
    pub(super) fn apply_settings(&mut self) {
        let available = words::languages(self.content());
        let nearest = |wanted: &Language| {
            available.iter().find(|it| *it == wanted).or(available.iter().find(|it| it.same_base_language(wanted)))
        };
        let chosen = self.ui.settings.language.as_deref().and_then(Language::parse);
        self.ui.language =
            chosen.iter().chain(&self.system_languages).find_map(nearest).cloned().unwrap_or_else(Language::english);
        self.ui.motion.is_reduced = self.ui.settings.reduced_motion || self.ui.is_motion_reduced_by_system;
        self.is_stale = true;
    }

    pub(super) fn wording(&self) -> Wording<'_> {
        self.ui.wording(self.rules.as_deref())
    }

    pub(super) fn adjust(&mut self, value: &Adjustable, adjustment: Adjustment) {
        match value {
            Adjustable::Setting(setting) => self.adjust_setting(*setting, adjustment),
            Adjustable::ModOption(id) => {
                // The new value shows at once, so that a second press counts before the mods have loaded again.
                for option in self.ui.mods.iter_mut().flat_map(|it| &mut it.options).filter(|it| it.id == *id) {
                    option.value = option.next_value(adjustment != Adjustment::Down);
                    self.report.requests.push(Request::Choose(Choice::Option(id.clone(), option.value.clone())));
                }
            }
        }
    }

    fn adjust_setting(&mut self, setting: Setting, adjustment: Adjustment) {
        let (step, available) = (if adjustment == Adjustment::Down { -1 } else { 1 }, words::languages(self.content()));
        let louder = |volume: Percent| match volume.get() {
            100 if adjustment == Adjustment::Wrap => Percent::default(),
            volume => Percent::nearest(volume + step * VOLUME_STEP),
        };
        let settings = &mut self.ui.settings;
        match setting {
            Setting::Language => {
                let present = available.iter().position(|language| *language == self.ui.language).unwrap_or(0) as i32;
                settings.language =
                    Some(available[(present + step).rem_euclid(available.len() as i32) as usize].to_string());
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
        self.apply_settings();
    }

    /// Translates a pressed key through the player's rebindings, to the key that screen definitions name.
    pub(super) fn meaning_of(&self, pressed: Key) -> Key {
        let rebinding = self.content().and_then(|content| self.ui.settings.keys.get(&content.game_id()));
        rebinding.map_or(pressed, |rebinding| rebinding.meaning_of(pressed))
    }

    /// The inverse of [`App::meaning_of`].
    pub(super) fn pressed_for(&self, usual: Key) -> Key {
        let rebinding = self.content().and_then(|content| self.ui.settings.keys.get(&content.game_id()));
        rebinding.map_or(usual, |rebinding| rebinding.pressed_for(usual))
    }

    /// Binds `pressed` in place of `usual`. Pressing Escape cancels, unless `usual` is Escape itself.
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

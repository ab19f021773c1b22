//! The player's settings, which are shared by all games and profiles.

use delvers_content::{
    Language, ModId,
    defs::{Key, Percent, Within},
};
use indexmap::IndexMap;
use serde::{Deserialize, Deserializer, Serialize, de::Error};

pub(crate) const LARGEST_SCALE: i32 = 8;

/// The player's settings. The fields are those of the settings file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
#[non_exhaustive]
pub struct Settings {
    /// A language tag, such as `pt-BR`. `None` uses the system's language.
    #[serde(skip_serializing_if = "Option::is_none", deserialize_with = "language_tag")]
    pub language: Option<String>,
    pub music: Percent,
    pub sounds: Percent,
    pub fullscreen: bool,
    /// The window's size as a multiple of the canvas. 0 fits the window to the monitor.
    pub scale: Within<0, LARGEST_SCALE>,
    pub reduced_motion: bool,
    /// The key rebindings of each game.
    #[serde(skip_serializing_if = "IndexMap::is_empty")]
    pub(crate) keys: IndexMap<ModId, Rebinding>,
}

fn language_tag<'de, D: Deserializer<'de>>(from: D) -> Result<Option<String>, D::Error> {
    match Option::<String>::deserialize(from)? {
        Some(tag) if Language::parse(&tag).is_none() => {
            Err(Error::custom(format!("`{tag}` is not a language's tag\nwrite `en` or `pt-BR`")))
        }
        tag => Ok(tag),
    }
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            language: None,
            music: Percent::nearest(80),
            sounds: Percent::nearest(90),
            fullscreen: false,
            scale: Within::default(),
            reduced_motion: false,
            keys: IndexMap::new(),
        }
    }
}

impl Settings {
    /// Copies from `new` only the settings that differ between `old` and `new`.
    pub(crate) fn copy_changes(&mut self, old: &Self, new: &Self) {
        fn take<T: Clone + PartialEq>(own: &mut T, old: &T, new: &T) {
            if old != new {
                own.clone_from(new);
            }
        }
        let Self { language, music, sounds, fullscreen, scale, reduced_motion, keys } = self;
        take(language, &old.language, &new.language);
        take(music, &old.music, &new.music);
        take(sounds, &old.sounds, &new.sounds);
        take(fullscreen, &old.fullscreen, &new.fullscreen);
        take(scale, &old.scale, &new.scale);
        take(reduced_motion, &old.reduced_motion, &new.reduced_motion);
        keys.retain(|game, _| new.keys.contains_key(game) || !old.keys.contains_key(game));
        let rebound = new.keys.iter().filter(|&(game, rebinding)| old.keys.get(game) != Some(rebinding));
        keys.extend(rebound.map(|(game, rebinding)| (game.clone(), rebinding.clone())));
    }
}

/// Maps each key that screen definitions name to the key that the player presses instead.
///
/// Keys are only ever swapped, so no rebinding can leave an action without a key, and a key keeps its meanings on all
/// screens together: what opens the bag still closes it.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(from = "IndexMap<Key, Key>")]
pub(crate) struct Rebinding(IndexMap<Key, Key>);

/// Completes each swap, since a hand-written file may give only one half of it.
impl From<IndexMap<Key, Key>> for Rebinding {
    fn from(pairs: IndexMap<Key, Key>) -> Self {
        let mut rebinding = Self::default();
        pairs.into_iter().for_each(|(usual, pressed)| rebinding.bind(usual, pressed));
        rebinding
    }
}

impl Rebinding {
    pub fn pressed_for(&self, usual: Key) -> Key {
        self.0.get(&usual).copied().unwrap_or(usual)
    }

    pub fn meaning_of(&self, pressed: Key) -> Key {
        self.0.iter().find(|&(_, &key)| key == pressed).map_or(pressed, |(&usual, _)| usual)
    }

    pub fn bind(&mut self, usual: Key, pressed: Key) {
        let (displaced, freed) = (self.meaning_of(pressed), self.pressed_for(usual));
        self.0.extend([(usual, pressed), (displaced, freed)]);
        self.0.retain(|usual, pressed| usual != pressed);
    }
}

//! Support for non-Latin keyboard layouts, where a key acts as the key in the same position on a US keyboard.

use super::App;
use delvers_content::defs::Key;

/// Each alphabet's usual layout, paired with the US keys in the same positions. For front ends that report only text.
const LAYOUTS: [(&str, &str); 4] = [
    ("ёйцукенгшщзхъфывапролджэячсмитьбю", "`qwertyuiop[]asdfghjkl;'zxcvbnm,."),
    ("їіє", "]s'"),
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
    ("קראטוןםפשדגכעיחלךףזסבהנמצתץ", "ertyuiopasdfghjkl;zxcvbnm,."),
];

impl App {
    /// Returns the key to act on: `typed` if the top screen binds it, or else the US key `in_its_place`, if any.
    pub fn resolve_key(&self, typed: Key, in_its_place: Option<Key>) -> Key {
        if let Some(pad @ Key::Pad(_)) = in_its_place {
            return if self.takes_pad_key(pad) { pad } else { typed };
        }
        let is_bound = self.top_screen().is_some_and(|screen| screen.keys.contains_key(&self.meaning_of(typed)));
        in_its_place.filter(|_| !is_bound || self.ui.activity.key_to_rebind().is_some()).unwrap_or(typed)
    }

    /// Maps a non-Latin letter to the US key in its position, unless the top screen binds the letter itself.
    pub(super) fn latin_key(&self, typed: Key) -> Key {
        let mut pairs = LAYOUTS.iter().flat_map(|(letters, places)| letters.chars().zip(places.chars()));
        self.resolve_key(
            typed,
            pairs.find(|&(letter, _)| typed == Key::Character(letter)).map(|it| Key::Character(it.1)),
        )
    }
}

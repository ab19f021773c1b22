//! Keyboard layouts whose letters are not Latin: there, a key means what a US keyboard has in its place.

use super::App;
use delvers_content::defs::Key;

/// For a front end that knows only what was typed: each script's usual layout, over the US one.
const LAYOUTS: [(&str, &str); 4] = [
    ("ёйцукенгшщзхъфывапролджэячсмитьбю", "`qwertyuiop[]asdfghjkl;'zxcvbnm,."),
    ("їіє", "]s'"),
    ("ςερτυθιοπασδφγηξκλζχψωβνμ", "wertyuiopasdfghjklzxcvbnm"),
    ("קראטוןםפשדגכעיחלךףזסבהנמצתץ", "ertyuiopasdfghjkl;zxcvbnm,."),
];

impl App {
    /// Which key was meant: the one that was `typed` if the top screen has a use for it, or else the one `in_its_place`.
    pub fn key_meant(&self, typed: Key, in_its_place: Option<Key>) -> Key {
        let is_bound = self.top_screen().is_some_and(|screen| screen.keys.contains_key(&self.meaning_of(typed)));
        in_its_place.filter(|_| !is_bound || self.ui.activity.key_to_rebind().is_some()).unwrap_or(typed)
    }

    pub(super) fn in_latin(&self, typed: Key) -> Key {
        let mut pairs = LAYOUTS.iter().flat_map(|(letters, places)| letters.chars().zip(places.chars()));
        self.key_meant(typed, pairs.find(|&(letter, _)| typed == Key::Character(letter)).map(|it| Key::Character(it.1)))
    }
}

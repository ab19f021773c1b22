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

/// Returns the key at a place on a US keyboard, if the player may have meant it. That applies to the digit row, since
/// AZERTY needs Shift for digits, to keys that type a non-Latin letter, and to the number pad. `code` is the web's name for
/// the place, such as `KeyQ`.
pub fn us_layout_key(code: &str, typed: Option<Key>) -> Option<Key> {
    const MARKS: [&str; 9] =
        ["Backquote", "BracketLeft", "BracketRight", "Semicolon", "Quote", "Comma", "Period", "Slash", "Backslash"];
    if let Some(digit @ 1..=9) = code.strip_prefix("Numpad").and_then(|digit| digit.parse().ok()) {
        return Some(Key::Pad(digit));
    }
    let us_char = match code.strip_prefix("Key").or(code.strip_prefix("Digit")) {
        Some(character) => character.parse::<char>().ok()?.to_ascii_lowercase(),
        None => MARKS.into_iter().zip("`[];',./\\".chars()).find(|&(mark, _)| mark == code)?.1,
    };
    let is_of_another_script = match typed {
        // Greek and Hebrew layouts have punctuation on these letter keys.
        Some(Key::Character(typed)) if [('q', ';'), ('q', '/'), ('w', '\'')].contains(&(us_char, typed)) => true,
        Some(Key::Character(typed)) => typed >= '\u{370}' && !('\u{1e00}'..='\u{2bff}').contains(&typed),
        _ => false,
    };
    (us_char.is_ascii_digit() || is_of_another_script).then_some(Key::Character(us_char))
}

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

//! The built-in proportional font. It belongs to the engine so that errors can be shown when no mod has loaded.

use delvers_content::Content;
use std::{
    collections::{BTreeSet, HashMap},
    sync::LazyLock,
};

const SPACE: i32 = 2;
const SOURCES: [&str; 4] = [
    include_str!("../../assets/font.txt"),
    include_str!("../../assets/font_latin.txt"),
    include_str!("../../assets/font_cyrillic.txt"),
    include_str!("../../assets/font_greek.txt"),
];

#[derive(Default)]
pub(super) struct Glyph {
    pub width: i32,
    pub dots: Vec<(i32, i32)>,
}

impl Glyph {
    /// Returns the bold glyph, whose strokes are two columns wide. Of three stems, as in `m`, only the outer two widen.
    fn emboldened(&self) -> Self {
        let has = |x, y| self.dots.contains(&(x, y));
        let is_crowded = self.dots.iter().any(|&(x, y)| x == 0 && has(2, y) && has(4, y) && !has(1, y));
        let widened = |&(x, y): &(i32, i32)| match is_crowded {
            true => [(if x == 0 { 0 } else { x + 1 }, y), (if x == self.width - 1 { x + 2 } else { x + 1 }, y)],
            false => [(x, y), (if has(x + 2, y) && !has(x + 1, y) { x } else { x + 1 }, y)],
        };
        let dots: BTreeSet<(i32, i32)> = self.dots.iter().flat_map(widened).collect();
        Self { width: self.width + 1 + i32::from(is_crowded), dots: dots.into_iter().collect() }
    }
}

/// Each glyph, plain and bold.
struct Glyphs {
    /// Indexed by character code: a fast path, since nearly all text is ASCII.
    ascii: Vec<Option<[Glyph; 2]>>,
    others: HashMap<char, [Glyph; 2]>,
}

/// In `SOURCES`, a glyph is a line `= X` and then its rows. The rows of a `raised` one start above the line.
static GLYPHS: LazyLock<Glyphs> = LazyLock::new(|| {
    let mut plain = HashMap::from([(' ', Glyph { width: SPACE, dots: Vec::new() })]);
    let (mut current, mut y) = (' ', 0);
    for line in SOURCES.iter().flat_map(|source| source.lines()) {
        if let Some(character) = line.strip_prefix("= ").and_then(|rest| rest.chars().next()) {
            (current, y) = (character, if line.ends_with(" raised") { -3 } else { 0 });
            continue;
        }
        let glyph = plain.entry(current).or_default();
        glyph.width = glyph.width.max(line.len() as i32);
        glyph.dots.extend(line.match_indices('#').map(|(x, _)| (x as i32, y)));
        y += 1;
    }
    let with_bold = |(character, glyph): (char, Glyph)| {
        let bold = glyph.emboldened();
        (character, [glyph, bold])
    };
    let mut others: HashMap<char, [Glyph; 2]> = plain.into_iter().map(with_bold).collect();
    Glyphs { ascii: (0..128_u8).map(|code| others.remove(&char::from(code))).collect(), others }
});

#[inline]
pub(super) fn built_in(character: char, bold: bool) -> Option<&'static Glyph> {
    let character = if character.is_whitespace() { ' ' } else { character };
    let known = GLYPHS.ascii.get(character as usize).and_then(Option::as_ref).or_else(|| GLYPHS.others.get(&character));
    known.map(|both| &both[usize::from(bold)])
}

/// The character's glyph, or else a box.
#[inline]
pub(super) fn glyph(character: char, bold: bool) -> &'static Glyph {
    built_in(character, bold).unwrap_or_else(|| &GLYPHS.others[&char::REPLACEMENT_CHARACTER][usize::from(bold)])
}

/// Whether the character only steers how its neighbours are drawn, as a joiner or a soft hyphen does.
pub(super) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}')
}

/// Whether the built-in font, or that of an active mod, can draw the character.
pub fn has_glyph(character: char, content: &Content) -> bool {
    built_in(character, false).is_some()
        || is_invisible(character)
        || content.fonts().iter().any(|it| it.has(character))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn latin_cyrillic_and_greek_are_covered() {
        let ranges = ['!'..='~', 'À'..='ſ', 'Ș'..='ț', 'Ạ'..='ỹ', 'Ѐ'..='џ', 'Α'..='Ρ', 'Σ'..='ώ'];
        let missing: String = ranges.into_iter().flatten().filter(|&it| built_in(it, false).is_none()).collect();
        assert_eq!(missing, "");
        assert!(built_in('\u{4e00}', false).is_none());
    }

    #[test]
    fn no_two_letters_of_an_alphabet_look_alike() {
        for alphabet in
            ["aąbcćdeęfghijklłmnńoóprsśtuwyzźż", "абвгдеёжзийклмнопрстуфхцчшщъыьэюя", "αβγδεζηθικλμνξοπρσςτυφχψω"]
        {
            for letters in [alphabet.to_owned(), alphabet.replace('ς', "").to_uppercase()] {
                let shapes: BTreeSet<_> = letters.chars().map(|it| &glyph(it, false).dots).collect();
                assert_eq!(shapes.len(), letters.chars().count(), "{letters}");
            }
        }
    }
}

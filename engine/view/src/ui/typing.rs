//! The text that the player types into a screen, and the profile names made from it.

use super::Ui;
use delvers_content::{Content, defs::Widget, nearest};
use delvers_world::World;
use unicode_normalization::UnicodeNormalization;

const USUAL_LENGTH: usize = 16;
/// The digits of the largest seed.
const SEED_LENGTH: usize = 20;

impl Ui {
    /// Returns how many characters the top screen's text entry takes, or `None` if the screen has no entry.
    pub fn room_for_typing(&self, content: &Content, world: Option<&World>) -> Option<usize> {
        self.layer_under_aid(world).screen(content, world)?.widgets().into_iter().find_map(|widget| match widget {
            Widget::NameEntry => Some(USUAL_LENGTH),
            Widget::SeedEntry => Some(SEED_LENGTH),
            Widget::TextEntry { longest } => Some(longest.map_or(USUAL_LENGTH, |it| it.get() as usize)),
            _ => None,
        })
    }

    /// Returns the typed text as a profile name: trimmed, and in Unicode NFC so that both encodings of an accent match.
    pub fn typed_name(&self) -> String {
        self.typed.trim().nfc().collect()
    }

    /// Whether a name and the typed text, ignoring case, contain one another or differ by a typo or two.
    pub fn resembles_typed_name(&self, name: &str) -> bool {
        let (typed, name) = (self.typed_name().to_lowercase(), name.to_lowercase());
        name.contains(&typed) || typed.contains(&name) || nearest(&typed, [name.as_str()]).is_some()
    }

    /// Returns the typed name, or else a free one.
    pub fn name_for_new_profile(&self, content: Option<&Content>) -> String {
        Some(self.typed_name()).filter(|name| !name.is_empty()).unwrap_or_else(|| self.free_name(content))
    }

    /// Returns the hero's name, with a number added if a profile has that name.
    pub fn free_name(&self, content: Option<&Content>) -> String {
        let hero = content.map_or("", |content| &content[&content.game().hero].name);
        let mut names = std::iter::once(hero.to_owned()).chain((2..).map(|number| format!("{hero} {number}")));
        names.find(|name| !self.is_taken(name)).unwrap_or_default()
    }

    pub fn is_taken(&self, name: &str) -> bool {
        self.profiles.iter().any(|(taken, _)| taken == name)
    }
}

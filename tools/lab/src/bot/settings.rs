//! Which bot plays, and what it has been told to do or to leave alone.

use delvers_content::{
    Name, Ref,
    defs::{AbilityDef, ItemDef, PromptDef},
    suggest,
};
use delvers_world::Usable;
use std::{fmt, str::FromStr};

/// The ways to play, from the weakest to the strongest.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Style {
    Reckless,
    Doorway,
    #[default]
    Careful,
    Tactician,
}

impl Style {
    pub const ALL: [Self; 4] = [Self::Reckless, Self::Doorway, Self::Careful, Self::Tactician];

    pub fn name(self) -> &'static str {
        ["reckless", "doorway", "careful", "tactician"][self as usize]
    }

    pub fn description(self) -> &'static str {
        match self {
            Self::Reckless => "Walks straight at the nearest enemy",
            Self::Doorway => "Explores, waits for enemies to come, strikes, heals and equips, and does nothing else",
            Self::Careful => {
                "Also casts, throws, eats, camps, refuels, flees and steps off marked cells, as hints tell it to"
            }
            Self::Tactician => {
                "Plays as careful does, but looks ahead in fights and at choices, and needs no hints there"
            }
        }
    }
}

impl fmt::Display for Style {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl FromStr for Style {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|style| style.name() == text);
        found.ok_or_else(|| format!("there is no bot `{text}`; {}", suggest(text, Self::ALL.map(Self::name))))
    }
}

/// How many rounds the tactician may imagine for one move in a fight that would cost it a fifth of its health.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Effort(pub(crate) u32);

impl Effort {
    const MOST: u32 = 10_000;
}

impl Default for Effort {
    fn default() -> Self {
        Self(20)
    }
}

impl fmt::Display for Effort {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

impl FromStr for Effort {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let effort = text.parse().ok().filter(|rounds| (1..=Self::MOST).contains(rounds)).map(Self);
        effort.ok_or_else(|| format!("an effort is a whole number from 1 to {}", Self::MOST))
    }
}

/// One option of one prompt.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Choice {
    pub prompt: Ref<PromptDef>,
    pub option: Name,
}

/// Writes the form that `--choose` reads.
impl fmt::Display for Choice {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}={}", self.prompt, self.option)
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct BotSettings {
    pub style: Style,
    pub effort: Effort,
    /// A stat that the bot picks every second time that it is offered. On equipment, its weight is twice the highest
    /// weight in the game's `bot:` table.
    pub favourite: Option<Name>,
    /// The bot never fetches, buys, equips or uses these, and drops any that it gets.
    pub banned_items: Vec<Ref<ItemDef>>,
    pub banned_abilities: Vec<Ref<AbilityDef>>,
    /// Options to take whenever they are on offer.
    pub always: Vec<Choice>,
    /// Options to take only if nothing else is on offer.
    pub never: Vec<Choice>,
}

impl BotSettings {
    pub(super) fn allows(&self, usable: &Usable) -> bool {
        match usable {
            Usable::Item(key) => !self.banned_items.contains(&key.def),
            Usable::Ability(id) => !self.banned_abilities.contains(id),
        }
    }
}

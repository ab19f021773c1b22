//! Text on a screen with live values in it: `"{pool.life} of {stat.life}"`.

use crate::{Name, suggest};
use serde::Deserialize;

#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema), schemars(with = "String", inline))]
#[serde(try_from = "String")]
pub struct Template(pub Vec<Part>);

/// A piece of a [`Template`]: literal text, or a placeholder for a live value.
#[derive(Clone, Debug, PartialEq)]
pub enum Part {
    Literal(String),
    GameName,
    HeroName,
    LevelName,
    LevelDescription,
    /// The names of the level's variants.
    VariantName,
    VariantDescription,
    PromptTitle,
    PromptText,
    Turn,
    Seed,
    /// The date of a dated run, or between runs today's.
    Date,
    SlainBy,
    /// One of the hero's stats, including equipment and effects.
    Stat(Name),
    Pool(Name),
    /// The number that `rule_NAME` returns for the hero, starting from 0.
    Rule(Name),
    /// The text that `rule_NAME` returns for the hero, starting from `()`.
    Text(Name),
}

const PLAIN_VALUES: [(&str, Part); 12] = [
    ("game.name", Part::GameName),
    ("hero.name", Part::HeroName),
    ("level.name", Part::LevelName),
    ("level.description", Part::LevelDescription),
    ("variant.name", Part::VariantName),
    ("variant.description", Part::VariantDescription),
    ("prompt.title", Part::PromptTitle),
    ("prompt.text", Part::PromptText),
    ("turn", Part::Turn),
    ("seed", Part::Seed),
    ("date", Part::Date),
    ("slain_by", Part::SlainBy),
];

impl Part {
    /// Returns the placeholder's name, as written between the braces, or `None` for a literal.
    pub fn name(&self) -> Option<String> {
        match self {
            Self::Stat(name) => Some(format!("stat.{name}")),
            Self::Pool(name) => Some(format!("pool.{name}")),
            Self::Rule(name) => Some(format!("rule.{name}")),
            Self::Text(name) => Some(format!("text.{name}")),
            plain => PLAIN_VALUES.iter().find(|(_, part)| part == plain).map(|&(name, _)| name.into()),
        }
    }

    fn named(name: &str) -> Result<Self, String> {
        match name.split_once('.') {
            Some(("stat", stat)) => Ok(Self::Stat(stat.into())),
            Some(("pool", pool)) => Ok(Self::Pool(pool.into())),
            Some(("rule", rule)) => Ok(Self::Rule(rule.into())),
            Some(("text", rule)) => Ok(Self::Text(rule.into())),
            _ => PLAIN_VALUES.into_iter().find(|(known, _)| *known == name).map(|(_, part)| part).ok_or_else(|| {
                let known = PLAIN_VALUES.map(|(known, _)| known).into_iter().chain([
                    "stat.NAME",
                    "pool.NAME",
                    "rule.NAME",
                    "text.NAME",
                ]);
                format!("there is no value `{{{name}}}` to show\n{}", suggest(name, known))
            }),
        }
    }
}

impl TryFrom<String> for Template {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        let mut parts = Vec::new();
        let mut rest = text.as_str();
        while let Some((before, after)) = rest.split_once('{') {
            let (name, after) = after.split_once('}').ok_or("this `{` is never closed\nwrite values as `{turn}`")?;
            parts.extend([Part::Literal(before.into()), Part::named(name.trim())?]);
            rest = after;
        }
        parts.push(Part::Literal(rest.into()));
        Ok(Self(parts))
    }
}

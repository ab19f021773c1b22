//! Choices put to the player.

use super::{Hints, Params, ScreenDef, SpriteDef};
use crate::{Name, Ref, ScriptPath};
use indexmap::IndexMap;
use schemars::JsonSchema;
use serde::Deserialize;

/// In its texts, `{name}` stands for that entry of the data that the prompt was asked with.
#[derive(Debug, Deserialize, JsonSchema)]
pub struct PromptDef {
    /// Its heading.
    pub title: String,
    /// Shown under the title.
    pub text: Option<String>,
    /// By default, the game's screen for prompts.
    pub screen: Option<Ref<ScreenDef>>,
    /// Holds `fn chosen(hero, choice)`, and perhaps `fn offers(hero, choice)`.
    pub script: ScriptPath,
    /// By id, in order.
    pub options: IndexMap<Name, OptionDef>,
    /// How each item that the prompt is asked with is offered. Those come before the other options.
    pub listing: Option<OptionDef>,
    /// The option that closing the screen picks.
    pub cancel: Option<Name>,
    /// The option that has the focus at first, where the first one would be too easy to pick by accident.
    pub focus: Option<Name>,
}

#[derive(Debug, Deserialize, JsonSchema)]
pub struct OptionDef {
    /// The words on it.
    pub label: String,
    /// A second line, under the label.
    pub text: Option<String>,
    /// A small sprite, shown beside it.
    pub icon: Option<Ref<SpriteDef>>,
    /// The script's `this` for this option.
    #[serde(default)]
    pub params: Params,
    /// What it is good for, in numbers that a bot can weigh.
    #[serde(default)]
    pub hints: Hints,
}

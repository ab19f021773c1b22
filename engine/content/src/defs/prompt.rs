//! Choices put to the player.

use super::{Count, Facts, Flag, Hints, ItemDef, Objective, ParamTypes, Params, QuestDef, ScreenDef, SpriteDef};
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
    pub script: Option<ScriptPath>,
    /// What its options' `params` hold.
    #[serde(default)]
    pub types: ParamTypes,
    /// For the `portrait` widget. By default, the speaker.
    pub portrait: Option<Ref<SpriteDef>>,
    /// By id, in order.
    pub options: IndexMap<Name, OptionDef>,
    /// How each entry that the prompt is asked with is offered. Those come before the other options.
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
    /// It is on offer only if all of these hold.
    #[serde(default)]
    pub when: Facts,
    /// It is on offer only if none of these holds.
    #[serde(default)]
    pub unless: Facts,
    /// Taken from the hero. It is on offer only if the hero has them all.
    #[serde(default)]
    pub take: IndexMap<Ref<ItemDef>, Count>,
    /// Given to the hero.
    #[serde(default)]
    pub give: IndexMap<Ref<ItemDef>, Count>,
    /// The flags that it sets.
    #[serde(default)]
    pub set: Vec<Flag>,
    /// The flags that it clears.
    #[serde(default)]
    pub clear: Vec<Flag>,
    /// The quests that it starts.
    #[serde(default)]
    pub start: Vec<Ref<QuestDef>>,
    /// The objectives that it advances by one, each as `quest.objective`.
    #[serde(default)]
    pub advance: Vec<Objective>,
    /// The prompt to open next, with the same data.
    pub then: Option<Ref<PromptDef>>,
    /// The script's `this` for this option.
    #[serde(default)]
    pub params: Params,
    /// What it is good for, in numbers that a bot can weigh.
    #[serde(default)]
    pub hints: Hints,
}

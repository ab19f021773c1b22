//! Choices put to the player.

use super::{
    Count, DeedDef, Facts, Flag, Hints, ItemDef, Objective, ParamTypes, Params, QuestDef, ScreenDef, SpriteDef,
};
use crate::{Name, Ref, ScriptPath};
use indexmap::IndexMap;
use serde::Deserialize;

/// A choice put to the player. In its texts, `{name}` is replaced by the entry `name` of the data passed to `ask`.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct PromptDef {
    /// The heading of the prompt.
    pub title: String,
    /// The text shown under the title.
    pub text: Option<String>,
    /// The screen that shows the prompt. Defaults to the game's `screens.prompt`.
    pub screen: Option<Ref<ScreenDef>>,
    /// The path of a Rhai script with `fn chosen(hero, choice)`, and optionally `fn offers(hero, choice)`.
    pub script: Option<ScriptPath>,
    /// The types of the options' `params`, such as `price: int`.
    #[serde(default)]
    pub types: ParamTypes,
    /// The sprite for the `portrait` widget. Defaults to the speaker's sprite.
    pub portrait: Option<Ref<SpriteDef>>,
    /// The options, by id, in the order shown.
    pub options: IndexMap<Name, OptionDef>,
    /// The template option for each entry that a script asks the prompt with. Entries come before `options`.
    pub listing: Option<OptionDef>,
    /// The option that is picked when the player closes the screen.
    pub cancel: Option<Name>,
    /// The option that starts with the focus. Set it if the first option is too easy to pick by accident.
    pub focus: Option<Name>,
}

#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub struct OptionDef {
    /// The text of the option.
    pub label: String,
    /// A second line, under the label.
    pub text: Option<String>,
    /// A small sprite, shown as an icon.
    pub icon: Option<Ref<SpriteDef>>,
    /// The option is offered only if all of these facts hold.
    #[serde(default)]
    pub when: Facts,
    /// The option is offered only if none of these facts holds.
    #[serde(default)]
    pub unless: Facts,
    /// Until this deed is earned, the option is shown locked, with the deed's description.
    pub unlocked_by: Option<Ref<DeedDef>>,
    /// Items taken from the hero, each with a count. The option is offered only if the hero has them all.
    #[serde(default)]
    pub take: IndexMap<Ref<ItemDef>, Count>,
    /// Items given to the hero, each with a count.
    #[serde(default)]
    pub give: IndexMap<Ref<ItemDef>, Count>,
    /// The flags that picking this option sets.
    #[serde(default)]
    pub set: Vec<Flag>,
    /// The flags that picking this option clears.
    #[serde(default)]
    pub clear: Vec<Flag>,
    /// The quests that picking this option starts.
    #[serde(default)]
    pub start: Vec<Ref<QuestDef>>,
    /// The objectives that picking this option advances by one, each as `quest.objective`.
    #[serde(default)]
    pub advance: Vec<Objective>,
    /// The prompt to open next, with the same data.
    pub then: Option<Ref<PromptDef>>,
    /// Parameters that the prompt's script reads as `this.NAME` for this option.
    #[serde(default)]
    pub params: Params,
    /// Numbers that tell a bot what this is good for, such as `heal: 3`.
    #[serde(default)]
    pub hints: Hints,
}

//! A gamepad's buttons, and what each does in play.

use delvers_content::defs::{ScreenDef, UiAction, Within};
use serde::Deserialize;
use std::str::FromStr;

/// A button, named as on the most common layout, where `A` is at the bottom and `B` on the right.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Button {
    A,
    B,
    X,
    Y,
    Lb,
    Rb,
    Lt,
    Rt,
    Select,
    Start,
}

impl Button {
    const ALL: [Self; 10] =
        [Self::A, Self::B, Self::X, Self::Y, Self::Lb, Self::Rb, Self::Lt, Self::Rt, Self::Select, Self::Start];

    pub(crate) fn label(self) -> &'static str {
        ["A", "B", "X", "Y", "LB", "RB", "LT", "RT", "Select", "Start"][self as usize]
    }

    /// What the button does on a play screen. What a click can do works in any game, and the rest where a key does it.
    pub(crate) fn action_in_play(self, screen: Option<&ScreenDef>) -> Option<UiAction> {
        let if_offered = |action: UiAction| screen?.actions().find(|it| **it == action).cloned();
        match self {
            Self::A => Some(UiAction::Attack),
            Self::X => Some(UiAction::Wait),
            Self::Lb => Some(UiAction::Look),
            Self::Select => Some(UiAction::WalkTo),
            Self::Rb => if_offered(UiAction::Explore),
            Self::Lt => if_offered(UiAction::UseAbility(Within::nearest(1))),
            Self::Rt => if_offered(UiAction::UseAbility(Within::nearest(2))),
            Self::B | Self::Y | Self::Start => None,
        }
    }

    pub(crate) fn for_action_in_play(action: &UiAction, screen: Option<&ScreenDef>) -> Option<Self> {
        Self::ALL.into_iter().find(|button| button.action_in_play(screen).as_ref() == Some(action))
    }
}

impl FromStr for Button {
    type Err = String;

    fn from_str(name: &str) -> Result<Self, String> {
        let found = Self::ALL.into_iter().find(|button| button.label().eq_ignore_ascii_case(name));
        found.ok_or_else(|| format!("there is no button `{name}`; there are {}", Self::ALL.map(Self::label).join(", ")))
    }
}

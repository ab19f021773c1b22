//! One option of a mod: how it is declared, and the values that it can have.

use crate::{
    Diagnostic, Id, ModId, Name, Place,
    defs::{Param, Span, Within},
    id::{ID_RULE, is_valid_id, title_case},
    limits::NUMBER,
    suggest,
    yaml::{Node, flag_named},
};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, fmt};

/// A setting of a mod, which the player changes on the Mods screen: a flag, a number in a `range`, or one of `choices`.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub(crate) struct WrittenOption {
    /// The name shown to the player. Defaults to the id in title case.
    label: Option<String>,
    /// The text shown while the option has the focus.
    description: Option<String>,
    /// The value until the player changes it. Defaults to `false`, the least of `range`, or the first of `choices`.
    default: Option<Param>,
    /// Makes the option a whole number in `[least, most]`.
    range: Option<Span<{ -NUMBER }, NUMBER>>,
    /// How far one press moves a number. Defaults to 1.
    step: Option<Within<1, NUMBER>>,
    /// Makes the option one of these words.
    choices: Option<Vec<Name>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum OptionValue {
    Flag(bool),
    Whole(i64),
    Word(Name),
}

/// Writes the text that [`ModOption::parse`] reads.
impl fmt::Display for OptionValue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Flag(flag) => flag.fmt(f),
            Self::Whole(whole) => whole.fmt(f),
            Self::Word(word) => word.fmt(f),
        }
    }
}

/// Values by `mod:option`.
pub type OptionValues = BTreeMap<Id, OptionValue>;

#[derive(Clone, Debug, PartialEq)]
enum Domain {
    Flag,
    Range { least: i64, most: i64, step: i64 },
    Choices(Vec<Name>),
}

/// A declared option, with the value that it has in a load.
#[derive(Clone, Debug, PartialEq)]
pub struct ModOption {
    pub id: Id,
    pub label: String,
    pub description: String,
    pub value: OptionValue,
    domain: Domain,
}

impl ModOption {
    /// Reads a value as it is typed. An error has the form `message; help`.
    pub fn parse(&self, text: &str) -> Result<OptionValue, String> {
        let text = text.trim();
        let (value, help) = match &self.domain {
            Domain::Flag => (flag_named(text).map(OptionValue::Flag), "write `true` or `false`".into()),
            Domain::Range { least, most, .. } => (
                text.parse().ok().filter(|it| (least..=most).contains(&it)).map(OptionValue::Whole),
                format!("write a whole number from {least} to {most}"),
            ),
            Domain::Choices(words) => (
                words.iter().find(|word| &***word == text).cloned().map(OptionValue::Word),
                suggest(text, words.iter().map(|word| &**word)),
            ),
        };
        value.ok_or_else(|| format!("the option `{}` cannot be `{text}`; {help}", self.id))
    }

    /// Returns the value one press up or down from the present one. It wraps round at the ends.
    pub fn next_value(&self, is_up: bool) -> OptionValue {
        match (&self.domain, &self.value) {
            (&Domain::Range { least, most, step }, &OptionValue::Whole(now)) => OptionValue::Whole(match is_up {
                true if now == most => least,
                false if now == least => most,
                _ => (now + if is_up { step } else { -step }).clamp(least, most),
            }),
            (Domain::Choices(words), now) => {
                let place = words.iter().position(|word| *now == OptionValue::Word(word.clone())).unwrap_or(0);
                OptionValue::Word(words[(place + if is_up { 1 } else { words.len() - 1 }) % words.len()].clone())
            }
            (_, now) => OptionValue::Flag(*now != OptionValue::Flag(true)),
        }
    }

    /// Returns `stored` if the option can still have that value, and otherwise the present value.
    pub fn kept_value(&self, stored: Option<&OptionValue>) -> OptionValue {
        stored.and_then(|it| self.parse(&it.to_string()).ok()).unwrap_or_else(|| self.value.clone())
    }

    pub(crate) fn declare(
        owner: &ModId,
        manifest: &Node,
        name: &Name,
        written: &WrittenOption,
    ) -> Result<Self, Diagnostic> {
        let wrong = |field: &str, message: &str, help: &str| {
            Diagnostic::error(manifest.place_of(&["options", name, field]), message).with_help(help)
        };
        let step = written.step.map_or(1, |step| step.get().into());
        let (domain, value) = match (written.range, written.choices.as_deref()) {
            _ if !is_valid_id(name) => return Err(wrong("", &format!("`{name}` cannot name an option"), ID_RULE)),
            (Some(_), Some(_)) => return Err(wrong("choices", "this option has a `range` too", "keep one of the two")),
            (_, Some([])) => return Err(wrong("choices", "there is nothing to choose", "write `[one, another]`")),
            (_, Some(words)) if (1..words.len()).any(|index| words[..index].contains(&words[index])) => {
                return Err(wrong("choices", "a choice is listed twice", "delete one of the two"));
            }
            (_, Some(words)) => (Domain::Choices(words.to_vec()), OptionValue::Word(words[0].clone())),
            (Some(Span { least, most }), _) => {
                (Domain::Range { least: least.into(), most: most.into(), step }, OptionValue::Whole(least.into()))
            }
            (None, None) => (Domain::Flag, OptionValue::Flag(false)),
        };
        let mut option = Self {
            id: Id::within(owner.as_str(), name),
            label: written.label.clone().unwrap_or_else(|| title_case(name)),
            description: written.description.clone().unwrap_or_default(),
            value,
            domain,
        };
        if let Some(default) = written.default.as_ref().and(manifest.at(&["options", name, "default"])) {
            option.value = option.read(default).map_err(|fault| match option.domain {
                Domain::Flag => fault.with_help("write `true` or `false`, or give the option a `range` or `choices`"),
                _ => fault,
            })?;
        }
        Ok(option)
    }

    pub(crate) fn read(&self, node: &Node) -> Result<OptionValue, Diagnostic> {
        self.parse(node.text().map_or("", |text| text)).map_err(|fault| located(&node.place, &fault))
    }
}

pub(crate) fn located(place: &Place, fault: &str) -> Diagnostic {
    let (message, help) = fault.rsplit_once("; ").unwrap_or((fault, ""));
    Diagnostic::error(place, message).with_help(help)
}

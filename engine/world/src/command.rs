//! What a player can ask for, and why it may be refused.

use crate::{ItemLabel, Text};
use delvers_content::{
    Content, Name, Ref,
    defs::{AbilityDef, Aim, Definition, ItemKey, ScreenDef, UiAction},
    limits::TYPED,
    suggest,
};
use delvers_grid::{Direction, Pos};
use serde::Serialize;
use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Walks, or attacks or uses what is in the way.
    Step(Direction),
    Wait,
    Attack(Pos),
    Use(ItemKey, Option<Pos>),
    Invoke(Ref<AbilityDef>, Option<Pos>),
    Equip(ItemKey),
    Unequip(ItemKey),
    Drop(ItemKey),
    /// Answers the open prompt. It takes no turn.
    Choose(Name),
    /// Answers the open prompt with text that the player typed. Build it with [`Command::answer`].
    Answer(Name, String),
    /// A key or a button that the game defines. It takes no turn.
    Signal(Name),
}

/// An item or an ability: something that is aimed, checked and then activated.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Usable {
    Item(ItemKey),
    Ability(Ref<AbilityDef>),
}

impl Usable {
    pub fn command(&self, at: Option<Pos>) -> Command {
        match self {
            Self::Item(key) => Command::Use(key.clone(), at),
            Self::Ability(id) => Command::Invoke(id.clone(), at),
        }
    }

    pub fn aim<'a>(&self, content: &'a Content) -> Aim<'a> {
        match self {
            Self::Item(key) => content[&key.def].aim(),
            Self::Ability(id) => content[id].aim(),
        }
    }

    pub fn is_defined_in(&self, content: &Content) -> bool {
        match self {
            Self::Item(key) => content.has(&key.def),
            Self::Ability(id) => content.has(id),
        }
    }
}

/// Why a command was refused. A refused command takes no turn and changes nothing.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "reason", rename_all = "snake_case")]
pub enum Refusal {
    RunOver,
    PromptOpen,
    NoPrompt,
    NoSuchOption,
    OptionDisabled,
    Blocked,
    CannotMove,
    CannotAct,
    NoEnemy,
    NoAlly,
    NeedsTarget,
    OutOfRange,
    OutOfSight,
    NotCarried {
        item: ItemLabel,
    },
    NotEquipped {
        item: ItemLabel,
    },
    AlreadyEquipped {
        item: ItemLabel,
    },
    CannotUse {
        item: ItemLabel,
    },
    CannotEquip {
        item: ItemLabel,
    },
    CannotDrop {
        item: ItemLabel,
    },
    /// The terrain in the way opens only with this item.
    Locked {
        item: ItemLabel,
    },
    NoCharges {
        item: ItemLabel,
    },
    NoSuchAbility {
        ability: Ref<AbilityDef>,
    },
    NotReady {
        ability: Ref<AbilityDef>,
        rounds: u64,
    },
    /// The ability costs this much from this pool.
    CannotPay {
        pool: Name,
        cost: i64,
    },
    BagFull,
    /// The script of the item or the ability refused the use.
    Objection {
        text: Text,
    },
    ScriptFailed,
}

const USAGES: [&str; 17] = [
    "up",
    "down",
    "left",
    "right",
    "up_left",
    "up_right",
    "down_left",
    "down_right",
    "wait",
    "attack X Y",
    "use ITEM [X Y]",
    "invoke ABILITY [X Y]",
    "equip ITEM",
    "unequip ITEM",
    "drop ITEM",
    "choose OPTION [TEXT]",
    "signal NAME",
];

/// The signals that some screen has a key or a button for. All other signals are refused.
pub(crate) fn signals(content: &Content) -> Vec<Name> {
    let actions = content.all::<ScreenDef>().values().flat_map(|screen| screen.actions());
    let names = actions.filter_map(|action| if let UiAction::Signal(name) = action { Some(name) } else { None });
    names.collect::<std::collections::BTreeSet<_>>().into_iter().cloned().collect()
}

fn find<T: Definition>(id: &str, content: &Content, home: &str) -> Result<Ref<T>, String> {
    content.find(id, home).or_else(|fault| content.find(id, content.game_id().as_str()).map_err(|_| fault))
}

impl Command {
    /// Builds an answer to a prompt. The text is normalized to one line, so that the command survives a round trip
    /// through a replay.
    pub fn answer(option: Name, typed: &str) -> Self {
        let spaced = typed.split(|it: char| it.is_whitespace() || it.is_control()).filter(|word| !word.is_empty());
        let text: String = spaced.collect::<Vec<_>>().join(" ").chars().take(TYPED).collect();
        if text.is_empty() { Self::Choose(option) } else { Self::Answer(option, text.trim_end().into()) }
    }

    pub fn is_answer(&self) -> bool {
        matches!(self, Self::Choose(_) | Self::Answer(..))
    }

    /// Parses a command in the syntax of scenarios. A bare id is looked up in the mod `home`, then in the game.
    pub fn parse(text: &str, content: &Content, home: &str) -> Result<Self, String> {
        let item = |key: &str| match key.split_once('#').map(|(id, number)| (id, number.parse())) {
            None => find(key, content, home).map(ItemKey::from),
            Some((id, Ok(number))) => find(id, content, home).map(|def| ItemKey { def, number: Some(number) }),
            Some((id, Err(_))) => Err(format!("`{key}` is not a key; write an item's id, or a key such as `{id}#1`")),
        };
        let cell = |x: &str, y: &str| match (x.parse(), y.parse()) {
            (Ok(x), Ok(y)) => Ok(Pos::new(x, y)),
            _ => Err(format!("`{x} {y}` is not a position; write two whole numbers, as in `3 1`")),
        };
        let words: Vec<&str> = text.split_whitespace().collect();
        let Some((verb, arguments)) = words.split_first() else { return Err("the command is empty".into()) };
        let verb = verb.to_lowercase();
        match (verb.as_str(), arguments, Direction::ALL.into_iter().find(|direction| direction.name() == verb)) {
            (_, [], Some(direction)) if !content.game().directions.has(direction) => {
                Err(format!("`{verb}` is a diagonal, and the game has four directions; `directions: 8` gives it eight"))
            }
            (_, [], Some(direction)) => Ok(Self::Step(direction)),
            ("wait", [], _) => Ok(Self::Wait),
            ("attack", [x, y], _) => cell(x, y).map(Self::Attack),
            ("use", [id], _) => Ok(Self::Use(item(id)?, None)),
            ("use", [id, x, y], _) => Ok(Self::Use(item(id)?, Some(cell(x, y)?))),
            ("invoke", [id], _) => Ok(Self::Invoke(find(id, content, home)?, None)),
            ("invoke", [id, x, y], _) => Ok(Self::Invoke(find(id, content, home)?, Some(cell(x, y)?))),
            ("equip", [id], _) => item(id).map(Self::Equip),
            ("unequip", [id], _) => item(id).map(Self::Unequip),
            ("drop", [id], _) => item(id).map(Self::Drop),
            ("choose", [option, typed @ ..], _) => Ok(Self::answer((*option).into(), &typed.join(" "))),
            ("signal", [name], _) => match signals(content) {
                known if known.iter().any(|it| &**it == *name) => Ok(Self::Signal((*name).into())),
                known => Err(format!(
                    "no screen has a key or a button for `signal {name}`; {}",
                    suggest(name, known.iter().map(|it| &**it))
                )),
            },
            _ => {
                let verbs = USAGES.map(|usage| usage.split(' ').next().unwrap_or(usage));
                Err(match verbs.iter().position(|known| *known == verb) {
                    Some(index) => format!("`{verb}` is written `{}`", USAGES[index]),
                    None => format!("there is no command `{verb}`; {}", suggest(&verb, verbs)),
                })
            }
        }
    }
}

/// Writes the syntax that [`Command::parse`] reads.
impl fmt::Display for Command {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Step(direction) => f.write_str(direction.name()),
            Self::Wait => f.write_str("wait"),
            Self::Attack(at) => write!(f, "attack {} {}", at.x, at.y),
            Self::Use(item, None) => write!(f, "use {item}"),
            Self::Use(item, Some(at)) => write!(f, "use {item} {} {}", at.x, at.y),
            Self::Invoke(ability, None) => write!(f, "invoke {ability}"),
            Self::Invoke(ability, Some(at)) => write!(f, "invoke {ability} {} {}", at.x, at.y),
            Self::Equip(item) => write!(f, "equip {item}"),
            Self::Unequip(item) => write!(f, "unequip {item}"),
            Self::Drop(item) => write!(f, "drop {item}"),
            Self::Choose(option) => write!(f, "choose {option}"),
            Self::Answer(option, typed) => write!(f, "choose {option} {typed}"),
            Self::Signal(name) => write!(f, "signal {name}"),
        }
    }
}

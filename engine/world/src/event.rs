//! Events: plain records of what happened. The view, not the rules, turns them into text, animation and sound.

use crate::{Actor, ActorId, GoalState, Outcome, state::full_name};
use delvers_content::{
    Content, Name, Ref,
    defs::{
        AbilityDef, ActorDef, AffixDef, DeedDef, EffectDef, FieldDef, Goal, ItemDef, LevelDef, LookDef, Pose, PropDef,
        ReactionDef, SpriteDef, TerrainDef, Tone,
    },
};
use delvers_grid::{Pos, Rect};
use serde::Serialize;
use std::collections::BTreeMap;

/// The kind of damage that a script or a reaction deals as a plain number.
pub(crate) const DIRECT: &str = "direct";

/// A snapshot of an actor at the time of an event. The actor may be gone when the event is read.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Who {
    #[serde(rename = "serial")]
    pub actor: ActorId,
    #[serde(rename = "id")]
    pub def: Ref<ActorDef>,
    pub at: Pos,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub given_name: Option<Name>,
    #[serde(skip)]
    pub phase: Option<Name>,
}

impl Who {
    pub fn name(&self, content: &Content) -> String {
        let def = &content[&self.def];
        full_name(&def.name, def.named.as_deref(), self.given_name.as_deref())
    }

    pub fn body(&self, content: &Content) -> Rect {
        Rect::square(self.at, if self.is_hero() { 1 } else { content[&self.def].size.get() })
    }

    pub fn is_hero(&self) -> bool {
        self.actor == ActorId::HERO
    }
}

impl From<&Actor> for Who {
    fn from(actor: &Actor) -> Self {
        let (given_name, phase) = (actor.given_name.clone(), actor.phase.clone());
        Self { actor: actor.id, def: actor.def.clone(), at: actor.at, given_name, phase }
    }
}

/// What the player knows of a copy of an item: all that its name and picture are made from. In JSON it is the id.
#[derive(Clone, Debug, PartialEq)]
pub struct ItemLabel {
    pub def: Ref<ItemDef>,
    pub is_identified: bool,
    /// The look that the run has dealt to the item, if it has a disguise.
    pub look: Option<Name>,
    /// Empty unless the item is identified.
    pub affixes: Vec<Ref<AffixDef>>,
    /// 0 unless the item is identified.
    pub level: i64,
}

impl ItemLabel {
    pub fn look_def<'a>(&self, content: &'a Content) -> Option<&'a LookDef> {
        content[content[&self.def].unidentified.as_ref()?].looks.get(self.look.as_ref()?)
    }

    /// The name as its mod wrote it, without translation.
    pub fn name(&self, content: &Content) -> String {
        let bare =
            self.look_def(content).filter(|_| !self.is_identified).map_or(&content[&self.def].name, |it| &it.name);
        let name =
            self.affixes.iter().fold(bare.clone(), |name, affix| content[affix].name.replacen("{item}", &name, 1));
        if self.level == 0 { name } else { format!("{name} {:+}", self.level) }
    }
}

impl Serialize for ItemLabel {
    fn serialize<S: serde::Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.def.serialize(to)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Event {
    Arrived {
        level: Ref<LevelDef>,
    },
    Spawned {
        who: Who,
    },
    Woke {
        who: Who,
    },
    /// An actor with senses has become alert.
    Noticed {
        who: Who,
    },
    LostTrack {
        who: Who,
    },
    Earned {
        deed: Ref<DeedDef>,
    },
    GoalChanged {
        goal: Goal,
        state: GoalState,
    },
    Moved {
        who: Who,
        from: Pos,
    },
    Attacked {
        who: Who,
        target: Who,
    },
    Damaged {
        who: Who,
        amount: i64,
        kind: Name,
        source: Option<Who>,
    },
    Restored {
        who: Who,
        pool: Name,
        amount: i64,
    },
    Raised {
        who: Who,
        stat: Name,
        amount: i64,
    },
    Died {
        who: Who,
    },
    PhaseBegan {
        who: Who,
        phase: Name,
    },
    EffectBegan {
        who: Who,
        effect: Ref<EffectDef>,
    },
    EffectEnded {
        who: Who,
        effect: Ref<EffectDef>,
    },
    Covered {
        effect: Ref<EffectDef>,
        cells: Vec<Pos>,
    },
    /// A terrain at `at` was opened, or bumped into something else.
    Opened {
        who: Who,
        terrain: Ref<TerrainDef>,
        at: Pos,
    },
    Fell {
        who: Who,
        terrain: Ref<TerrainDef>,
    },
    /// A script or a terrain added to a field.
    Released {
        field: Ref<FieldDef>,
        at: Pos,
    },
    /// `cells` are all that the reaction reached, with its `radius`.
    Reacted {
        reaction: Ref<ReactionDef>,
        cells: Vec<Pos>,
    },
    /// The engine laid a way to a part of the level that had been cut off.
    Bridged {
        cells: Vec<Pos>,
    },
    PickedUp {
        who: Who,
        item: ItemLabel,
        count: i64,
    },
    NoRoom {
        who: Who,
        item: ItemLabel,
    },
    /// A rule kept the hero from picking something up.
    LeftLying {
        item: ItemLabel,
    },
    Dropped {
        who: Who,
        item: ItemLabel,
        count: i64,
    },
    Used {
        who: Who,
        item: ItemLabel,
    },
    /// The hero has learned what an item is. `was` is how it looked until then.
    Identified {
        item: ItemLabel,
        #[serde(skip)]
        was: ItemLabel,
    },
    Invoked {
        who: Who,
        ability: Ref<AbilityDef>,
    },
    /// An actor has joined the hero's enemies, or left them.
    Turned {
        who: Who,
        is_hostile: bool,
    },
    Equipped {
        who: Who,
        item: ItemLabel,
    },
    Unequipped {
        who: Who,
        item: ItemLabel,
    },
    Said {
        text: Text,
        tone: Tone,
    },
    /// Advice, which stays in view for a while.
    Hinted {
        text: Text,
    },
    Sounded {
        sound: Name,
    },
    /// Something flies from one cell to another.
    Flew {
        sprite: Ref<SpriteDef>,
        from: Pos,
        to: Pos,
    },
    Burst {
        sprite: Ref<SpriteDef>,
        cells: Vec<Pos>,
    },
    Posed {
        who: Who,
        pose: Pose,
    },
    /// A sprite's frames play over an actor.
    Animated {
        who: Who,
        sprite: Ref<SpriteDef>,
    },
    /// Text floats up from an actor.
    Captioned {
        who: Who,
        text: Text,
        tone: Tone,
    },
    /// The view waits this long before it shows the following events.
    Paused {
        milliseconds: u32,
    },
    Ended {
        outcome: Outcome,
    },
}

/// A message from a script, with `{name}` standing for each argument. The view fills in the arguments.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Text {
    pub template: String,
    pub args: BTreeMap<String, Named>,
}

impl Text {
    /// The approximate size in bytes, including nested texts. A name counts as a small fixed size.
    pub(crate) fn weight(&self) -> usize {
        const NAME: usize = 8;
        let of_argument = |named: &Named| match named {
            Named::Literal(words) => words.len(),
            Named::Text(text) => text.weight(),
            _ => NAME,
        };
        self.template.len() + self.args.values().map(|named| NAME + of_argument(named)).sum::<usize>()
    }

    pub(crate) fn depth(&self) -> usize {
        let inner = self.args.values().map(|named| if let Named::Text(text) = named { text.depth() } else { 0 });
        1 + inner.max().unwrap_or(0)
    }
}

/// An argument of a [`Text`]: something that has a name, or literal text.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Named {
    Actor(Ref<ActorDef>),
    Item(ItemLabel),
    Prop(Ref<PropDef>),
    Literal(String),
    Text(Text),
    /// A definition's `named` pattern, and the name that a script gave to fill it in.
    #[serde(serialize_with = "as_one_name")]
    Given(String, Name),
}

fn as_one_name<S: serde::Serializer>(pattern: &str, name: &str, to: S) -> Result<S::Ok, S::Error> {
    to.serialize_str(&full_name("", Some(pattern), Some(name)))
}

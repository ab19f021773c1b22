//! What a profile keeps of each finished run.

use crate::{Dated, Item, Named, Outcome, Text, World};
use delvers_content::{
    Content, Id, Name, Ref,
    defs::{DeedDef, LevelDef, RunFilter},
};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RunRecord {
    pub outcome: Outcome,
    pub level: Id,
    pub turns: u64,
    pub seed: u64,
    pub slain_by: Option<Id>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub dated: Option<Dated>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub score: Option<i64>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<StoredText>,
    /// The hero's stats at the end, with equipment.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub stats: BTreeMap<Name, i64>,
    /// What the hero had equipped, in the order of the game's slots.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub gear: Vec<Item>,
    /// Tells the run's replay from the profile's others of the same seed. They are numbered from 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub replay: Option<u32>,
}

/// A [`Text`] that names no definition, so that it outlasts any mod. It can still be translated.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub enum StoredText {
    Literal(String),
    Template { template: String, args: BTreeMap<String, StoredText> },
}

impl StoredText {
    fn of(text: &Text, content: &Content) -> Self {
        let named = |name: &str| Self::Template { template: name.into(), args: BTreeMap::new() };
        let argument = |value: &Named| match value {
            Named::Actor(id) => named(&content[id].name),
            Named::Item(label) => named(&content[&label.def].name),
            Named::Prop(id) => named(&content[id].name),
            Named::Literal(words) => Self::Literal(words.clone()),
            Named::Text(inner) => Self::of(inner, content),
            Named::Given(pattern, name) => Self::Template {
                template: pattern.clone(),
                args: [("name".into(), Self::Literal(name.to_string()))].into(),
            },
        };
        let args = text.args.iter().map(|(name, value)| (name.clone(), argument(value))).collect();
        Self::Template { template: text.template.clone(), args }
    }
}

impl RunRecord {
    /// The parts of the record that need no script. `None` while the run goes on.
    pub(crate) fn outline(world: &World) -> Option<Self> {
        let (content, hero) = (world.content(), world.hero());
        let game = content.game();
        Some(Self {
            outcome: world.outcome()?,
            level: world.level().id().id().clone(),
            turns: world.turn(),
            seed: world.seed(),
            slain_by: world.slain_by().cloned(),
            dated: world.dated(),
            score: None,
            title: None,
            stats: game.stat_names().map(|stat| (stat.clone(), hero.stat(stat, content))).collect(),
            gear: game.slots.keys().filter_map(|slot| Some(hero.equipped(slot)?.item.clone())).collect(),
            replay: None,
        })
    }

    pub(crate) fn of(world: &World) -> Option<Self> {
        let (outline, game, mut copy) = (Self::outline(world)?, world.content().game(), world.fork());
        let score_rule = game.score_rule.as_ref().filter(|_| !outline.dated.is_some_and(|it| it.is_retry));
        let score = score_rule.and_then(|rule| copy.shown_number(rule));
        let title = game.title_rule.as_ref().and_then(|rule| copy.shown_text(rule));
        Some(Self { score, title: title.map(|it| StoredText::of(&it, world.content())), ..outline })
    }

    fn is_like(&self, filter: &RunFilter, content: &Content) -> bool {
        let RunFilter { won, reached, slain_by, turns_at_most } = filter;
        let last = content.all::<LevelDef>().get_key_value(self.level.as_str()).map(|(id, _)| id);
        let is_as_deep = |level: &Ref<LevelDef>| {
            let depth = content.depth_of(level);
            // Every level outside the descent has the depth 0, unless it gives one.
            last.is_some_and(|last| last == level || depth > 0 && content.depth_of(last) >= depth)
        };
        won.is_none_or(|won| won == (self.outcome == Outcome::Won))
            && reached.as_ref().is_none_or(is_as_deep)
            && slain_by.as_ref().is_none_or(|killer| self.slain_by.as_ref() == Some(killer.id()))
            && turns_at_most.is_none_or(|most| self.turns <= most.get() as u64)
    }

    /// Returns each deed that some of the runs count toward, with their number.
    pub(crate) fn deeds_proven(runs: &[Self], content: &Content) -> Vec<(Ref<DeedDef>, i64)> {
        let filters = content.all::<DeedDef>().iter().filter_map(|(id, def)| Some((id, def.runs.as_ref()?)));
        let counts = filters.map(|(id, filter)| (id, runs.iter().filter(|run| run.is_like(filter, content)).count()));
        counts.filter(|&(_, count)| count > 0).map(|(id, count)| (id.clone(), count as i64)).collect()
    }
}

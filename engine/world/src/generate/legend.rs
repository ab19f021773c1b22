//! Deciding what each letter of a drawing stands for, where its legend leaves a choice.

use crate::{Item, loot::draw_loot};
use delvers_content::{
    Content, Ref,
    defs::{ActorDef, Legend, Mark, Pick, PropDef, TerrainDef},
};
use delvers_grid::Random;
use std::collections::BTreeMap;

/// What stands on one cell.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Placed {
    pub actor: Option<Ref<ActorDef>>,
    pub prop: Option<Ref<PropDef>>,
    pub item: Option<Item>,
}

#[derive(Clone, Default)]
pub(super) struct Dealt {
    pub placed: Placed,
    pub terrain: Option<Ref<TerrainDef>>,
    pub is_doorway: bool,
}

/// Settles the letters of one copy of a drawing. A letter without a choice draws no random number.
pub(super) struct Dealer<'a> {
    legend: &'a Legend,
    depth: i32,
    content: &'a Content,
    random: &'a mut Random,
    /// For each letter, the alternatives that it will take next, from the last to the first.
    decks: BTreeMap<char, Vec<usize>>,
}

impl<'a> Dealer<'a> {
    pub fn new(legend: &'a Legend, depth: i32, content: &'a Content, random: &'a mut Random) -> Self {
        Self { legend, depth, content, random, decks: BTreeMap::new() }
    }

    pub fn deal(&mut self, letter: char) -> Dealt {
        let Some(mark) = self.legend.get(&letter) else { return Dealt::default() };
        let deck = self.decks.entry(letter).or_default();
        if deck.is_empty() || mark.pick == Pick::Each {
            *deck = (0..mark.one_of.len()).collect();
            self.random.shuffle(deck);
        }
        let choice = if mark.pick == Pick::Once { deck.last().copied() } else { deck.pop() };
        with_choice(mark, choice, self.depth, self.content, self.random)
    }
}

/// Settles a legend entry that stands by itself.
pub(super) fn settle(mark: &Mark, depth: i32, content: &Content, random: &mut Random) -> Dealt {
    with_choice(mark, random.index(mark.one_of.len()), depth, content, random)
}

fn with_choice(mark: &Mark, choice: Option<usize>, depth: i32, content: &Content, random: &mut Random) -> Dealt {
    let chosen = choice.map(|index| settle(&mark.one_of[index], depth, content, random)).unwrap_or_default();
    let item = chosen
        .placed
        .item
        .or_else(|| mark.item.clone().map(Item::from))
        .or_else(|| draw_loot(mark.loot.as_ref()?, depth, content, random));
    let (actor, prop) =
        (chosen.placed.actor.or_else(|| mark.actor.clone()), chosen.placed.prop.or_else(|| mark.prop.clone()));
    Dealt {
        placed: Placed { actor, prop, item },
        terrain: chosen.terrain.or_else(|| mark.terrain.clone()),
        is_doorway: chosen.is_doorway || mark.doorway,
    }
}

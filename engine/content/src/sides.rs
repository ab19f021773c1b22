//! The factions, numbered, with who hates whom.

use crate::{
    Ref,
    defs::{Definitions, FactionDef, GameDef},
};

/// A faction's number. Every game has the two default sides, whether or not it names them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Side(u32);

impl Side {
    pub const FRIENDLY: Self = Self(0);
    pub const HOSTILE: Self = Self(1);
}

#[derive(Debug)]
pub(crate) struct Sides {
    /// For each side, the faction that it is.
    factions: Vec<Option<Ref<FactionDef>>>,
    numbers: foldhash::HashMap<Ref<FactionDef>, Side>,
    /// For each side, the sides that it fights.
    foes: Vec<Vec<Side>>,
}

impl Sides {
    pub fn of(all: &Definitions, game: &GameDef) -> Self {
        let hostile = game.factions.hostile.clone();
        let of_hero = || all.actors.get(&game.hero)?.faction.clone();
        let friendly = game.factions.friendly.clone().or_else(of_hero).filter(|it| Some(it) != hostile.as_ref());
        let mut factions = vec![friendly, hostile];
        let others: Vec<_> = all.factions.keys().cloned().map(Some).filter(|id| !factions.contains(id)).collect();
        factions.extend(others);
        let numbered = factions.iter().zip(0..).filter_map(|(id, number)| Some((id.clone()?, Side(number))));
        let numbers: foldhash::HashMap<_, _> = numbered.collect();

        let declared = all.factions.iter().flat_map(|(id, def)| def.hates.iter().map(move |other| (id, other)));
        let declared = declared.filter_map(|(id, other)| Some((*numbers.get(id)?, *numbers.get(other)?)));
        let mut foes = vec![Vec::new(); factions.len()];
        for (one, other) in declared.chain([(Side::FRIENDLY, Side::HOSTILE)]) {
            foes[one.0 as usize].push(other);
            foes[other.0 as usize].push(one);
        }
        Self { factions, numbers, foes }
    }

    pub fn number_of(&self, faction: &Ref<FactionDef>) -> Option<Side> {
        self.numbers.get(faction).copied()
    }

    pub fn faction_of(&self, side: Side) -> Option<&Ref<FactionDef>> {
        self.factions[side.0 as usize].as_ref()
    }

    #[inline]
    pub fn are_foes(&self, one: Side, other: Side) -> bool {
        self.foes[one.0 as usize].contains(&other)
    }
}

//! One copy of an item. It is data like any other, so it stays the same wherever it is kept.

use super::Memory;
use delvers_content::{
    Content, Ref,
    defs::{AffixDef, ItemDef},
};
use serde::{Deserialize, Serialize};
use std::{ops::Index, sync::Arc};

/// An item's definition, and whatever sets this copy apart. Equal copies stack.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(from = "Stored", into = "Stored")]
pub struct Item {
    pub def: Ref<ItemDef>,
    /// `None` for a plain copy.
    own: Option<Arc<Own>>,
}

/// What play has changed about one copy.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Own {
    /// In the order in which they were added. An affix stays here while its definition is missing.
    pub affixes: Vec<Ref<AffixDef>>,
    pub level: i16,
    pub charges_spent: u32,
    pub memory: Memory,
}

/// A plain copy is stored as its id alone.
#[derive(Serialize, Deserialize)]
#[serde(untagged)]
enum Stored {
    Plain(Ref<ItemDef>),
    Copy { id: Ref<ItemDef>, own: Arc<Own> },
}

impl From<Stored> for Item {
    fn from(stored: Stored) -> Self {
        match stored {
            Stored::Plain(def) => def.into(),
            Stored::Copy { id, own } => Self { def: id, own: Some(own) },
        }
    }
}

impl From<Item> for Stored {
    fn from(Item { def, own }: Item) -> Self {
        match own {
            None => Self::Plain(def),
            Some(own) => Self::Copy { id: def, own },
        }
    }
}

impl From<Ref<ItemDef>> for Item {
    fn from(def: Ref<ItemDef>) -> Self {
        Self { def, own: None }
    }
}

impl Index<&Item> for Content {
    type Output = ItemDef;

    fn index(&self, item: &Item) -> &ItemDef {
        &self[&item.def]
    }
}

impl Item {
    /// The highest upgrade level, and the negative of the lowest.
    pub const MOST_LEVELS: i64 = 1_000;

    pub fn is_plain(&self) -> bool {
        self.own.is_none()
    }

    /// The affixes that count. One that has lost its definition, or no longer fits, waits without effect.
    pub fn affixes<'a>(&'a self, content: &'a Content) -> impl Iterator<Item = &'a Ref<AffixDef>> {
        let fits = |affix: &&Ref<AffixDef>| content.has(affix) && content[*affix].fits(&content[&self.def]);
        self.stored_affixes().iter().filter(fits)
    }

    pub(crate) fn stored_affixes(&self) -> &[Ref<AffixDef>] {
        self.own.as_ref().map_or(&[], |own| &own.affixes)
    }

    pub fn level(&self) -> i64 {
        self.own.as_ref().map_or(0, |own| own.level.into())
    }

    /// The uses that are left, or `None` for an item without charges.
    pub fn charges(&self, content: &Content) -> Option<i64> {
        let spent = self.own.as_ref().map_or(0, |own| i64::from(own.charges_spent));
        content[&self.def].charges.map(|most| (i64::from(most.get()) - spent).max(0))
    }

    /// The values that scripts have stored on the copy, by `mod:key`.
    pub fn memory(&self) -> &Memory {
        static EMPTY: Memory = Memory::new();
        self.own.as_ref().map_or(&EMPTY, |own| &own.memory)
    }

    /// What the copy adds to a stat while it is equipped.
    #[inline]
    pub fn stat(&self, stat: &str, content: &Content) -> i64 {
        let def = &content[&self.def];
        if self.is_plain() {
            return def.stats.get(stat);
        }
        let of_levels = content.game().per_level(def).map_or(0, |stats| stats.get(stat)) * self.level();
        def.stats.get(stat) + of_levels + self.affixes(content).map(|affix| content[affix].stats.get(stat)).sum::<i64>()
    }

    /// Adds an affix, unless the copy has it. The error says why the affix does not fit, in the form `message; help`.
    pub fn add_affix(&mut self, affix: &Ref<AffixDef>, content: &Content) -> Result<(), String> {
        if !content[affix].fits(&content[&self.def]) {
            let fits = content[affix].fits.join("`, `");
            return Err(format!(
                "the affix `{affix}` does not fit `{}`; it fits items with the slot or tag `{fits}`",
                self.def
            ));
        }
        self.change(|own| own.affixes.extend((!own.affixes.contains(affix)).then(|| affix.clone())));
        Ok(())
    }

    pub fn set_level(&mut self, level: i64) {
        self.change(|own| own.level = level.clamp(-Self::MOST_LEVELS, Self::MOST_LEVELS) as i16);
    }

    /// Does nothing to an item without charges.
    pub fn set_charges(&mut self, left: i64, content: &Content) {
        if let Some(most) = content[&self.def].charges.map(|most| i64::from(most.get())) {
            self.change(|own| own.charges_spent = (most - left.clamp(0, most)) as u32);
        }
    }

    /// Changes the copy. One that is left with nothing of its own is plain again.
    pub(crate) fn change(&mut self, change: impl FnOnce(&mut Own)) {
        change(Arc::make_mut(self.own.get_or_insert_default()));
        self.own.take_if(|own| **own == Own::default());
    }
}

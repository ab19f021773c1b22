//! The bot's index of the hero's items. It is rebuilt only when the items change.

use super::judge::Preferences;
use delvers_content::{Content, Name, Ref, defs::ItemDef};
use delvers_world::{Actor, World};

/// An item, and the value of one of its hints.
pub(super) type HintedItem = (Ref<ItemDef>, i64);

#[derive(Default)]
pub(super) struct Kit {
    /// The items and the filled slots that the other fields were worked out from.
    items: Vec<Ref<ItemDef>>,
    slots: Vec<Name>,
    /// For each hint, the items that have it, with its value. The highest value comes first.
    by_hint: Vec<(Name, Vec<HintedItem>)>,
    /// The best item in the bag that beats what is equipped.
    pub upgrade: Option<Ref<ItemDef>>,
    /// The worst item in the bag, if the bag is full.
    pub junk: Option<Ref<ItemDef>>,
}

impl Kit {
    pub fn of(world: &World, preferences: &Preferences) -> Self {
        let (content, hero) = (world.content(), world.hero());
        let mut by_hint: Vec<(Name, Vec<_>)> = Vec::new();
        for stack in hero.stacks() {
            for (hint, amount) in &content[&stack.item].hints {
                let entry = (stack.item.clone(), i64::from(amount.get()));
                match by_hint.iter_mut().find(|(known, _)| known == hint) {
                    Some((_, items)) => items.push(entry),
                    None => by_hint.push((hint.clone(), vec![entry])),
                }
            }
        }
        by_hint.iter_mut().for_each(|(_, items)| items.sort_by_key(|&(_, amount)| std::cmp::Reverse(amount)));

        let worth = |item: &Ref<ItemDef>| preferences.item_worth(&content[item], content);
        let bag = || hero.bag(content).map(|stack| &stack.item);
        let is_full = bag().count() >= content.game().bag.get() as usize;
        Self {
            items: hero.stacks().map(|stack| stack.item.clone()).collect(),
            slots: hero.equipment().map(|(slot, _)| slot.clone()).collect(),
            by_hint,
            upgrade: bag().filter(|item| is_upgrade(item, hero, content, worth)).max_by_key(|it| worth(it)).cloned(),
            junk: bag().filter(|_| is_full).min_by_key(|item| worth(item)).cloned(),
        }
    }

    /// Whether the hero still has the same items in the same places. Their counts do not matter.
    pub fn matches(&self, hero: &Actor) -> bool {
        hero.stacks().map(|stack| &stack.item).eq(&self.items) && hero.equipment().map(|(slot, _)| slot).eq(&self.slots)
    }

    /// Returns the items that have a hint, each with the hint's value, the highest first.
    pub fn with_hint(&self, name: &str) -> &[HintedItem] {
        self.by_hint.iter().find(|(hint, _)| **hint == *name).map_or(&[], |(_, items)| items)
    }
}

fn is_upgrade(item: &Ref<ItemDef>, hero: &Actor, content: &Content, worth: impl Fn(&Ref<ItemDef>) -> i64) -> bool {
    let Some(kind) = &content[item].slot else { return false };
    let slots = content.game().slots.iter().filter(|(_, slot)| kind.0 == slot.holds);
    let worn: Vec<Option<i64>> = slots.map(|(slot, _)| hero.equipped(slot).map(|stack| worth(&stack.item))).collect();
    // Equipping fills an empty slot, or else displaces the item in the first.
    worn.contains(&None) || worn.first().is_some_and(|&first| first < Some(worth(item)))
}

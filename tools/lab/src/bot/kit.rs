//! The bot's index of the hero's items and abilities. It is rebuilt only when they change.

use super::judge::Preferences;
use delvers_content::{
    Content, Name, Ref,
    defs::{AbilityDef, Hints, ItemKey},
};
use delvers_world::{Actor, Item, Stack, Usable, World};

/// An item or an ability, and the value of one of its hints.
pub(super) type Hinted = (Usable, i64);

pub(super) fn hints_of<'a>(usable: &Usable, content: &'a Content) -> &'a Hints {
    match usable {
        Usable::Item(key) => &content[&key.def].hints,
        Usable::Ability(id) => &content[id].hints,
    }
}

#[derive(Default)]
pub(super) struct Kit {
    /// What the other fields were worked out from. Each item comes with whether it was identified.
    items: Vec<(Item, bool)>,
    slots: Vec<Name>,
    abilities: Vec<Ref<AbilityDef>>,
    /// For each hint, what has it, with its value. The highest value comes first.
    by_hint: Vec<(Name, Vec<Hinted>)>,
    /// The items that are not identified. Their hints are not looked at.
    pub unknown: Vec<ItemKey>,
    /// The best item in the bag that beats what is equipped.
    pub upgrade: Option<ItemKey>,
    /// The worst item in the bag, if the bag is full.
    pub junk: Option<ItemKey>,
    /// An item that the bot has been told not to have.
    pub banned: Option<ItemKey>,
    /// The abilities and the identified items that can be used, now or once equipped.
    pub usables: Vec<Usable>,
}

impl Kit {
    pub fn of(world: &World, preferences: &Preferences) -> Self {
        let (content, hero) = (world.content(), world.hero());
        let key = |stack: &Stack| hero.short_key_of(stack);
        let is_allowed = |stack: &&Stack| !preferences.settings.banned_items.contains(&stack.item.def);
        let (known, unknown): (Vec<&Stack>, Vec<&Stack>) =
            hero.stacks().filter(is_allowed).partition(|it| world.is_identified(&it.item.def));
        let abilities: Vec<_> = hero.abilities(content).into_iter().cloned().collect();
        let allowed_abilities =
            abilities.iter().cloned().map(Usable::Ability).filter(|it| preferences.settings.allows(it));
        let usable_items = known.into_iter().filter(|stack| world.rules().is_usable(&stack.item));
        // Abilities come first, so that on a tie the bot saves its items.
        let usables: Vec<Usable> = allowed_abilities.chain(usable_items.map(key).map(Usable::Item)).collect();
        let mut by_hint: Vec<(Name, Vec<_>)> = Vec::new();
        for usable in &usables {
            for (hint, amount) in hints_of(usable, content) {
                let entry = (usable.clone(), i64::from(amount.get()));
                match by_hint.iter_mut().find(|(known, _)| known == hint) {
                    Some((_, all)) => all.push(entry),
                    None => by_hint.push((hint.clone(), vec![entry])),
                }
            }
        }
        by_hint.iter_mut().for_each(|(_, all)| all.sort_by_key(|&(_, amount)| std::cmp::Reverse(amount)));

        let worth = |item: &Item| preferences.item_worth(item, world);
        let is_full = hero.bag(content).count() >= content.game().bag.get() as usize;
        let upgrades =
            hero.bag(content).filter(is_allowed).filter(|stack| is_upgrade(&stack.item, hero, content, worth));
        Self {
            items: hero.stacks().map(|stack| (stack.item.clone(), world.is_identified(&stack.item.def))).collect(),
            slots: hero.equipment().map(|(slot, _)| slot.clone()).collect(),
            abilities,
            by_hint,
            usables,
            unknown: unknown.into_iter().map(key).collect(),
            banned: hero.stacks().find(|stack| !is_allowed(stack) && !content[&stack.item].bound).map(key),
            upgrade: upgrades.max_by_key(|stack| worth(&stack.item)).map(key),
            junk: hero.bag(content).filter(|_| is_full).min_by_key(|stack| worth(&stack.item)).map(key),
        }
    }

    /// Whether the hero still has the same abilities, and the same items in the same places. Counts do not matter.
    pub fn matches(&self, world: &World) -> bool {
        let (hero, items) = (world.hero(), self.items.iter().map(|(item, is_known)| (item, *is_known)));
        hero.stacks().map(|stack| (&stack.item, world.is_identified(&stack.item.def))).eq(items)
            && hero.equipment().map(|(slot, _)| slot).eq(&self.slots)
            && hero.abilities(world.content()).into_iter().eq(&self.abilities)
    }

    /// Returns what has a hint, each with the hint's value, the highest first.
    pub fn with_hint(&self, name: &str) -> &[Hinted] {
        self.by_hint.iter().find(|(hint, _)| **hint == *name).map_or(&[], |(_, all)| all)
    }
}

pub(super) fn is_upgrade(item: &Item, hero: &Actor, content: &Content, worth: impl Fn(&Item) -> i64) -> bool {
    let Some(kind) = &content[item].slot else { return false };
    let slots = content.game().slots.iter().filter(|(_, slot)| kind.0 == slot.holds);
    let worn: Vec<Option<i64>> = slots.map(|(slot, _)| hero.equipped(slot).map(|stack| worth(&stack.item))).collect();
    // Equipping fills an empty slot, or else displaces the item in the first.
    worn.contains(&None) || worn.first().is_some_and(|&first| first < Some(worth(item)))
}

//! Changes that a study makes to a bot's run, to measure what one thing is worth.

use crate::{ActorId, Item, World, state::Life};
use delvers_content::{
    Ref,
    defs::{AbilityDef, ActorDef, AffixDef},
};

impl World {
    /// Gives the hero an item, and if it `is_worn` equips it without taking a turn. If the bag is full, the item lands
    /// at the hero's feet.
    pub fn give_to_hero(&mut self, item: &Item, is_worn: bool) {
        let rules = self.rules.clone();
        self.run_command(|world| {
            world.give(ActorId::HERO, item, 1);
            let inventory = &world.hero().inventory;
            let stack = inventory.carried.iter().find(|stack| stack.item == *item).map(|stack| stack.id);
            if let Some((stack, slot)) = stack.zip(inventory.slot_for(item, rules.content())).filter(|_| is_worn) {
                world.equip(ActorId::HERO, stack, slot);
            }
        });
    }

    pub fn teach_hero(&mut self, ability: &Ref<AbilityDef>) {
        self.run_command(|world| world.actor_mut(ActorId::HERO).learned.push(ability.clone()));
    }

    /// Puts an affix on the first of the hero's stacks that it fits. Equipped ones come first.
    pub fn add_affix_for_hero(&mut self, affix: &Ref<AffixDef>) {
        let rules = self.rules.clone();
        let with_affix = |stack: &crate::Stack| {
            let mut item = stack.item.clone();
            item.add_affix(affix, rules.content()).ok().map(|()| (stack.id, item))
        };
        let changed = self.hero().stacks().find_map(with_affix);
        if let Some((stack, item)) = changed {
            self.run_command(|world| world.actor_mut(ActorId::HERO).inventory.replace(stack, &item, rules.content()));
        }
    }

    /// Kills every actor of a kind on the level. They die rather than vanish, since an exit may wait for their deaths.
    pub fn strike_down(&mut self, kind: &Ref<ActorDef>) {
        let doomed = self.level().actors().filter(|actor| actor.def == *kind && actor.id != ActorId::HERO);
        let doomed: Vec<ActorId> = doomed.map(|actor| actor.id).collect();
        if doomed.is_empty() || self.outcome().is_some() {
            return;
        }
        self.run_command(|world| {
            for id in doomed {
                world.actor_mut(id).life = Life::Dying { killer: None };
                world.dispatch.dying.push(id);
            }
        });
    }
}

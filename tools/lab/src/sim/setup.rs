//! Who plays a study's runs, and what is fixed about them.

use crate::{Bot, BotSettings, Style};
use delvers_content::{
    Ref,
    defs::{AbilityDef, ActorDef, AffixDef, ItemDef},
};
use delvers_world::World;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Setup {
    pub bot: BotSettings,
    /// The hero starts with one more of each, equipped if the bot prefers it to what the hero has.
    pub gifts: Vec<Ref<ItemDef>>,
    /// The hero starts with this on the first item that it fits.
    pub affix: Option<Ref<AffixDef>>,
    pub ability: Option<Ref<AbilityDef>>,
    /// Actors of this kind die as soon as they appear.
    pub absent: Option<Ref<ActorDef>>,
}

impl Setup {
    /// Changes a run that has just started.
    pub(super) fn prepare(&self, world: &mut World) {
        // A bot changes its gear only when no enemy is in sight, which on a small level may be never.
        for gift in self.gifts.iter().map(|gift| gift.clone().into()) {
            world.give_to_hero(&gift, Bot::with(self.bot.clone()).would_equip(&gift, world));
        }
        self.affix.iter().for_each(|affix| world.add_affix_for_hero(affix));
        self.ability.iter().for_each(|ability| world.teach_hero(ability));
        self.enforce(world);
    }

    /// The end of a sentence that says that the bot never used something.
    pub(super) fn advice_on_unused(&self) -> &'static str {
        if self.bot.style == Style::Tactician { "" } else { "; `--bot tactician` needs no hints" }
    }

    /// Call it after each command.
    pub(super) fn enforce(&self, world: &mut World) {
        self.absent.iter().for_each(|kind| world.strike_down(kind));
    }
}

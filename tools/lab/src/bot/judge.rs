//! What things are worth to a bot, going only by their stats and hints and the game's `bot:` table.

use super::settings::BotSettings;
use delvers_content::{Content, Name, defs::Hints};
use delvers_world::{Command, Item, Offer, World};
use std::sync::Arc;

/// Any unidentified item is worth the same to a bot: a little more than nothing.
const WORTH_OF_UNKNOWN: i64 = 1;

pub(super) fn hint(hints: &Hints, name: &str) -> Option<i64> {
    // A scan beats hashing for the few hints that anything has.
    hints.iter().find(|(hint, _)| &***hint == name).map(|(_, amount)| amount.get().into())
}

/// How often in one round a bot obeys an order to take an option, since the option may lead back to its prompt.
const MOST_ORDERED_CHOICES: u32 = 20;

#[derive(Clone, Default)]
pub(super) struct Preferences {
    pub settings: Arc<BotSettings>,
    took_favourite_last: bool,
    /// The round of the last ordered choice, and how many there were in that round.
    ordered_choices: (u64, u32),
}

impl Preferences {
    pub fn new(settings: BotSettings) -> Self {
        Self { settings: Arc::new(settings), ..Self::default() }
    }

    /// The options of the open prompt that the bot may take.
    pub fn offers<'a>(&self, world: &'a World) -> Vec<Offer<'a>> {
        let Some(prompt) = world.prompt() else { return Vec::new() };
        let is_allowed = |offer: &Offer<'_>| {
            let is_banned = |item: &Item| self.settings.banned_items.contains(&item.def);
            let gains_banned = offer.item().is_some_and(is_banned) && hint(&offer.def.hints, "acquire") > Some(0);
            !gains_banned && !self.settings.never.iter().any(|it| it.prompt == prompt.def && it.option == offer.name)
        };
        let (allowed, others): (Vec<_>, Vec<_>) = world.options(prompt).filter(Offer::is_enabled).partition(is_allowed);
        if allowed.is_empty() { others } else { allowed }
    }

    /// Picks the option that the bot has been told to take, if it is on offer.
    pub fn ordered_choice(&mut self, world: &World) -> Option<Command> {
        let prompt = world.prompt()?;
        let is_offered = |option: &Name| world.options(prompt).any(|it| it.name == *option && it.is_enabled());
        let order = self.settings.always.iter().find(|it| it.prompt == prompt.def && is_offered(&it.option))?;
        let (turn, count) = self.ordered_choices;
        self.ordered_choices = (world.turn(), if turn == world.turn() { count + 1 } else { 1 });
        (self.ordered_choices.1 <= MOST_ORDERED_CHOICES).then(|| Command::Choose(order.option.clone()))
    }

    /// What one point of a stat or a hint is worth.
    pub fn weight(&self, name: &str, content: &Content) -> i64 {
        let table = &content.game().bot;
        match self.settings.favourite.as_deref() {
            Some(favourite) if favourite == name => 2 * table.values().max().map_or(1, |most| i64::from(most.get())),
            _ => hint(table, name).unwrap_or(0),
        }
    }

    fn worth<'a>(&self, amounts: impl Iterator<Item = (&'a str, i64)>, content: &Content) -> i64 {
        let worth_of = |(name, amount): (&str, i64)| amount.saturating_mul(self.weight(name, content));
        amounts.filter(|&(_, amount)| amount != 0).map(worth_of).fold(0, i64::saturating_add)
    }

    /// Scores an item by its stats and hints. The hints of a reusable item count double, and traits break ties.
    pub fn item_worth(&self, item: &Item, world: &World) -> i64 {
        let (content, def) = (world.content(), &world.content()[item]);
        if !world.is_identified(&item.def) {
            return WORTH_OF_UNKNOWN;
        }
        let affixes = || item.affixes(content).map(|affix| &content[affix]);
        let abilities = def.abilities.iter().chain(affixes().flat_map(|affix| &affix.abilities));
        let granted = affixes().flat_map(|affix| &affix.hints).chain(abilities.flat_map(|id| &content[id].hints));
        let hints = def.hints.iter().filter(|_| item.charges(content) != Some(0)).chain(granted);
        let hints = hints.map(|(name, amount)| (&**name, amount.get().into()));
        let of_use = self.worth(hints, content).saturating_mul(if def.consumed { 1 } else { 2 });
        let stats = content.game().stat_names().map(|stat| (&**stat, item.stat(stat, content)));
        let traits = def.traits.len() + affixes().map(|affix| affix.traits.len()).sum::<usize>();
        self.worth(stats, content).saturating_add(of_use).saturating_add(traits as i64)
    }

    /// Picks the open prompt's most valuable option, or the first on a tie. Cancels only if the others would be a loss.
    pub fn best_choice(&mut self, world: &World, is_picky: bool) -> Option<Command> {
        let (prompt, content) = (world.prompt()?, world.content());
        let gives_favourite =
            |offer: &Offer<'_>| self.settings.favourite.iter().any(|stat| offer.def.hints.contains_key(stat));
        let (favourites, others): (Vec<Offer<'_>>, Vec<Offer<'_>>) =
            self.offers(world).into_iter().partition(gives_favourite);
        self.took_favourite_last ^= !favourites.is_empty();
        let is_its_turn = !favourites.is_empty() && (self.took_favourite_last || others.is_empty());
        let offers = if is_its_turn { favourites } else { others };
        let rank = |offer: &Offer<'_>| {
            let of_item = offer.item().map_or(0, |item| self.item_worth(item, world));
            let hints = offer.affix(content).into_iter().flat_map(|id| &content[id].hints);
            let hints = hints.chain(offer.variant(content).into_iter().flat_map(|id| &content[id].hints));
            let of_affix = self.worth(hints.map(|(name, amount)| (&**name, amount.get().into())), content);
            let gain = of_item.saturating_add(of_affix).saturating_mul(hint(&offer.def.hints, "acquire").unwrap_or(0));
            // A point counts for less the more of it the hero has, which makes for a rounded build.
            let rounded = offer.def.hints.iter().map(|(name, amount)| {
                (&**name, i64::from(amount.get()) * 100 / (world.hero().base_stat(name, content).max(0) + 4))
            });
            let value = self.worth(rounded, content).saturating_add(gain);
            (if is_picky { value } else { value.min(0) }, content[&prompt.def].cancel.as_ref() != Some(&offer.name))
        };
        offers.into_iter().rev().max_by_key(rank).map(|offer| Command::Choose(offer.name))
    }
}

//! Putting a choice to the player, and acting on the answer.

use crate::{
    ActorId, Data, Prompt, World, limits,
    rules::LISTING,
    script::{Entry, Failed, Hook, event, expect, from_data},
};
use delvers_content::{
    Content, Name, Ref,
    defs::{ItemDef, OptionDef, PromptDef},
};
use rhai::Dynamic;
use std::collections::BTreeMap;

type Fields = BTreeMap<String, Data>;

/// One thing that can be chosen: an option of the prompt's own, or an item that it was asked with.
pub struct Offer<'a> {
    /// For an item, its id.
    pub name: Name,
    pub def: &'a OptionDef,
    /// What the script gave with the item.
    pub entry: Option<&'a Fields>,
}

impl<'a> Offer<'a> {
    pub fn item(&self) -> Option<&'a Ref<ItemDef>> {
        item_of(self.entry?)
    }

    pub fn is_enabled(&self) -> bool {
        self.entry.is_none_or(is_enabled)
    }
}

fn item_of(entry: &Fields) -> Option<&Ref<ItemDef>> {
    match entry.get("item")? {
        Data::Item(item) => Some(item),
        _ => None,
    }
}

impl Prompt {
    /// Whether any of its items can be chosen under this content.
    pub(crate) fn has_entries_in(&self, content: &Content) -> bool {
        let is_choosable = |entry: &Fields| item_of(entry).is_some_and(|item| content.has(item)) && is_enabled(entry);
        content[&self.def].listing.is_some() && self.entries.iter().any(is_choosable)
    }
}

fn is_enabled(entry: &Fields) -> bool {
    entry.get("enabled") != Some(&Data::Flag(false))
}

/// The `choice` that a prompt's script is handed.
fn choice(prompt: &Prompt, option: &Name, entry: Option<&Fields>) -> rhai::Map {
    let [data, entry] = [Some(&prompt.data), entry]
        .map(|fields| fields.map_or(Dynamic::UNIT, |fields| from_data(&Data::Map(fields.clone()))));
    event([("prompt", prompt.def.as_str().into()), ("option", (&**option).into()), ("data", data), ("entry", entry)])
}

impl World {
    /// What is on offer, in order.
    pub fn options<'a>(&'a self, prompt: &'a Prompt) -> impl Iterator<Item = Offer<'a>> {
        let def = &self.content()[&prompt.def];
        let listed = prompt.entries.iter().filter_map(|entry| {
            let item = item_of(entry).filter(|item| self.content().has(item))?;
            Some(Offer { name: item.as_str().into(), def: def.listing.as_ref()?, entry: Some(entry) })
        });
        let own = def.options.iter().filter(|(name, _)| !prompt.withheld.contains(name));
        listed.chain(own.map(|(name, def)| Offer { name: name.clone(), def, entry: None }))
    }

    pub(crate) fn open_prompt(
        &mut self,
        def: Ref<PromptDef>,
        data: Fields,
        entries: Vec<Fields>,
    ) -> Result<(), String> {
        if self.state.run.prompts.len() >= limits::OPEN_PROMPTS {
            return Err(format!("{} prompts are open already", limits::OPEN_PROMPTS));
        }
        if entries.iter().any(|entry| item_of(entry).is_none() || self.content()[&def].listing.is_none()) {
            return Err(
                "these entries cannot be listed; each needs `item: item(id)`, and the prompt a `listing:`".into()
            );
        }
        let rules = self.rules.clone();
        let mut prompt = Prompt { def, data, entries, withheld: Vec::new() };
        for (option, handler) in rules.options(&prompt.def).iter().filter(|(option, _)| &**option != LISTING) {
            let arguments = vec![Dynamic::from(ActorId::HERO), choice(&prompt, option, None).into()];
            if !matches!(self.consult(handler, Entry::Offers, arguments, expect::<bool>), Ok(None | Some(true))) {
                prompt.withheld.push(option.clone());
            }
        }
        if !self.options(&prompt).any(|offer| offer.is_enabled()) {
            return Err(format!("the prompt `{}` offers nothing that can be chosen", prompt.def));
        }
        self.state.run_mut().prompts.push(prompt);
        Ok(())
    }

    pub(crate) fn choose(&mut self, option: &Name) -> Result<(), Failed> {
        let rules = self.rules.clone();
        let prompt = self.state.run_mut().prompts.pop().ok_or(Failed)?;
        let entry = self.options(&prompt).find(|offer| offer.name == *option).ok_or(Failed)?.entry.cloned();
        let handled_as = if entry.is_some() { LISTING } else { option };
        let (_, handler) = rules.options(&prompt.def).iter().find(|(name, _)| &**name == handled_as).ok_or(Failed)?;
        let choice = choice(&prompt, option, entry.as_ref());
        self.fire(Hook::Choice, ActorId::HERO, || choice.clone());
        // A handler that fails is undone, but the prompt still closes: while it is open nothing else can be done.
        _ = self.call(handler, Entry::Chosen, vec![Dynamic::from(ActorId::HERO), choice.into()]);
        Ok(())
    }
}

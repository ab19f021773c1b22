//! Putting a choice to the player, and acting on the answer.

use crate::{
    ActorId, Data, Depicted, Item, Prompt, World, limits,
    rules::LISTING,
    script::{Entry, Facts, Failed, Hook, Value, facts},
};
use delvers_content::{
    Content, Name, Ref,
    defs::{AffixDef, DeedDef, Definition, OptionDef, PromptDef, VariantDef},
};
use std::collections::{BTreeMap, BTreeSet, HashMap};

pub(super) type Fields = BTreeMap<String, Data>;

/// One thing that can be chosen: an option of the prompt's own, or an entry that it was asked with.
pub struct Offer<'a> {
    /// The name that a command chooses it by. For an entry, that is its `id`, or else its item's id. A second entry for
    /// the same item is `ITEM#2`.
    pub name: Name,
    pub def: &'a OptionDef,
    /// The entry's fields as the script passed them. `None` for one of the prompt's own options.
    pub entry: Option<&'a Fields>,
    /// Whether the hero can still pay the price, which may have been spent since the prompt opened.
    is_affordable: bool,
    /// The deed that has yet to unlock the option.
    pub lock: Option<&'a Ref<DeedDef>>,
}

impl<'a> Offer<'a> {
    pub fn item(&self) -> Option<&'a Item> {
        item_of(self.entry?)
    }

    /// The affix that the entry stands for.
    pub fn affix<'c>(&self, content: &'c Content) -> Option<&'c Ref<AffixDef>> {
        affix_of(self.entry?, content)
    }

    /// The variant that the entry stands for.
    pub fn variant<'c>(&self, content: &'c Content) -> Option<&'c Ref<VariantDef>> {
        variant_of(self.entry?, content)
    }

    pub fn is_enabled(&self) -> bool {
        self.is_affordable && self.lock.is_none() && self.entry.is_none_or(is_enabled)
    }
}

fn item_of(entry: &Fields) -> Option<&Item> {
    match entry.get("item")? {
        Data::Item(item) => Some(item),
        _ => None,
    }
}

/// Returns the affix that a prompt's entry names, if it is defined.
pub fn affix_of<'a>(entry: &BTreeMap<String, Data>, content: &'a Content) -> Option<&'a Ref<AffixDef>> {
    definition_of(entry, content)
}

/// Returns the variant that a prompt's entry names, if it is defined.
pub fn variant_of<'a>(entry: &BTreeMap<String, Data>, content: &'a Content) -> Option<&'a Ref<VariantDef>> {
    definition_of(entry, content)
}

fn definition_of<'a, T: Definition>(entry: &Fields, content: &'a Content) -> Option<&'a Ref<T>> {
    match entry.get(T::KIND.singular())? {
        Data::Text(id) => content.all::<T>().get_key_value(&**id).map(|(id, _)| id),
        _ => None,
    }
}

fn id_of(entry: &Fields) -> Option<&str> {
    match entry.get("id")? {
        Data::Text(id) if !id.is_empty() && !id.contains(char::is_whitespace) => Some(id),
        _ => None,
    }
}

/// Returns an entry's `id`, or else its item's id. Returns `None` if its item, affix or variant has lost its definition.
fn name_of(entry: &Fields, content: &Content) -> Option<Name> {
    let has_id = |key| matches!(entry.get(key), Some(Data::Text(id)) if id.contains(':') && !id.contains(' '));
    if has_id("affix") && affix_of(entry, content).is_none()
        || has_id("variant") && variant_of(entry, content).is_none()
    {
        return None;
    }
    let item = item_of(entry).map(|item| &item.def);
    id_of(entry).or(item.map(Ref::as_str)).filter(|_| item.is_none_or(|item| content.has(item))).map(Name::from)
}

impl Prompt {
    /// Whether any of the prompt's entries can be chosen under this content.
    pub(crate) fn has_entries_in(&self, content: &Content) -> bool {
        let is_choosable = |entry: &Fields| name_of(entry, content).is_some() && is_enabled(entry);
        content[&self.def].listing.is_some() && self.entries.iter().any(is_choosable)
    }
}

fn is_enabled(entry: &Fields) -> bool {
    entry.get("enabled") != Some(&Data::Flag(false))
}

/// The `choice` that a prompt's script is handed.
fn choice(prompt: &Prompt, option: &Name, entry: Option<&Fields>, typed: &str) -> Facts {
    let [data, entry] = [Some(&prompt.data), entry]
        .map(|fields| fields.map_or(Value::NOTHING, |fields| (&Data::Map(fields.clone())).into()));
    facts([
        ("prompt", prompt.def.as_str().into()),
        ("option", (&**option).into()),
        ("data", data),
        ("entry", entry),
        ("text", typed.into()),
    ])
}

impl World {
    /// What is on offer, in order.
    pub fn options<'a>(&'a self, prompt: &'a Prompt) -> impl Iterator<Item = Offer<'a>> {
        let def = &self.content()[&prompt.def];
        let offer = |name, def, entry| Offer {
            name,
            def,
            entry,
            is_affordable: self.can_pay_for(def),
            lock: self.lock_on(def),
        };
        let mut counts: HashMap<Name, usize> = def.options.keys().map(|name| (name.clone(), 1)).collect();
        let listed = prompt.entries.iter().filter_map(|entry| {
            let name = name_of(entry, self.content())?;
            let name = match *counts.entry(name.clone()).and_modify(|count| *count += 1).or_insert(1) {
                1 => name,
                count => format!("{name}#{count}").into(),
            };
            Some(offer(name, def.listing.as_ref()?, Some(entry)))
        });
        let own = def.options.iter().filter(|(name, _)| !prompt.withheld.contains(name));
        let offers: Vec<Offer<'a>> = listed.chain(own.map(|(name, def)| offer(name.clone(), def, None))).collect();
        // While a prompt is open nothing else can be done, so there must be some way out of it.
        let is_stuck = !offers.iter().any(Offer::is_enabled);
        let is_all_locked = offers.iter().all(|offer| offer.lock.is_some() || !offer.entry.is_none_or(is_enabled));
        offers.into_iter().map(move |offer| Offer {
            is_affordable: offer.is_affordable || is_stuck,
            lock: offer.lock.filter(|_| !is_all_locked),
            ..offer
        })
    }

    fn lock_on<'a>(&self, option: &'a OptionDef) -> Option<&'a Ref<DeedDef>> {
        option.unlocked_by.as_ref().filter(|deed| !self.is_earned(deed))
    }

    pub(crate) fn open_prompt(
        &mut self,
        id: Ref<PromptDef>,
        data: Fields,
        mut entries: Vec<Fields>,
    ) -> Result<(), String> {
        let rules = self.rules.clone();
        let def = &rules.content()[&id];
        if self.state.run.prompts.len() >= limits::OPEN_PROMPTS {
            return Err(format!("{} prompts are open already", limits::OPEN_PROMPTS));
        }
        if entries.iter().any(|entry| item_of(entry).is_none() && id_of(entry).is_none() || def.listing.is_none()) {
            let needs = "each needs `item: item(id)` or an `id` of one word, and the prompt a `listing:`";
            return Err(format!("these entries cannot be listed; {needs}"));
        }
        let mut names: BTreeSet<&str> = def.options.keys().map(|name| &**name).collect();
        if let Some(taken) = entries.iter().filter_map(id_of).find(|id| !names.insert(id)) {
            return Err(format!("two things on offer are called `{taken}`; give each entry an `id` of its own"));
        }
        for entry in entries.iter().filter(|entry| id_of(entry).is_some()) {
            if let Some(Data::Text(icon)) = entry.get("icon") {
                Depicted::sprite(icon, rules.content())?;
            }
        }
        if def.listing.as_ref().is_some_and(|listing| !self.allows(listing)) {
            entries.clear();
        }
        let mut prompt = Prompt { def: id, data, entries, withheld: Vec::new() };
        self.withhold_options(&mut prompt);
        if !self.options(&prompt).any(|offer| offer.is_enabled() && self.lock_on(offer.def).is_none()) {
            return Err(format!("the prompt `{}` offers nothing that can be chosen", prompt.def));
        }
        self.run_mut().prompts.push(prompt);
        Ok(())
    }

    /// Withholds each option whose conditions do not hold, or that the script's `offers` rejects.
    fn withhold_options(&mut self, prompt: &mut Prompt) {
        let rules = self.rules.clone();
        for (name, option) in &rules.content()[&prompt.def].options {
            if !prompt.withheld.contains(name)
                && (!self.allows(option)
                    || rules
                        .handler(&prompt.def, name)
                        .is_some_and(|it| !self.ask_offers(it, choice(prompt, name, None, ""))))
            {
                prompt.withheld.push(name.clone());
            }
        }
    }

    /// Rechecks the open prompts' options after the mods have changed, since a prompt may have gained an option or a
    /// condition. A prompt is never left with nothing to choose.
    pub(crate) fn review_prompts(&mut self) {
        for (index, mut prompt) in self.state.run.prompts.clone().into_iter().enumerate() {
            self.withhold_options(&mut prompt);
            if self.options(&prompt).any(|offer| offer.is_enabled()) {
                self.state.run_mut().prompts[index] = prompt;
            }
        }
    }

    pub(crate) fn choose(&mut self, option: &Name, typed: &str) -> Result<(), Failed> {
        let rules = self.rules.clone();
        let prompt = self.run_mut().prompts.pop().ok_or(Failed)?;
        let entry = self.options(&prompt).find(|offer| offer.name == *option).ok_or(Failed)?.entry.cloned();
        let def = &rules.content()[&prompt.def];
        let (handled_as, picked) =
            if entry.is_some() { (LISTING, def.listing.as_ref()) } else { (&**option, def.options.get(option)) };
        // Scripts tell two entries of one item apart by `choice.entry`.
        let unnumbered = entry.as_ref().and_then(|entry| name_of(entry, rules.content()));
        let (picked, choice) =
            (picked.ok_or(Failed)?, choice(&prompt, unnumbered.as_ref().unwrap_or(option), entry.as_ref(), typed));
        // If the handler fails, the whole choice is undone, its price too. The prompt still closes: while it is open,
        // nothing else can be done.
        let carried_out = self.attempt(|world| {
            world.fire(Hook::Choice, ActorId::HERO, || choice.clone());
            world.apply_option(picked);
            let arguments = [ActorId::HERO.into(), choice.into()];
            rules
                .handler(&prompt.def, handled_as)
                .map(|handler| world.call(handler, Entry::Chosen, arguments))
                .transpose()
        });
        if let Some(next) = picked.then.as_ref().filter(|_| carried_out.is_ok()) {
            self.open_dialogue(next, prompt.data);
        }
        Ok(())
    }
}

//! Putting a choice to the player, and acting on the answer.

use crate::{
    ActorId, Data, Prompt, World, limits,
    script::{Entry, Failed, Hook, event, expect, from_data},
};
use delvers_content::{Name, Ref, defs::PromptDef};
use rhai::Dynamic;
use std::collections::BTreeMap;

/// The `choice` that a prompt's script is handed.
fn choice(prompt: &Prompt, option: &Name) -> rhai::Map {
    let data = from_data(&Data::Map(prompt.data.clone()));
    event([("prompt", prompt.def.as_str().into()), ("option", (&**option).into()), ("data", data)])
}

impl World {
    pub(crate) fn open_prompt(&mut self, def: Ref<PromptDef>, data: BTreeMap<String, Data>) -> Result<(), String> {
        if self.state.run.prompts.len() >= limits::OPEN_PROMPTS {
            return Err(format!("{} prompts are open already", limits::OPEN_PROMPTS));
        }
        let rules = self.rules.clone();
        let mut prompt = Prompt { def, data, withheld: Vec::new() };
        for (option, handler) in rules.options(&prompt.def) {
            let arguments = vec![Dynamic::from(ActorId::HERO), choice(&prompt, option).into()];
            if !matches!(self.consult(handler, Entry::Offers, arguments, expect::<bool>), Ok(None | Some(true))) {
                prompt.withheld.push(option.clone());
            }
        }
        if self.options(&prompt).next().is_none() {
            return Err(format!("the prompt `{}` offers none of its options", prompt.def));
        }
        self.state.run_mut().prompts.push(prompt);
        Ok(())
    }

    pub(crate) fn choose(&mut self, option: &Name) -> Result<(), Failed> {
        let rules = self.rules.clone();
        let prompt = self.state.run_mut().prompts.pop().ok_or(Failed)?;
        let (_, handler) = rules.options(&prompt.def).iter().find(|(name, _)| name == option).ok_or(Failed)?;
        self.fire(Hook::Choice, ActorId::HERO, || choice(&prompt, option));
        // A handler that fails is undone, but the prompt still closes: while it is open nothing else can be done.
        _ = self.call(handler, Entry::Chosen, vec![Dynamic::from(ActorId::HERO), choice(&prompt, option).into()]);
        Ok(())
    }
}

//! An index of the scripts that define each function, so that a hook or a rule skips all other scripts.

use super::{Attachment, Rules, attach::ByDefinition};
use crate::{
    Actor,
    script::{Function, Hook, Rule, name_bit},
};
use delvers_content::{
    ModId, Name, Ref,
    defs::{LevelDef, VariantDef},
};
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::sync::Arc;

/// The scripts to call for one hook or rule. There are seldom many.
pub(crate) type Audience = SmallVec<[Attachment; 8]>;

fn add_those_with(function: &str, bit: u64, scripts: &[Attachment], audience: &mut Audience) {
    for attachment in scripts.iter().filter(|it| it.script.name_bits() & bit != 0 && it.has(function)) {
        audience.push(attachment.clone());
    }
}

/// The scripts that define one function. Only the systems are listed, since the others depend on the state.
#[derive(Default)]
pub(super) struct Listeners {
    /// The function's [`name_bit`].
    bit: u64,
    systems: Vec<Attachment>,
    in_levels: bool,
    in_actors: bool,
    in_items: bool,
    in_effects: bool,
}

fn function_names<T>(definitions: &ByDefinition<T>) -> impl Iterator<Item = &Name> {
    // Thousands of definitions may share one script.
    let attachments = definitions.values().flat_map(|attachments| attachments.all());
    let scripts: FxHashMap<_, _> = attachments.map(|it| (Arc::as_ptr(&it.script), &it.script)).collect();
    scripts.into_values().flat_map(|script| script.public_functions())
}

impl Rules {
    pub(super) fn find_listeners(&self) -> FxHashMap<Name, Listeners> {
        let mut all: FxHashMap<Name, Listeners> = FxHashMap::default();
        for system in &self.systems {
            for name in system.script.public_functions() {
                all.entry(name.clone()).or_default().systems.push(system.clone());
            }
        }
        function_names(&self.levels)
            .chain(function_names(&self.variants))
            .for_each(|name| all.entry(name.clone()).or_default().in_levels = true);
        function_names(&self.actors).for_each(|name| all.entry(name.clone()).or_default().in_actors = true);
        function_names(&self.items)
            .chain(function_names(&self.affixes))
            .for_each(|name| all.entry(name.clone()).or_default().in_items = true);
        function_names(&self.effects).for_each(|name| all.entry(name.clone()).or_default().in_effects = true);
        all.iter_mut().for_each(|(name, listeners)| listeners.bit = name_bit(name));
        all
    }

    /// Mods name their own hooks and rules freely, so a name that the engine took after the first release may be in use.
    pub(super) fn find_namesakes(&self) -> Vec<(&'static str, ModId)> {
        let mut found = Vec::new();
        for (function, prefix, call) in
            [(Hook::Invoke.function(), "on_", "emit"), (Rule::MayPickUp.function(), "rule_", "rule")]
        {
            let is_it = |name: &str| function.strip_prefix(prefix) == Some(name);
            let calls = self.scripts.values().flat_map(|script| script.string_arguments(call, 1));
            let calls = calls.filter(|(name, _)| is_it(name)).map(|(_, place)| place);
            let shown = self.content.scripts().rule_uses().iter().filter(|it| call == "rule" && is_it(&it.name));
            found.extend(calls.chain(shown.map(|it| &it.place)).map(|place| (function, place.file.owner.clone())));
        }
        found
    }

    /// Removes the scripts that mean their own mod's hook or rule by `function`, and not the engine's.
    pub(crate) fn remove_namesakes(&self, function: &str, audience: &mut Audience) {
        for (_, owner) in self.namesakes.iter().filter(|(name, _)| *name == function) {
            audience.retain(|it| !self.content.scripts().builds_on(it.script.path.id().owner(), owner.as_str()));
        }
    }

    /// Returns the scripts that define `function`: the systems' in load order, the level's and its variants', and then the subject's in
    /// the order of [`Rules::scripts_of`].
    pub(crate) fn audience<'a>(
        &self,
        function: &str,
        level: &Ref<LevelDef>,
        variants: impl FnOnce() -> &'a [Ref<VariantDef>],
        subject: impl FnOnce() -> Option<&'a Actor>,
    ) -> Audience {
        let mut audience = Audience::new();
        let Some(listeners) = self.listeners.get(function) else { return audience };
        listeners.systems.iter().for_each(|it| audience.push(it.clone()));
        let mut add = |scripts: &[Attachment]| add_those_with(function, listeners.bit, scripts, &mut audience);
        if listeners.in_levels {
            self.level(level, variants()).into_iter().for_each(&mut add);
        }
        let depends_on_subject = listeners.in_actors || listeners.in_items || listeners.in_effects;
        let Some(actor) = depends_on_subject.then(subject).flatten() else { return audience };
        let own = listeners.in_actors.then(|| &self.actors[&actor.def]);
        if let Some(own) = own.filter(|own| own.name_bits & listeners.bit != 0) {
            add(own.behaviour.as_slice());
            actor.phase.iter().filter_map(|phase| own.named.get(phase)).for_each(|traits| add(traits));
            add(&own.listed);
        }
        if listeners.in_items {
            self.add_worn_scripts(actor, function, listeners.bit, &mut audience);
        }
        if listeners.in_effects {
            self.add_effect_scripts(actor, function, &mut audience);
        }
        audience
    }
}

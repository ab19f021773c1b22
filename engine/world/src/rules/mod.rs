//! The content together with its compiled scripts. A reload replaces this one value.

mod attach;
mod bearer;
mod checks;
mod counters;
mod given;
mod ground;
mod listeners;
mod uses;

pub(crate) use attach::{Attachment, Source};
pub(crate) use counters::{Counter, CounterKind, Counters};
pub(crate) use ground::{AVOIDED, FieldRule, Gait, GroundRules, Reaction, Terrain, TerrainSlot, Ways, share_a_tag};

use crate::{
    ActiveEffect, Actor, ActorId, Item, Stack,
    script::{Entry, Function, Hook, ItemHandle, Script, ScriptCache, name_bit},
};
use attach::{Attacher, ByDefinition, bound};
use delvers_content::{
    Content, InlineText, Loaded, ModId, Name, Phrasebook, Ref, ScriptPath,
    defs::{AbilityDef, ActorDef, AffixDef, EffectDef, ItemDef, LevelDef, PromptDef, PropDef, SystemDef, VariantDef},
};
pub(crate) use listeners::Audience;
use listeners::Listeners;
use rustc_hash::FxHashMap;
use smallvec::SmallVec;
use std::{
    collections::HashMap,
    sync::{Arc, OnceLock},
};

/// The key of the handler for a prompt's listed entries. No option can have this name.
pub(crate) const LISTING: &str = "*";

/// A rule that can be asked by name, because a script defines it or a meter answers it.
pub(crate) struct NamedRule {
    /// The script function's name, `rule_NAME`.
    pub function: Name,
    pub meter: Option<Arc<Counter>>,
}

/// One thing that a system does at the end of every round.
pub(crate) enum RoundEndStep {
    Count(Arc<Counter>),
    /// Call `on_round_end` in this script.
    Call(Attachment),
}

/// The definitions with their compiled scripts attached. It is immutable, and can be shared between threads.
pub struct Rules {
    content: Arc<Content>,
    scripts: HashMap<ScriptPath, Arc<Script>>,
    listeners: FxHashMap<Name, Listeners>,
    named_rules: FxHashMap<Name, NamedRule>,
    systems: Vec<Attachment>,
    counters: Counters,
    /// In load order. Within a system, its meters and timers come before its scripts.
    round_end: Vec<RoundEndStep>,
    actors: ByDefinition<ActorDef>,
    items: ByDefinition<ItemDef>,
    affixes: ByDefinition<AffixDef>,
    abilities: ByDefinition<AbilityDef>,
    props: ByDefinition<PropDef>,
    effects: ByDefinition<EffectDef>,
    levels: ByDefinition<LevelDef>,
    variants: ByDefinition<VariantDef>,
    prompts: ByDefinition<PromptDef>,
    /// The scripts of each level's steps, by the step's name.
    steps: ByDefinition<LevelDef>,
    variant_steps: ByDefinition<VariantDef>,
    ground: GroundRules,
    any_prop_has_round_end: bool,
    signals: Vec<Name>,
    /// The mods that raise a hook or ask a rule of their own under a name that the engine has since taken.
    namesakes: Vec<(&'static str, ModId)>,
    /// Built on the first translation.
    phrasebook: OnceLock<Phrasebook>,
}

/// Builds [`Rules`] from loaded content, and reuses unchanged work from the previous load.
#[derive(Default)]
pub struct Compiler {
    scripts: ScriptCache,
    last_good: Option<Arc<Rules>>,
}

impl Compiler {
    /// Takes the content out of `loaded`, and adds the scripts' faults to its diagnostics. Returns `None` if any
    /// diagnostic is an error.
    pub fn compile(&mut self, loaded: &mut Loaded) -> Option<Arc<Rules>> {
        let scripts = self.scripts.compile_all(&loaded.scripts, &mut loaded.diagnostics);
        let rules = loaded.content.take().map(|content| Rules::new(content, scripts, self.last_good.as_deref()));
        rules.iter().for_each(|rules| rules.check(&mut loaded.diagnostics));
        loaded.diagnostics.tidy();
        let rules = rules.filter(|_| !loaded.diagnostics.has_errors())?;
        Some(self.last_good.insert(Arc::new(rules)).clone())
    }

    /// How many scripts the last load had to compile.
    pub fn scripts_compiled(&self) -> usize {
        self.scripts.compiled
    }
}

impl Rules {
    fn new(content: Arc<Content>, scripts: HashMap<ScriptPath, Arc<Script>>, earlier: Option<&Self>) -> Self {
        let attach = Attacher::new(&content, &scripts);
        macro_rules! plain {
            ($kind:ident) => {
                attach.each(earlier.map(|it| (it.content(), &it.$kind)), |id, it| {
                    attach.plain(id, &it.script, &it.params, &it.traits)
                })
            };
        }
        let (counters, mut systems, mut round_end) = (Counters::of(&content), Vec::new(), Vec::new());
        for (id, def) in content.all::<SystemDef>().iter().filter(|(_, def)| def.enabled) {
            let scripts = attach.plain(id, &def.script, &def.params, &def.traits).listed;
            if !def.meters.is_empty() || !def.timers.is_empty() {
                let own = counters.enabled().map(|(_, counter)| counter).filter(|counter| counter.system == *id);
                round_end.extend(own.cloned().map(RoundEndStep::Count));
            }
            round_end
                .extend(scripts.iter().filter(|it| it.has(Hook::RoundEnd.function())).cloned().map(RoundEndStep::Call));
            systems.extend(scripts);
        }
        let mut rules = Self {
            listeners: FxHashMap::default(),
            named_rules: FxHashMap::default(),
            systems,
            counters,
            round_end,
            actors: attach.each(earlier.map(|it| (it.content(), &it.actors)), |id, def| attach.actor(id, def)),
            items: plain!(items),
            affixes: plain!(affixes),
            abilities: plain!(abilities),
            props: plain!(props),
            effects: plain!(effects),
            levels: plain!(levels),
            variants: plain!(variants),
            prompts: attach.each(earlier.map(|it| (it.content(), &it.prompts)), |id, def| attach.prompt(id, def)),
            steps: attach.each(earlier.map(|it| (it.content(), &it.steps)), |id, def| attach.steps(id, &def.steps)),
            variant_steps: attach
                .each(earlier.map(|it| (it.content(), &it.variant_steps)), |id, def| attach.steps(id, &def.steps)),
            ground: GroundRules::new(&content, &attach),
            any_prop_has_round_end: false,
            phrasebook: OnceLock::new(),
            signals: crate::command::signals(&content),
            namesakes: Vec::new(),
            scripts,
            content,
        };
        rules.listeners = rules.find_listeners();
        rules.named_rules = rules.find_named_rules();
        rules.namesakes = rules.find_namesakes();
        rules.any_prop_has_round_end =
            rules.props.values().flat_map(|it| it.all()).any(|it| it.has(Hook::RoundEnd.function()));
        rules
    }

    fn level_attachments(&self) -> impl Iterator<Item = &Attachment> {
        self.levels.values().chain(self.variants.values()).flat_map(|it| it.all())
    }

    fn find_named_rules(&self) -> FxHashMap<Name, NamedRule> {
        let scripted = self.listeners.keys().filter_map(|function| Some((function.strip_prefix("rule_")?, None)));
        let meters = self.counters.enabled().filter(|(_, counter)| counter.kind == CounterKind::Meter);
        // If two mods have a meter with the same name, the later mod's is used.
        let all = scripted.chain(meters.map(|(id, meter)| (id.bare(), Some(meter.clone()))));
        all.map(|(name, meter)| (name.into(), NamedRule { function: format!("rule_{name}").into(), meter })).collect()
    }

    pub fn content(&self) -> &Content {
        &self.content
    }

    /// Every text that a player may be shown, in the definitions and then in the scripts, and where it is written.
    pub fn inline_texts(&self) -> Vec<InlineText<'_>> {
        let mut scripts: Vec<&Arc<Script>> = self.scripts.values().collect();
        scripts.sort_unstable_by_key(|script| &script.path);
        let prose = scripts.into_iter().flat_map(|script| script.prose());
        self.content
            .inline_texts()
            .chain(prose.map(|(text, place)| InlineText { text, place, definition: None }))
            .collect()
    }

    pub fn phrasebook(&self) -> &Phrasebook {
        self.phrasebook.get_or_init(|| self.content.phrasebook_of(&self.inline_texts()))
    }

    /// Whether using the item does anything.
    pub fn is_usable(&self, item: &Item) -> bool {
        self.scripts_of_item(item).any(|attachment| attachment.has(Entry::Activate.function()))
    }

    pub(crate) fn named_rule(&self, name: &str) -> Option<&NamedRule> {
        self.named_rules.get(name)
    }

    pub(crate) fn ground(&self) -> &GroundRules {
        &self.ground
    }

    pub(crate) fn step(&self, level: &Ref<LevelDef>, step: &str) -> Option<&Attachment> {
        self.steps[level].named.get(step)?.first()
    }

    pub(crate) fn variant_step(&self, variant: &Ref<VariantDef>, step: &str) -> Option<&Attachment> {
        self.variant_steps[variant].named.get(step)?.first()
    }

    pub(crate) fn counters(&self) -> &Counters {
        &self.counters
    }

    pub(crate) fn round_end_steps(&self) -> &[RoundEndStep] {
        &self.round_end
    }

    pub(crate) fn script(&self, path: &str) -> Option<&Arc<Script>> {
        self.scripts.values().find(|script| script.path.id().as_str() == path)
    }

    pub(crate) fn systems(&self) -> &[Attachment] {
        &self.systems
    }

    /// The scripts of a level, and then those of each of its variants.
    pub(crate) fn level<'a>(
        &'a self,
        level: &Ref<LevelDef>,
        variants: &[Ref<VariantDef>],
    ) -> SmallVec<[&'a [Attachment]; 2]> {
        let of_variants = variants.iter().filter_map(|variant| self.variants.get(variant));
        [&self.levels[level]].into_iter().chain(of_variants).map(|it| &it.listed[..]).collect()
    }

    pub(crate) fn behaviour(&self, actor: &Ref<ActorDef>) -> Option<&Attachment> {
        self.actors[actor].behaviour.as_ref()
    }

    /// A fast filter: `false` means that none of the actor's scripts defines the function with this `name_bit`. It
    /// rules out most of a crowd, since most actors have no equipment or effects and define few hooks.
    pub(crate) fn may_define(&self, actor: &Actor, name_bit: u64) -> bool {
        let has_others = actor.equipment().next().is_some() || !actor.effects.is_empty();
        has_others || self.actors[&actor.def].name_bits & name_bit != 0
    }

    /// Those of an actor's scripts that define `function`: its behaviour, and then those of [`Rules::traits_of`].
    pub(crate) fn scripts_of(&self, actor: &Actor, function: &str) -> Vec<Attachment> {
        let behaviour = self.behaviour(&actor.def).filter(|it| it.has(function));
        behaviour.cloned().into_iter().chain(self.traits_of(actor, function)).collect()
    }

    /// Like [`Rules::scripts_of`], without the behaviour: its phase's scripts, its own, its equipment's and its effects'.
    pub(crate) fn traits_of(&self, actor: &Actor, function: &str) -> Audience {
        let own = &self.actors[&actor.def];
        let of_phase = actor.phase.as_ref().and_then(|phase| own.named.get(phase)).into_iter().flatten();
        let mut scripts: Audience = of_phase.chain(&own.listed).filter(|it| it.has(function)).cloned().collect();
        self.add_worn_scripts(actor, function, name_bit(function), &mut scripts);
        self.add_effect_scripts(actor, function, &mut scripts);
        scripts
    }

    /// `bit` is the function's [`name_bit`].
    fn add_worn_scripts(&self, actor: &Actor, function: &str, bit: u64, scripts: &mut Audience) {
        let may_have_it = |item: &Item| {
            let mut of_affixes = item.stored_affixes().iter().filter_map(|affix| self.affixes.get(affix));
            self.items[&item.def].name_bits & bit != 0 || of_affixes.any(|it| it.name_bits & bit != 0)
        };
        for (_, stack) in actor.equipment().filter(|(_, stack)| may_have_it(&stack.item)) {
            let own = self.scripts_of_item(&stack.item).filter(|it| it.has(function));
            own.for_each(|it| scripts.push(bound(it, || Source::Item(ItemHandle::carried(actor.id, stack)))));
        }
    }

    fn add_effect_scripts(&self, actor: &Actor, function: &str, scripts: &mut Audience) {
        scripts.extend(actor.effects.iter().flat_map(|it| self.scripts_of_effect(it)).filter(|it| it.has(function)));
    }

    /// The item's own scripts, and then those of its affixes.
    fn scripts_of_item<'a>(&'a self, item: &'a Item) -> impl Iterator<Item = &'a Attachment> {
        self.item(&item.def).iter().chain(item.affixes(&self.content).flat_map(|affix| &self.affixes[affix].listed))
    }

    /// The scripts of a stack that an actor has or has just had.
    pub(crate) fn scripts_of_stack(&self, holder: ActorId, stack: &Stack) -> Vec<Attachment> {
        self.scripts_of_item(&stack.item)
            .map(|it| bound(it, || Source::Item(ItemHandle::carried(holder, stack))))
            .collect()
    }

    pub(crate) fn scripts_of_effect<'a>(&'a self, dose: &'a ActiveEffect) -> impl Iterator<Item = Attachment> {
        self.effect(&dose.effect).iter().map(|it| bound(it, || Source::Effect { strength: dose.strength }))
    }

    pub(crate) fn ability(&self, ability: &Ref<AbilityDef>) -> &[Attachment] {
        &self.abilities[ability].listed
    }

    pub(crate) fn item(&self, item: &Ref<ItemDef>) -> &[Attachment] {
        &self.items[item].listed
    }

    pub(crate) fn prop(&self, prop: &Ref<PropDef>) -> &[Attachment] {
        &self.props[prop].listed
    }

    /// Whether any prop's script defines `on_round_end`. If none does, the end of a round can skip the props.
    pub(crate) fn any_prop_has_round_end(&self) -> bool {
        self.any_prop_has_round_end
    }

    pub(crate) fn effect(&self, effect: &Ref<EffectDef>) -> &[Attachment] {
        &self.effects[effect].listed
    }

    /// The prompt's script with one option's parameters, if it has a script.
    pub(crate) fn handler(&self, prompt: &Ref<PromptDef>, option: &str) -> Option<&Attachment> {
        self.prompts[prompt].named.get(option)?.first()
    }

    pub(crate) fn signals(&self) -> &[Name] {
        &self.signals
    }
}

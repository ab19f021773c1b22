//! Content with its scripts compiled: the one value that a reload swaps.

use crate::script::{Entry, Function, Script, ScriptCache, This};
use delvers_content::{
    Content, Diagnostic, Diagnostics, Loaded, Name, Place, Ref, ScriptPath,
    defs::{
        ActorDef, Definition, EffectDef, ItemDef, LevelDef, Params, PromptDef, PropDef, SystemDef, TraitDef, Traits,
    },
};
use rustc_hash::{FxHashMap, FxHashSet};
use std::{collections::HashMap, sync::Arc};

/// A script, with the parameters that it sees as `this`.
#[derive(Clone)]
pub(crate) struct Attachment {
    pub script: Arc<Script>,
    pub params: This,
    /// Where a definition names it.
    pub origin: Option<Place>,
}

impl Attachment {
    pub fn has(&self, function: &str) -> bool {
        self.script.arity(function).is_some()
    }
}

/// Stands for any listed entry among a prompt's handlers. No option can have this name.
pub(crate) const LISTING: &str = "*";

type ByDefinition<T> = FxHashMap<Ref<T>, Vec<Attachment>>;

struct ActorScripts {
    behaviour: Option<Attachment>,
    traits: Vec<Attachment>,
    phases: HashMap<Name, Vec<Attachment>>,
}

/// Immutable, and shared freely between threads.
pub struct Rules {
    content: Content,
    scripts: HashMap<ScriptPath, Arc<Script>>,
    /// Every function that any script defines, so that a hook which nobody hears costs one look-up.
    functions: FxHashSet<Name>,
    systems: Vec<Attachment>,
    actors: FxHashMap<Ref<ActorDef>, ActorScripts>,
    items: ByDefinition<ItemDef>,
    props: ByDefinition<PropDef>,
    effects: ByDefinition<EffectDef>,
    levels: ByDefinition<LevelDef>,
    prompts: HashMap<Ref<PromptDef>, Vec<(Name, Attachment)>>,
    signals: Vec<Name>,
}

/// Remembers compiled scripts from one load to the next.
#[derive(Default)]
pub struct Compiler(ScriptCache);

impl Compiler {
    /// Takes the content out of `loaded`, and adds the scripts' faults to its diagnostics. Nothing if any is an error.
    pub fn compile(&mut self, loaded: &mut Loaded) -> Option<Arc<Rules>> {
        let scripts = self.0.compile_all(&loaded.scripts, &mut loaded.diagnostics);
        let rules = loaded.content.take().map(|content| Rules::new(content, scripts));
        if let Some(rules) = &rules {
            rules.check_entries(&mut loaded.diagnostics);
            rules.check_rules_shown(&mut loaded.diagnostics);
            rules.check_parameters(&mut loaded.diagnostics);
        }
        loaded.diagnostics.tidy();
        rules.filter(|_| !loaded.diagnostics.has_errors()).map(Arc::new)
    }

    /// How many scripts the last load had to compile.
    pub fn scripts_compiled(&self) -> usize {
        self.0.compiled
    }
}

struct Attacher<'a> {
    content: &'a Content,
    scripts: &'a HashMap<ScriptPath, Arc<Script>>,
}

type Scripted<'a> = (&'a Option<ScriptPath>, &'a Params, &'a Traits);

impl Attacher<'_> {
    /// `field` leads to where the definition `id` names the script.
    fn one<T: Definition>(
        &self,
        id: &Ref<T>,
        field: &[&str],
        path: Option<&ScriptPath>,
        params: &Params,
    ) -> Option<Attachment> {
        let origin = self.content.place_of(id, field).cloned();
        Some(Attachment { script: self.scripts.get(path?)?.clone(), params: This::new(params), origin })
    }

    fn traits<T: Definition>(&self, bearer: &Ref<T>, within: &[&str], traits: &Traits) -> Vec<Attachment> {
        let attach = |(id, params): (&Ref<TraitDef>, _)| {
            self.one(bearer, &[within, &["traits", id.as_str()]].concat(), Some(&self.content[id].script), params)
        };
        traits.iter().filter_map(attach).collect()
    }

    fn all<T: Definition>(&self, id: &Ref<T>, (script, params, traits): Scripted<'_>) -> Vec<Attachment> {
        self.one(id, &["script"], script.as_ref(), params).into_iter().chain(self.traits(id, &[], traits)).collect()
    }

    fn each<T: Definition>(&self, parts: impl Fn(&T) -> Scripted<'_>) -> ByDefinition<T> {
        self.content.all::<T>().iter().map(|(id, def)| (id.clone(), self.all(id, parts(def)))).collect()
    }

    fn actor(&self, id: &Ref<ActorDef>, def: &ActorDef) -> ActorScripts {
        ActorScripts {
            behaviour: self.one(id, &["behaviour"], def.behaviour.as_ref(), &def.params),
            traits: self.traits(id, &[], &def.traits),
            phases: def
                .phases
                .iter()
                .map(|(name, it)| (name.clone(), self.traits(id, &["phases", name], &it.traits)))
                .collect(),
        }
    }

    fn prompt(&self, id: &Ref<PromptDef>, def: &PromptDef) -> Vec<(Name, Attachment)> {
        let handler = |params| self.one(id, &["script"], def.script.as_ref(), params);
        let listing = def.listing.iter().map(|listing| (Name::from(LISTING), listing));
        let options = def.options.iter().map(|(name, option)| (name.clone(), option)).chain(listing);
        options.filter_map(|(name, option)| Some((name, handler(&option.params)?))).collect()
    }
}

impl Rules {
    fn new(content: Content, scripts: HashMap<ScriptPath, Arc<Script>>) -> Self {
        let attach = Attacher { content: &content, scripts: &scripts };
        let systems = content.all::<SystemDef>().iter().filter(|(_, def)| def.enabled);
        Self {
            functions: scripts.values().flat_map(|script| script.function_names()).cloned().collect(),
            systems: systems.flat_map(|(id, def)| attach.all(id, (&def.script, &def.params, &def.traits))).collect(),
            actors: content.all().iter().map(|(id, def)| (id.clone(), attach.actor(id, def))).collect(),
            items: attach.each(|def: &ItemDef| (&def.script, &def.params, &def.traits)),
            props: attach.each(|def: &PropDef| (&def.script, &def.params, &def.traits)),
            effects: attach.each(|def: &EffectDef| (&def.script, &def.params, &def.traits)),
            levels: attach.each(|def: &LevelDef| (&def.script, &def.params, &def.traits)),
            prompts: content.all().iter().map(|(id, def)| (id.clone(), attach.prompt(id, def))).collect(),
            signals: crate::command::signals(&content),
            scripts,
            content,
        }
    }

    /// Only a warning, since the line that reads a missing parameter may never run.
    fn check_parameters(&self, faults: &mut Diagnostics) {
        let of_actors = self
            .actors
            .values()
            .flat_map(|it| it.behaviour.iter().chain(&it.traits).chain(it.phases.values().flatten()));
        let others =
            self.items.values().chain(self.props.values()).chain(self.effects.values()).chain(self.levels.values());
        for attachment in of_actors.chain(others.flatten()).chain(&self.systems) {
            for (name, place) in attachment.script.parameters() {
                if let Some(help) = attachment.params.help_for_missing(name) {
                    let fault = Diagnostic::warning(place, format!("this script is given no parameter `{name}`"))
                        .with_help(help);
                    faults.push(
                        attachment
                            .origin
                            .iter()
                            .fold(fault, |fault, origin| fault.with_related(origin, "attached here")),
                    );
                }
            }
        }
    }

    /// A rule is asked about the hero, and the scripts of props and prompts have no say in that.
    fn check_rules_shown(&self, faults: &mut Diagnostics) {
        let of_actors = self
            .actors
            .values()
            .flat_map(|it| it.behaviour.iter().chain(&it.traits).chain(it.phases.values().flatten()));
        let others = self.items.values().chain(self.effects.values()).chain(self.levels.values()).flatten();
        let asked: Vec<&Attachment> = self.systems.iter().chain(of_actors).chain(others).collect();
        for (name, place) in self.content.scripts().rules_shown() {
            let function = format!("rule_{name}");
            let is_elsewhere = || {
                let of_prompts = self.prompts.values().flatten().map(|(_, handler)| handler);
                self.props.values().flatten().chain(of_prompts).any(|it| it.has(&function))
            };
            if !asked.iter().any(|it| it.has(&function)) && is_elsewhere() {
                let message =
                    format!("`{function}` is only in the script of a prompt or a prop, where it is never asked");
                faults.push(Diagnostic::warning(place, message).with_help("name that script under `systems:` too"));
            }
        }
    }

    /// A behaviour or a prompt's script is of no use without the function that the engine calls.
    fn check_entries(&self, faults: &mut Diagnostics) {
        let behaviours = self.actors.values().filter_map(|it| Some((it.behaviour.as_ref()?, Entry::Act)));
        let prompts = self.prompts.values().filter_map(|options| Some((&options.first()?.1, Entry::Chosen)));
        // Its options may do all their work in YAML, and leave the script to say which are on offer.
        let prompts = prompts.filter(|(attachment, _)| !attachment.has(Entry::Offers.function()));
        for (attachment, entry) in
            behaviours.chain(prompts).filter(|(attachment, entry)| !attachment.has(entry.function()))
        {
            let Some(place) = &attachment.origin else { continue };
            let script = &attachment.script;
            let message = format!("`{}` has no `fn {}`", script.path.id().bare(), entry.signature());
            faults.push(match script.nearest_function(entry.function()) {
                Some((name, place)) => {
                    Diagnostic::error(place, message).with_help(format!("rename `{name}` to `{}`", entry.function()))
                }
                None => Diagnostic::error(place, message).with_help("add it to the script, even if it is empty"),
            });
        }
    }

    pub fn content(&self) -> &Content {
        &self.content
    }

    /// Every text that a player may be shown, in the definitions and then in the scripts, and where it is written.
    pub fn inline_texts(&self) -> Vec<(Name, &Place)> {
        let mut scripts: Vec<&Arc<Script>> = self.scripts.values().collect();
        scripts.sort_by_key(|script| &script.path);
        let prose = scripts.into_iter().flat_map(|script| script.prose()).map(|(text, place)| (text.clone(), place));
        self.content.inline_texts().into_iter().chain(prose).collect()
    }

    /// Whether using the item does anything.
    pub fn is_usable(&self, item: &Ref<ItemDef>) -> bool {
        self.item(item).iter().any(|attachment| attachment.has(Entry::Activate.function()))
    }

    pub(crate) fn is_heard(&self, function: &str) -> bool {
        self.functions.contains(function)
    }

    pub(crate) fn script(&self, path: &str) -> Option<&Arc<Script>> {
        self.scripts.values().find(|script| script.path.id().as_str() == path)
    }

    pub(crate) fn systems(&self) -> &[Attachment] {
        &self.systems
    }

    /// The scripts that hear of everything on a level: the systems, and then the level's own.
    pub(crate) fn overseers(&self, level: &Ref<LevelDef>) -> impl Iterator<Item = &Attachment> {
        self.systems.iter().chain(&self.levels[level])
    }

    pub(crate) fn behaviour(&self, actor: &Ref<ActorDef>) -> Option<&Attachment> {
        self.actors[actor].behaviour.as_ref()
    }

    /// An actor's scripts other than its behaviour: those of its phase, its own, its equipment's and its effects'.
    pub(crate) fn traits_of<'a>(&'a self, actor: &'a crate::Actor) -> impl Iterator<Item = &'a Attachment> {
        let own = &self.actors[&actor.def];
        let of_phase = actor.phase.as_ref().and_then(|phase| own.phases.get(phase)).into_iter().flatten();
        let worn = actor.equipment().flat_map(|(_, stack)| self.item(&stack.item));
        of_phase.chain(&own.traits).chain(worn).chain(actor.effects.iter().flat_map(|it| self.effect(&it.effect)))
    }

    pub(crate) fn item(&self, item: &Ref<ItemDef>) -> &[Attachment] {
        &self.items[item]
    }

    pub(crate) fn prop(&self, prop: &Ref<PropDef>) -> &[Attachment] {
        &self.props[prop]
    }

    pub(crate) fn effect(&self, effect: &Ref<EffectDef>) -> &[Attachment] {
        &self.effects[effect]
    }

    /// The prompt's script with one option's parameters, if it has a script.
    pub(crate) fn handler(&self, prompt: &Ref<PromptDef>, option: &str) -> Option<&Attachment> {
        self.prompts[prompt].iter().find(|(name, _)| &**name == option).map(|(_, handler)| handler)
    }

    pub(crate) fn signals(&self) -> &[Name] {
        &self.signals
    }
}

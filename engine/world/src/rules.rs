//! Content with its scripts compiled: the one value that a reload swaps.

use crate::script::{Entry, Function, Script, ScriptCache, This};
use delvers_content::{
    Content, Diagnostic, Diagnostics, Loaded, Name, Ref, ScriptPath,
    defs::{ActorDef, Definition, EffectDef, ItemDef, LevelDef, Params, PromptDef, PropDef, SystemDef, Traits},
};
use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

/// A script, with the parameters that it sees as `this`.
#[derive(Clone)]
pub(crate) struct Attachment {
    pub script: Arc<Script>,
    pub params: This,
}

impl Attachment {
    pub fn has(&self, function: &str) -> bool {
        self.script.arity(function).is_some()
    }
}

type ByDefinition<T> = HashMap<Ref<T>, Vec<Attachment>>;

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
    functions: HashSet<Name>,
    systems: Vec<Attachment>,
    actors: HashMap<Ref<ActorDef>, ActorScripts>,
    items: ByDefinition<ItemDef>,
    props: ByDefinition<PropDef>,
    effects: ByDefinition<EffectDef>,
    levels: ByDefinition<LevelDef>,
    prompts: HashMap<Ref<PromptDef>, Vec<(Name, Attachment)>>,
}

/// Remembers compiled scripts from one load to the next.
#[derive(Default)]
pub struct Compiler(ScriptCache);

impl Compiler {
    /// Takes the content out of `loaded`, and adds the scripts' faults to its diagnostics. Nothing if any is an error.
    pub fn compile(&mut self, loaded: &mut Loaded) -> Option<Arc<Rules>> {
        let scripts = self.0.compile_all(&loaded.scripts, &mut loaded.diagnostics);
        let rules = loaded.content.take().map(|content| Rules::new(content, scripts));
        rules.iter().for_each(|rules| rules.check_entries(&mut loaded.diagnostics));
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

impl Attacher<'_> {
    fn one(&self, path: Option<&ScriptPath>, params: &Params) -> Option<Attachment> {
        Some(Attachment { script: self.scripts.get(path?)?.clone(), params: This::new(params) })
    }

    fn traits(&self, traits: &Traits) -> Vec<Attachment> {
        traits.iter().filter_map(|(id, params)| self.one(Some(&self.content[id].script), params)).collect()
    }

    fn each<T: Definition>(&self, parts: impl Fn(&T) -> (&Option<ScriptPath>, &Params, &Traits)) -> ByDefinition<T> {
        self.content.all::<T>().iter().map(|(id, def)| (id.clone(), self.all(parts(def)))).collect()
    }

    fn all(&self, (script, params, traits): (&Option<ScriptPath>, &Params, &Traits)) -> Vec<Attachment> {
        self.one(script.as_ref(), params).into_iter().chain(self.traits(traits)).collect()
    }
}

impl Rules {
    fn new(content: Content, scripts: HashMap<ScriptPath, Arc<Script>>) -> Self {
        let attach = Attacher { content: &content, scripts: &scripts };
        let systems = content.all::<SystemDef>().values().filter(|def| def.enabled);
        let actor = |def: &ActorDef| ActorScripts {
            behaviour: attach.one(def.behaviour.as_ref(), &def.params),
            traits: attach.traits(&def.traits),
            phases: def.phases.iter().map(|(name, phase)| (name.clone(), attach.traits(&phase.traits))).collect(),
        };
        let prompt = |def: &PromptDef| {
            let options = def.options.iter();
            options
                .filter_map(|(name, option)| Some((name.clone(), attach.one(Some(&def.script), &option.params)?)))
                .collect()
        };
        Self {
            functions: scripts.values().flat_map(|script| script.function_names()).cloned().collect(),
            systems: systems.flat_map(|def| attach.all((&def.script, &def.params, &def.traits))).collect(),
            actors: content.all().iter().map(|(id, def)| (id.clone(), actor(def))).collect(),
            items: attach.each(|def: &ItemDef| (&def.script, &def.params, &def.traits)),
            props: attach.each(|def: &PropDef| (&def.script, &def.params, &def.traits)),
            effects: attach.each(|def: &EffectDef| (&def.script, &def.params, &def.traits)),
            levels: attach.each(|def: &LevelDef| (&def.script, &def.params, &def.traits)),
            prompts: content.all().iter().map(|(id, def)| (id.clone(), prompt(def))).collect(),
            scripts,
            content,
        }
    }

    /// A behaviour or a prompt's script is of no use without the function that the engine calls.
    fn check_entries(&self, faults: &mut Diagnostics) {
        let behaviours = self.actors.iter().filter_map(|(id, it)| {
            Some((it.behaviour.as_ref()?, self.content.place_of(id, &["behaviour"])?, Entry::Act))
        });
        let prompts = self
            .prompts
            .iter()
            .filter_map(|(id, it)| Some((&it.first()?.1, self.content.place_of(id, &["script"])?, Entry::Chosen)));
        for (attachment, place, entry) in
            behaviours.chain(prompts).filter(|(attachment, _, entry)| !attachment.has(entry.function()))
        {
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

    pub(crate) fn options(&self, prompt: &Ref<PromptDef>) -> &[(Name, Attachment)] {
        &self.prompts[prompt]
    }
}

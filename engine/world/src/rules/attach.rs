//! Pairs each definition with its compiled scripts.

use super::LISTING;
use crate::script::{ItemHandle, Script, This};
use delvers_content::{
    Content, Name, Place, Ref, ScriptPath,
    defs::{ActorDef, Definition, Params, PromptDef, StepDef, TraitDef, Traits},
};
use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};
use std::{collections::HashMap, sync::Arc};

/// A script, with the parameters that it sees as `this`.
#[derive(Clone)]
pub(crate) struct Attached {
    pub script: Arc<Script>,
    pub params: This,
    /// The place where a definition names the script.
    pub origin: Option<Place>,
    /// The place where another mod later changed that definition, if any.
    pub changed_at: Option<Place>,
    /// The very item or effect that the script runs for. It is set only for a script that asks.
    pub source: Option<Source>,
}

#[derive(Clone)]
pub(crate) enum Source {
    Item(ItemHandle),
    Effect { strength: u16 },
}

/// Returns the attachment to call for one copy of an item, or one dose of an effect.
pub(super) fn bound(attachment: &Attachment, source: impl FnOnce() -> Source) -> Attachment {
    match attachment.script.asks_for_source {
        true => Arc::new(Attached { source: Some(source()), ..Attached::clone(attachment) }),
        false => attachment.clone(),
    }
}

/// A shared [`Attached`]. Every call and every queued hook holds one, so it must be cheap to clone.
pub(crate) type Attachment = Arc<Attached>;

impl Attached {
    /// The place that a diagnostic should blame if the script does not suit its definition.
    pub fn culprit(&self) -> Option<&Place> {
        self.changed_at.as_ref().or(self.origin.as_ref())
    }

    pub fn has(&self, function: &str) -> bool {
        self.script.arity(function).is_some()
    }
}

/// The scripts that are attached to one definition.
#[derive(Default)]
pub(super) struct Attachments {
    pub behaviour: Option<Attachment>,
    /// The definition's own script, and then its traits' scripts.
    pub listed: Vec<Attachment>,
    /// The scripts for each of an actor's phases, a prompt's options or a level's steps.
    pub named: IndexMap<Name, Vec<Attachment>>,
    /// Bit mask of the function names that its scripts define.
    pub name_bits: u64,
}

impl Attachments {
    fn with_name_bits(self) -> Self {
        Self { name_bits: self.all().fold(0, |bits, it| bits | it.script.name_bits()), ..self }
    }

    pub fn all(&self) -> impl Iterator<Item = &Attachment> {
        self.behaviour.iter().chain(&self.listed).chain(self.named.values().flatten())
    }
}

pub(super) type ByDefinition<T> = FxHashMap<Ref<T>, Arc<Attachments>>;

pub(super) struct Attacher<'a> {
    content: &'a Content,
    scripts: &'a HashMap<ScriptPath, Arc<Script>>,
    addresses: FxHashSet<*const Script>,
}

impl<'a> Attacher<'a> {
    pub fn new(content: &'a Content, scripts: &'a HashMap<ScriptPath, Arc<Script>>) -> Self {
        Self { content, scripts, addresses: scripts.values().map(Arc::as_ptr).collect() }
    }

    /// Builds the attachments of every definition of one kind. Reuses those in `earlier` if neither the definition nor
    /// its scripts have changed.
    pub fn each<T: Definition>(
        &self,
        earlier: Option<(&Content, &ByDefinition<T>)>,
        attach: impl Fn(&Ref<T>, &T) -> Attachments,
    ) -> ByDefinition<T> {
        let is_current = |it: &&Arc<Attachments>| it.all().all(|it| self.addresses.contains(&Arc::as_ptr(&it.script)));
        let attachments = |(id, def): (&Ref<T>, &Arc<T>)| {
            let kept = earlier.filter(|(content, _)| content.is_same_arc(id, def)).and_then(|(_, all)| all.get(id));
            (id.clone(), kept.filter(is_current).cloned().unwrap_or_else(|| Arc::new(attach(id, def).with_name_bits())))
        };
        self.content.all().iter().map(attachments).collect()
    }

    /// Attaches one script. `field` is the path of the field in which the definition `id` names the script.
    fn one<T: Definition>(
        &self,
        id: &Ref<T>,
        field: &[&str],
        path: Option<&ScriptPath>,
        params: &Params,
    ) -> Option<Attachment> {
        let (script, params) = (self.scripts.get(path?)?.clone(), This::new(params));
        let origin = self.content.place_of(id, field);
        let changed_at = origin.and_then(|origin| self.content.changed_since(id, origin)).cloned();
        Some(Arc::new(Attached { script, params, origin: origin.cloned(), changed_at, source: None }))
    }

    fn traits<T: Definition>(&self, bearer: &Ref<T>, within: &[&str], traits: &Traits) -> Vec<Attachment> {
        let attach = |(id, params): (&Ref<TraitDef>, _)| {
            self.one(bearer, &[within, &["traits", id.as_str()]].concat(), self.content[id].script.as_ref(), params)
        };
        traits.iter().filter_map(attach).collect()
    }

    pub fn plain<T: Definition>(
        &self,
        id: &Ref<T>,
        script: &Option<ScriptPath>,
        params: &Params,
        traits: &Traits,
    ) -> Attachments {
        let own = self.one(id, &["script"], script.as_ref(), params);
        Attachments { listed: own.into_iter().chain(self.traits(id, &[], traits)).collect(), ..Attachments::default() }
    }

    pub fn actor(&self, id: &Ref<ActorDef>, def: &ActorDef) -> Attachments {
        let phases = def.phases.iter().map(|(name, it)| (name.clone(), self.traits(id, &["phases", name], &it.traits)));
        Attachments {
            behaviour: self.one(id, &["behaviour"], def.behaviour.as_ref(), &def.params),
            listed: self.traits(id, &[], &def.traits),
            named: phases.collect(),
            ..Attachments::default()
        }
    }

    pub fn steps<T: Definition>(&self, id: &Ref<T>, steps: &IndexMap<Name, StepDef>) -> Attachments {
        let attach = |(name, step): (&Name, &StepDef)| {
            Some((name.clone(), vec![self.one(id, &["steps", name, "script"], step.script.as_ref(), &step.params)?]))
        };
        Attachments { named: steps.iter().filter_map(attach).collect(), ..Attachments::default() }
    }

    pub fn prompt(&self, id: &Ref<PromptDef>, def: &PromptDef) -> Attachments {
        let handler = |params| self.one(id, &["script"], def.script.as_ref(), params).into_iter().collect();
        let listing = def.listing.iter().map(|listing| (Name::from(LISTING), listing));
        let options = def.options.iter().map(|(name, option)| (name.clone(), option)).chain(listing);
        Attachments { named: options.map(|(name, it)| (name, handler(&it.params))).collect(), ..Attachments::default() }
    }
}

//! The host functions that scripts can call. Each is registered once, with its signature and its doc, for the
//! interpreter, the load-time checks and the reference.

mod abilities;
mod access;
mod act;
mod actors;
mod cell_sets;
mod copies;
mod counters;
mod deeds;
mod draft;
mod effects;
mod ground;
mod items;
mod map;
mod memory;
mod messages;
mod props;
mod quests;
mod reference;
mod run;
mod senses;
mod show;
mod sides;
mod variants;

pub use reference::{ApiEntry, ApiSort, api_definitions, api_entries, api_reference};

use super::{
    This,
    handles::{ItemHandle, PropHandle},
    lending::RhaiResult,
    values::type_name,
};
use crate::{Actor, ActorId, Text, World, state::AreaId};
use access::{act, look, track};
use delvers_content::{Content, Expected, Name, Ref, defs::Definition, limits::NUMBER, suggest};
use delvers_grid::{Pos, Rect};
use rhai::{Array, Dynamic, FuncRegistration, Module, NativeCallContext, RhaiFunc, RhaiNativeFunc, Variant};
use rustc_hash::FxHashMap;
use std::{
    any::TypeId,
    sync::{Arc, LazyLock},
};

pub(super) static API: LazyLock<Api> = LazyLock::new(|| {
    let mut registry = Registry::default();
    let module = &mut registry.module;
    module.set_custom_type::<ActorId>("Actor").set_custom_type::<Pos>("Pos").set_custom_type::<PropHandle>("Prop");
    module.set_custom_type::<AreaId>("Area").set_custom_type::<ItemHandle>("Item").set_custom_type::<Text>("Text");
    module.set_custom_type::<crate::state::Store>("Store").set_custom_type::<This>("Parameters");
    module.set_custom_type::<super::lending::DraftHandle>("Draft").set_custom_type::<cell_sets::Cells>("Cells");
    // Rhai falls back on the indexer when a property is unknown, which gives `this.name`.
    FuncRegistration::new_index_getter()
        .set_into_module(module, |this: &mut This, name: &str| -> RhaiResult<Dynamic> { Ok(this.get(name)?) });
    for register_section in [
        actors::register,
        map::register,
        props::register,
        ground::register,
        act::register,
        effects::register,
        sides::register,
        abilities::register,
        senses::register,
        items::register,
        copies::register,
        messages::register,
        show::register,
        quests::register,
        deeds::register,
        run::register,
        variants::register,
        memory::register,
        counters::register,
        draft::register,
        cell_sets::register,
    ] {
        register_section(&mut registry);
    }
    registry.module.build_index();
    let mut by_name = FxHashMap::<_, Vec<_>>::default();
    registry.forms.iter().enumerate().for_each(|(place, form)| by_name.entry(form.name).or_default().push(place));
    Api { module: Arc::new(registry.module), forms: registry.forms, by_name }
});

pub(super) struct Api {
    pub module: Arc<Module>,
    forms: Vec<Form>,
    /// The places in `forms` of each name.
    by_name: FxHashMap<&'static str, Vec<usize>>,
}

/// One overload of a host function, or one property.
pub(super) struct Form {
    /// `name(parameter: Type) -> Type`, or `Type.name -> Type` for a property.
    pub signature: &'static str,
    /// For each parameter, the kind of id or name that it expects, if any.
    pub expects: Vec<Option<Expected>>,
    /// Whether the function changes the game or uses random numbers. A rule cannot call such a function.
    pub is_action: bool,
    pub name: &'static str,
    /// For a property, the type that it belongs to.
    pub owner: Option<&'static str>,
    section: &'static str,
    pub doc: &'static str,
}

impl Form {
    /// The name and type of each parameter.
    pub fn parameters(&self) -> impl Iterator<Item = (&'static str, &'static str)> + use<> {
        let call = self.signature.split(" -> ").next().unwrap_or_default();
        let within = call.split_once('(').and_then(|(_, rest)| rest.strip_suffix(')')).unwrap_or_default();
        within.split(", ").filter_map(|parameter| parameter.split_once(": "))
    }

    pub fn result(&self) -> Option<&'static str> {
        Some(self.signature.split_once(" -> ")?.1)
    }
}

impl Api {
    pub fn forms(&self) -> &[Form] {
        &self.forms
    }

    fn named(&self, name: &str) -> impl Iterator<Item = &Form> {
        self.by_name.get(name).into_iter().flatten().map(|&place| &self.forms[place])
    }

    pub fn forms_of(&self, name: &str) -> impl Iterator<Item = &Form> {
        self.named(name).filter(|form| form.owner.is_none())
    }

    pub fn properties_of(&self, owner: &str) -> impl Iterator<Item = &str> + Clone {
        self.forms.iter().filter(move |form| form.owner == Some(owner)).map(|form| form.name)
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.forms.iter().map(|form| form.name)
    }

    /// The signature and doc of each function or property of that name.
    pub fn explain(&self, name: &str) -> impl Iterator<Item = (&str, &str)> {
        self.named(name).map(|form| (form.signature, form.doc))
    }

    pub fn is_property(&self, name: &str) -> bool {
        self.named(name).any(|form| form.owner.is_some())
    }
}

#[derive(Default)]
struct Registry {
    module: Module,
    forms: Vec<Form>,
    section: &'static str,
}

impl Registry {
    fn add<A: 'static, const N: usize, const X: bool, R: Variant + Clone, const F: bool>(
        &mut self,
        signature: &'static str,
        doc: &'static str,
        function: impl RhaiNativeFunc<A, N, X, R, F> + Send + Sync + 'static,
    ) {
        let registration = self.describe(signature, doc, N);
        register(&mut self.module, registration, function);
    }

    /// The part of [`Registry::add`] that is not generic, so that it is compiled once.
    #[inline(never)]
    fn describe(&mut self, signature: &'static str, doc: &'static str, arity: usize) -> FuncRegistration {
        let head = signature.split(['(', ' ']).next().unwrap_or(signature);
        let (owner, name) = head.split_once('.').map_or((None, head), |(owner, name)| (Some(owner), name));

        let mut form =
            Form { signature, expects: Vec::new(), is_action: false, name, owner, section: self.section, doc };
        form.expects = form
            .parameters()
            .map(|(_, kind)| Expected::named(kind.trim_end_matches(" or ()").trim_end_matches(" or Item")))
            .collect();
        debug_assert!(owner.is_some() || form.expects.len() == arity, "`{signature}` does not match its function");
        self.forms.push(form);
        if owner.is_some() { FuncRegistration::new_getter(name) } else { FuncRegistration::new(name) }
    }

    /// Like [`Registry::add`], for a function that changes the game or uses random numbers.
    fn add_action<A: 'static, const N: usize, const X: bool, R: Variant + Clone, const F: bool>(
        &mut self,
        signature: &'static str,
        doc: &'static str,
        function: impl RhaiNativeFunc<A, N, X, R, F> + Send + Sync + 'static,
    ) {
        self.add(signature, doc, function);
        self.forms.last_mut().into_iter().for_each(|form| form.is_action = true);
    }

    /// Registers `==`, `!=`, `to_string` and `to_debug` for a handle type.
    fn add_basics<T: Variant + Clone + PartialEq>(&mut self, describe: fn(&T) -> String) {
        register(&mut self.module, FuncRegistration::new("=="), |a: T, b: T| a == b);
        register(&mut self.module, FuncRegistration::new("!="), |a: T, b: T| a != b);
        // Without these, comparing with `()`, which means "none", would be an error.
        register(&mut self.module, FuncRegistration::new("=="), |_: T, (): ()| false);
        register(&mut self.module, FuncRegistration::new("!="), |_: T, (): ()| true);
        register(&mut self.module, FuncRegistration::new("=="), |(): (), _: T| false);
        register(&mut self.module, FuncRegistration::new("!="), |(): (), _: T| true);
        for name in ["to_string", "to_debug"] {
            register(&mut self.module, FuncRegistration::new(name), move |value: &mut T| describe(value));
        }
    }
}

/// Replaces `FuncRegistration::set_into_module`, which would be inlined for each function and slow the build.
fn register<A: 'static, const N: usize, const X: bool, R: Variant + Clone, const F: bool, T>(
    module: &mut Module,
    registration: FuncRegistration,
    function: T,
) where
    T: RhaiNativeFunc<A, N, X, R, F> + Send + Sync + 'static,
{
    #[inline(never)]
    fn add(module: &mut Module, registration: FuncRegistration, types: &[TypeId], function: RhaiFunc) {
        registration.set_into_module_raw(module, types, function);
    }
    let (is_pure, is_volatile) = (true, false);
    add(module, registration, &T::param_types(), function.into_rhai_function(is_pure, is_volatile));
}

type Context<'a> = NativeCallContext<'a>;

/// The id of the mod whose script is making the call. Bare ids resolve in that mod.
fn calling_mod<'a>(context: &'a Context<'_>) -> &'a str {
    context.call_source().and_then(|source| source.split_once(':')).map_or("", |(owner, _)| owner)
}

/// Clamps a script's number to an amount that is not negative and cannot cause an overflow.
fn amount(value: i64) -> i64 {
    value.clamp(0, NUMBER.into())
}

impl World {
    fn require_actor(&self, id: ActorId) -> Result<&Actor, String> {
        self.actor(id).ok_or_else(|| {
            "this actor is no longer on the level; test `.alive` before using one that was remembered".into()
        })
    }

    /// Answers a question about an actor, and records it as [`World::track`] does.
    fn track_actor<T: Clone + PartialEq + Send + Sync + 'static>(
        &mut self,
        id: ActorId,
        question: impl Fn(&Actor, &Content) -> T + Send + Sync + 'static,
    ) -> Result<T, String> {
        self.track(move |world| world.require_actor(id).map(|actor| question(actor, world.content())))
    }

    /// Like [`World::extent_of`], but records an actor's position as [`World::track`] does.
    fn track_place(&mut self, place: &Dynamic) -> Result<Rect, String> {
        match place.read_lock::<ActorId>().map(|id| *id) {
            Some(id) => self.track(move |world| world.require_actor(id).map(|actor| world.body_of(actor))),
            None => self.extent_of(place),
        }
    }

    /// The cells of a script's `Place`. Only a large actor has more than one.
    pub(super) fn extent_of(&self, place: &Dynamic) -> Result<Rect, String> {
        match place.read_lock::<ActorId>() {
            Some(id) => self.require_actor(*id).map(|actor| self.body_of(actor)),
            None => self.locate(place).map(Rect::from),
        }
    }

    fn find<T: Definition>(&self, context: &Context<'_>, text: &str) -> Result<Ref<T>, String> {
        self.content().find(text, calling_mod(context))
    }

    /// The position of a script's `Place`: a cell, an actor or a prop.
    pub(super) fn locate(&self, place: &Dynamic) -> Result<Pos, String> {
        if let Some(id) = place.read_lock::<ActorId>() {
            return self.require_actor(*id).map(|actor| actor.at);
        }
        let pos =
            place.read_lock::<Pos>().map(|pos| *pos).or_else(|| place.read_lock::<PropHandle>().map(|prop| prop.at));
        pos.ok_or_else(|| format!("expected a cell, an actor or a prop, found {}", type_name(place.type_name())))
    }

    fn locate_all(&self, places: &Array) -> Result<Vec<Pos>, String> {
        super::charge(places.len());
        places.iter().map(|place| self.locate(place)).collect()
    }

    /// Every cell of the places.
    fn cells_of_all(&self, places: &Array) -> Result<Vec<Pos>, String> {
        super::charge(places.len());
        let extents = places.iter().map(|place| self.extent_of(place)).collect::<Result<Vec<_>, _>>()?;
        Ok(extents.into_iter().flat_map(Rect::cells).collect())
    }

    fn stat_named(&self, name: &str) -> Result<Name, String> {
        pick_name("stat", name, self.content().game().stat_names())
    }

    fn pool_named(&self, name: &str) -> Result<Name, String> {
        pick_name("pool", name, self.content().game().pools.keys())
    }
}

fn pick_name<'a>(what: &str, wanted: &str, names: impl Iterator<Item = &'a Name> + Clone) -> Result<Name, String> {
    let help = || suggest(wanted, names.clone().map(|name| &**name));
    names
        .clone()
        .find(|name| &***name == wanted)
        .cloned()
        .ok_or_else(|| format!("the game has no {what} `{wanted}`; {}", help()))
}

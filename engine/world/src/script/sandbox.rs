//! The interpreter, shut off from files, clock and network, and metered.

use super::{
    Script, api,
    reads::{Picks, charge_for_read, forget_estimates},
};
use crate::{World, limits};
use rhai::{
    Caches, Dynamic, Engine, EvalAltResult, EvalContext, GlobalRuntimeState, Module, Scope, Token,
    module_resolvers::DummyModuleResolver,
    packages::{
        ArithmeticPackage, BasicArrayPackage, BasicIteratorPackage, BasicMapPackage, BasicMathPackage,
        BasicStringPackage, LogicPackage, MoreStringPackage, Package,
    },
};
use rustc_hash::FxHashMap;
use scoped_tls_hkt::scoped_thread_local;
use std::{
    cell::Cell,
    sync::{Arc, LazyLock},
};

pub(super) type RhaiResult<T> = Result<T, Box<EvalAltResult>>;

scoped_thread_local!(static mut LENT: World);

thread_local! {
    /// The operations left to the running call. Rhai's own limit misses work done in callbacks such as `map`.
    static FUEL: Cell<i64> = const { Cell::new(0) };
    static ENGINE: Engine = new_engine();
}

/// Rhai's core package is left out: it has `sleep`, which blocks. So are time and blobs.
static PACKAGES: LazyLock<Vec<Arc<Module>>> = LazyLock::new(|| {
    vec![
        ArithmeticPackage::new().as_shared_module(),
        LogicPackage::new().as_shared_module(),
        BasicMathPackage::new().as_shared_module(),
        BasicIteratorPackage::new().as_shared_module(),
        BasicStringPackage::new().as_shared_module(),
        MoreStringPackage::new().as_shared_module(),
        BasicArrayPackage::new().as_shared_module(),
        BasicMapPackage::new().as_shared_module(),
    ]
});

/// Counts work that the engine does for a script against that script's budget.
pub(crate) fn charge(operations: usize) {
    FUEL.set(FUEL.get().saturating_sub(operations as i64));
}

/// Runs `work` on a budget, and returns how much of it was spent.
pub(super) fn metered<T>(budget: i64, work: impl FnOnce() -> T) -> (T, i64) {
    FUEL.set(budget);
    forget_estimates();
    let result = work();
    (result, budget - FUEL.get())
}

/// Rhai recurses as deeply as its limits allow, which is more than a thread's usual stack is sure to hold.
pub(crate) fn with_deep_stack<T>(work: impl FnOnce() -> T) -> T {
    const MEGABYTE: usize = 1024 * 1024;
    stacker::maybe_grow(4 * MEGABYTE, 32 * MEGABYTE, work)
}

/// Gives a host function the world that the running script was called in.
pub(super) fn borrow_world<T>(work: impl FnOnce(&mut World) -> RhaiResult<T>) -> RhaiResult<T> {
    if !LENT.is_set() {
        return Err("this can only be called inside a function, while the game runs".into());
    }
    LENT.with(|world| {
        world.dispatch.has_reached_the_game = true;
        work(world)
    })
}

/// Runs `work` with the interpreter, and with the world open to host functions.
pub(super) fn lend<T>(world: &mut World, work: impl FnOnce(&Engine) -> T) -> T {
    LENT.set(world, || with_deep_stack(|| ENGINE.with(work)))
}

/// What Rhai needs for a call into one script. Setting it up afresh costs as much as running most scripts does.
struct Workspace {
    /// It holds the script's module, whose address is therefore not reused.
    global: GlobalRuntimeState,
    scope: Scope<'static>,
    /// What Rhai found when it last looked up the script's calls.
    caches: Caches,
}

/// By the address of each script's module.
#[derive(Default)]
pub(super) struct Workspaces(FxHashMap<usize, Box<Workspace>>);

/// Calls a script's function, with `arguments[0]` as its `this`.
pub(super) fn call(
    world: &mut World,
    script: &Script,
    function: &str,
    arguments: &mut [Dynamic],
) -> RhaiResult<Dynamic> {
    // A nested call finds none, and starts afresh.
    let address = Arc::as_ptr(&script.module).addr();
    let mut workspace = world.dispatch.workspaces.0.remove(&address).unwrap_or_else(|| {
        let mut global = ENGINE.with(Engine::new_global_runtime_state);
        global.lib.push(script.module.clone());
        global.tag = Dynamic::from(script.picks.clone());
        Box::new(Workspace { global, scope: Scope::new(), caches: Caches::new() })
    });
    let result = lend(world, |engine| {
        // `Engine::call_fn` would leave out the module's imports and constants.
        let (Workspace { global, scope, caches }, mut arguments) = (&mut *workspace, Vec::from_iter(arguments));
        EvalContext::new(engine, global, caches, scope, None).call_fn_raw(function, true, true, &mut arguments)
    });
    // One that failed may have been left in any state.
    if script.is_unambiguous && result.is_ok() {
        workspace.scope.clear();
        world.dispatch.workspaces.0.insert(address, workspace);
    }
    result
}

/// With Rhai's functions and none of the game's.
pub(super) fn stock_engine() -> Engine {
    let mut engine = Engine::new_raw();
    PACKAGES.iter().for_each(|package| _ = engine.register_global_module(package.clone()));
    super::replacements::register(&mut engine);
    engine
}

// Rhai marks `on_var` and `on_parse_token` deprecated only to say that they may change.
#[allow(deprecated)]
pub(super) fn new_engine() -> Engine {
    let mut engine = stock_engine();
    engine.register_global_module(api::API.module.clone());
    // Most limits are off by default, and the depths differ between debug and release builds.
    engine
        .set_max_call_levels(limits::CALL_DEPTH)
        .set_max_expr_depths(limits::EXPRESSION_DEPTH, limits::EXPRESSION_DEPTH)
        .set_max_string_size(limits::VALUE_SIZE)
        .set_max_array_size(limits::VALUE_SIZE)
        .set_max_map_size(limits::VALUE_SIZE)
        .set_max_variables(1_000)
        .set_max_functions(1_000)
        .set_max_modules(100)
        .set_module_resolver(DummyModuleResolver::new())
        .disable_symbol("eval")
        .disable_symbol("curry")
        .on_progress(|_| (FUEL.replace(FUEL.get() - 1) <= 0).then_some(Dynamic::UNIT))
        .on_print(print)
        .on_debug(|text, _, _| print(text))
        .on_var(|name, index, context| read_variable(name, index, &context))
        // Rhai reserves `spawn` for threads that it does not have. In a game it is the obvious word.
        .on_parse_token(|token, _, _| match token {
            Token::Reserved(word) if &**word == "spawn" => Token::Identifier(word),
            token => token,
        });
    engine
}

fn print(text: &str) {
    const MOST_LINES: usize = 1_000;
    _ = borrow_world(|world| {
        let printed = &mut world.dispatch.printed;
        printed.extend((printed.len() < MOST_LINES).then(|| text.to_owned()));
        Ok(())
    });
}

/// Lets functions see their file's constants, and charges for large values.
fn read_variable(
    name: &str,
    index: usize,
    context: &EvalContext<'_, '_, '_, '_, '_, '_>,
) -> RhaiResult<Option<Dynamic>> {
    let is_sized = |value: &&Dynamic| value.is_array() || value.is_map() || value.is_string();
    if let Some(value) = context.scope().get(name) {
        if is_sized(&value) {
            charge_for_read(name, value, context.tag().read_lock::<Arc<Picks>>().as_deref().map(|picks| &**picks))?;
        }
        return Ok(None);
    }
    // A constant can only be handed over as a copy, so all of it is charged for.
    let constants = context.global_runtime_state().constants.as_ref().filter(|_| index == 0);
    let constant = constants.and_then(|constants| constants.read().ok()?.get(name).cloned());
    constant.iter().filter(is_sized).try_for_each(|value| charge_for_read(name, value, None))?;
    Ok(constant)
}

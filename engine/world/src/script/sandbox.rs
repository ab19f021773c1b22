//! Sets up the Rhai interpreter, with an operation budget and without access to files, the clock or the network.

use super::{
    api, budget,
    floats::{self, Operators},
    lending::{RhaiResult, borrow_easel, borrow_world, lend_world},
    reads::{AccessPaths, charge_for_read, forget_estimates},
};
use crate::{ActorId, World, limits};
use rhai::{
    Dynamic, Engine, EvalContext, Module, Token,
    module_resolvers::DummyModuleResolver,
    packages::{
        ArithmeticPackage, BasicArrayPackage, BasicIteratorPackage, BasicMapPackage, BasicMathPackage,
        BasicStringPackage, LogicPackage, MoreStringPackage, Package,
    },
};
use std::sync::{Arc, LazyLock};

thread_local! {
    static FAST_ENGINE: Engine = new_engine(Operators::Fast);
    static EXACT_ENGINE: Engine = new_engine(Operators::Registered);
}

/// The Rhai packages that scripts get. Core is left out because its `sleep` blocks. Time and blobs are left out too.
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

/// Runs `work` on a budget, and returns how much of it was spent.
pub(super) fn metered<T>(operations: i64, work: impl FnOnce() -> T) -> (T, i64) {
    budget::reset_to(operations);
    forget_estimates();
    let result = work();
    (result, operations - budget::remaining())
}

/// Runs `work` on a large stack. Within its limits, Rhai can recurse deeper than a thread's default stack may allow.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn with_deep_stack<T>(work: impl FnOnce() -> T) -> T {
    const MEGABYTE: usize = 1024 * 1024;
    stacker::maybe_grow(4 * MEGABYTE, 32 * MEGABYTE, work)
}

/// WebAssembly is linked with a large stack instead.
#[cfg(target_family = "wasm")]
pub(crate) fn with_deep_stack<T>(work: impl FnOnce() -> T) -> T {
    work()
}

/// Runs `work` with the interpreter, while host functions have access to `world`.
pub(super) fn lend<T>(world: &mut World, operators: Operators, work: impl FnOnce(&Engine) -> T) -> T {
    lend_world(world, || with_engine(operators, work))
}

pub(super) fn with_engine<T>(operators: Operators, work: impl FnOnce(&Engine) -> T) -> T {
    let engine = if operators == Operators::Fast { &FAST_ENGINE } else { &EXACT_ENGINE };
    with_deep_stack(|| engine.with(work))
}

/// An interpreter with Rhai's standard functions, but without the game's API.
pub(super) fn stock_engine() -> Engine {
    let mut engine = Engine::new_raw();
    PACKAGES.iter().for_each(|package| _ = engine.register_global_module(package.clone()));
    super::replacements::register(&mut engine);
    engine
}

// Rhai marks `on_var` and `on_parse_token` deprecated only to say that they may change.
#[allow(deprecated)]
pub(super) fn new_engine(operators: Operators) -> Engine {
    let mut engine = stock_engine();
    floats::register(engine.set_fast_operators(operators == Operators::Fast));
    engine.register_global_module(api::API.module.clone());
    // Rhai looks the receiver's type name up for every method call, and searches the engine's own few names first.
    engine.register_type_with_name::<ActorId>("Actor");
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
        .on_progress(|_| (!budget::spend_one()).then_some(Dynamic::UNIT))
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
    const MAX_LINES: usize = 1_000;
    let add = |printed: &mut Vec<String>| -> Result<(), String> {
        printed.extend((printed.len() < MAX_LINES).then(|| text.to_owned()));
        Ok(())
    };
    let in_play = borrow_world(|world| {
        world.dispatch.abandon_recording();
        Ok(add(&mut world.dispatch.printed)?)
    });
    _ = in_play.or_else(|_| borrow_easel(|easel| add(&mut easel.printed)));
}

/// Lets functions see their file's constants, and charges for large values.
fn read_variable(
    name: &str,
    index: usize,
    context: &EvalContext<'_, '_, '_, '_, '_, '_>,
) -> RhaiResult<Option<Dynamic>> {
    let is_sized = |value: &&Dynamic| value.is_array() || value.is_map() || value.is_string();
    // Rhai's `index` counts from the newest variable, and is 0 if the parser could not tell.
    let local = match index.checked_sub(1) {
        Some(newer) => context.scope().iter_raw().nth(newer).map(|(.., value)| value),
        None => context.scope().get(name),
    };
    if let Some(value) = local {
        if is_sized(&value) {
            charge_for_read(
                name,
                value,
                context.tag().read_lock::<Arc<AccessPaths>>().as_deref().map(|access_paths| &**access_paths),
            )?;
        }
        return Ok(None);
    }
    // A constant can only be handed over as a copy, so all of it is charged for.
    let constants = context.global_runtime_state().constants.as_ref().filter(|_| index == 0);
    let constant = constants.and_then(|constants| constants.read().ok()?.get(name).cloned());
    constant.iter().filter(is_sized).try_for_each(|value| charge_for_read(name, value, None))?;
    Ok(constant)
}

//! One call into Rhai, with the interpreter's state kept from call to call.

use crate::{
    World,
    rules::Attachment,
    script::{
        Script,
        lending::RhaiResult,
        sandbox::{lend, with_engine},
    },
};
use rhai::{Caches, Dynamic, Engine, EvalContext, GlobalRuntimeState, Scope};
use smallvec::SmallVec;
use std::sync::Arc;

/// Rhai's state for calls into one script. It is reused, since creating it costs as much as running most scripts.
pub(super) struct Workspace {
    /// Keeps the script's module alive, so that the module's address, which is the workspace's key, is not reused.
    global: GlobalRuntimeState,
    scope: Scope<'static>,
    /// Rhai's function resolution caches.
    caches: Caches,
}

impl Workspace {
    fn new(engine: &Engine, script: &Script) -> Self {
        let mut global = engine.new_global_runtime_state();
        global.lib.push(script.module.clone());
        global.tag = Dynamic::from(script.access_paths.clone());
        Self { global, scope: Scope::new(), caches: Caches::new() }
    }

    fn call(&mut self, engine: &Engine, function: &str, arguments: &mut [Dynamic]) -> RhaiResult<Dynamic> {
        // `Engine::call_fn` would leave out the module's imports and constants.
        let (Self { global, scope, caches }, mut arguments) = (self, SmallVec::<[_; 4]>::from_iter(arguments));
        EvalContext::new(engine, global, caches, scope, None).call_fn_raw(function, true, true, &mut arguments)
    }
}

/// Like [`call`], without a world.
pub(super) fn call_alone(script: &Script, function: &str, arguments: &mut [Dynamic]) -> RhaiResult<Dynamic> {
    with_engine(script.operators, |engine| Workspace::new(engine, script).call(engine, function, arguments))
}

/// Calls a script's function. `arguments[0]` is overwritten with its `this`.
pub(super) fn call(
    world: &mut World,
    attachment: &Attachment,
    function: &str,
    arguments: &mut [Dynamic],
) -> RhaiResult<Dynamic> {
    let script = &attachment.script;
    arguments[0] = Dynamic::from(attachment.params.clone());
    // The workspace is taken out while it is in use, so a nested call into the same script starts afresh.
    let address = Arc::as_ptr(&script.module).addr();
    let kept = world.dispatch.caches().workspaces.remove(&address);
    let (result, mut workspace) = lend(world, script.operators, |engine| {
        let mut workspace = kept.unwrap_or_else(|| Box::new(Workspace::new(engine, script)));
        (workspace.call(engine, function, arguments), workspace)
    });
    // A call that failed may have left the workspace in any state.
    if script.is_unambiguous && result.is_ok() {
        workspace.scope.clear();
        world.dispatch.caches().workspaces.insert(address, workspace);
    }
    result
}

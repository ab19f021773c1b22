//! Lends the world to the running script's host functions.

use crate::World;
use rhai::EvalAltResult;
use scoped_tls_hkt::scoped_thread_local;

pub(super) type RhaiResult<T> = Result<T, Box<EvalAltResult>>;

scoped_thread_local!(static mut LENT: World);

/// Makes `world` available to host functions while `work` runs.
pub(super) fn lend_world<T>(world: &mut World, work: impl FnOnce() -> T) -> T {
    LENT.set(world, work)
}

/// Gives a host function the world that the running script was called in. The script's result cannot be cached then.
pub(super) fn borrow_world<T>(work: impl FnOnce(&mut World) -> RhaiResult<T>) -> RhaiResult<T> {
    borrow_world_tracked(|world| {
        world.dispatch.abandon_recording();
        work(world)
    })
}

/// Like [`borrow_world`], for a host function that changes nothing and records all that it reads of the state.
pub(super) fn borrow_world_tracked<T>(work: impl FnOnce(&mut World) -> RhaiResult<T>) -> RhaiResult<T> {
    if !LENT.is_set() {
        return Err(match super::easel::is_drafting() {
            true => "the level does not exist yet in `generate`; use the functions of `map`, or do this in `on_arrive`"
                .into(),
            false => "this can only be called inside a function, while the game runs".into(),
        });
    }
    LENT.with(|world| {
        world.dispatch.has_used_world = true;
        work(world).inspect_err(|_| world.dispatch.abandon_recording())
    })
}

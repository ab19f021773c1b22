//! The three ways in which a host function reaches the world.

use crate::{
    World, limits,
    script::{
        charge,
        lending::{RhaiResult, borrow_world},
    },
};

#[derive(Clone, Copy, PartialEq)]
enum Access {
    Track,
    Look,
    Act,
}

/// Runs a read-only host function whose caller may be cached. `work` may read the definitions freely, but must record
/// every read of the state, as [`World::track`] does.
pub(super) fn track<T>(work: impl FnOnce(&mut World) -> Result<T, String>) -> RhaiResult<T> {
    with(Access::Track, work)
}

/// Runs a read-only host function. The calling script's result will not be cached; use [`track`] to allow caching.
pub(super) fn look<T>(work: impl FnOnce(&mut World) -> Result<T, String>) -> RhaiResult<T> {
    with(Access::Look, work)
}

/// Runs a host function that changes the game. Fails inside a read-only call, such as a rule.
pub(super) fn act<T>(work: impl FnOnce(&mut World) -> Result<T, String>) -> RhaiResult<T> {
    with(Access::Act, work)
}

fn with<T>(access: Access, work: impl FnOnce(&mut World) -> Result<T, String>) -> RhaiResult<T> {
    let (mut work, mut value) = (Some(work), None);
    run(access, &mut |world| work.take().map_or(Ok(()), |work| work(world).map(|it| value = Some(it))))?;
    Ok(value.expect("`run` succeeds only if the work has"))
}

/// The part of [`with`] that is not generic, so that it is compiled once and not for each of hundreds of functions.
#[inline(never)]
fn run(access: Access, work: &mut dyn FnMut(&mut World) -> Result<(), String>) -> RhaiResult<()> {
    if access == Access::Act {
        charge(8);
    }
    borrow_world(|world| {
        if access != Access::Track {
            world.dispatch.abandon_recording();
        }
        let result = match access == Access::Act && world.dispatch.is_read_only() {
            true => Err("a rule may look but not change anything or roll dice; do that in a hook instead".into()),
            false => work(world),
        };
        if std::mem::take(&mut world.dispatch.is_too_deep) {
            let most = limits::NESTED_CALLS;
            let fault = format!("rules and traits call each other more than {most} deep");
            return Err(format!("{fault}; look for a rule that asks for itself").into());
        }
        Ok(result?)
    })
}

//! Lends the world, or to a level's step its draft, to the running script's host functions.

use crate::{World, generate::Palette};
use delvers_grid::{Compass, Random, Rect};
use delvers_levelgen::Draft;
use rhai::EvalAltResult;
use scoped_tls_hkt::scoped_thread_local;

pub(super) type RhaiResult<T> = Result<T, Box<EvalAltResult>>;

scoped_thread_local!(static mut LENT: World);

/// Makes `world` available to host functions while `work` runs.
pub(super) fn lend_world<T>(world: &mut World, work: impl FnOnce() -> T) -> T {
    LENT.set(world, work)
}

/// Gives a host function the world that the running script was called in. If `work` fails, the script's result cannot be
/// cached.
pub(super) fn borrow_world<T>(work: impl FnOnce(&mut World) -> RhaiResult<T>) -> RhaiResult<T> {
    if !LENT.is_set() {
        return Err(match is_drafting() {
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

/// The directions of the running game. A level's steps have no game, and join their cells by the sides.
pub(super) fn lent_compass() -> Compass {
    if LENT.is_set() { LENT.with(|world| world.compass()) } else { Compass::Four }
}

/// All that a step's script can reach.
pub(crate) struct Easel {
    pub draft: Draft,
    /// The part of the draft that the script sees as its map.
    pub frame: Rect,
    pub palette: Palette,
    pub random: Random,
    pub printed: Vec<String>,
}

/// The script's `map`. There is only ever one, so it holds nothing.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct DraftHandle;

scoped_thread_local!(static mut EASEL: Easel);

/// Makes `easel` available to host functions while `work` runs.
pub(super) fn lend_easel<T>(easel: &mut Easel, work: impl FnOnce() -> T) -> T {
    EASEL.set(easel, work)
}

/// Whether the running script is a level's step.
pub(super) fn is_drafting() -> bool {
    EASEL.is_set()
}

pub(super) fn borrow_easel<T>(work: impl FnOnce(&mut Easel) -> Result<T, String>) -> RhaiResult<T> {
    if !is_drafting() {
        return Err("this works only in the `generate` of a level's step".into());
    }
    Ok(EASEL.with(work)?)
}

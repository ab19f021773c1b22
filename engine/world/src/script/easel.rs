//! Running a level step's script. It works on a draft, and has no world.

use super::{Entry, Function, dispatch::call_alone, errors::Failure, lending::RhaiResult, sandbox::metered};
use crate::{generate::Palette, limits, rules::Attachment};
use delvers_content::Diagnostic;
use delvers_grid::{Random, Rect};
use delvers_levelgen::Draft;
use rhai::Dynamic;
use scoped_tls_hkt::scoped_thread_local;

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

/// Calls `generate`. What it spends is taken from `fuel`, which all drafts of a level share.
pub(crate) fn run_step(step: &Attachment, easel: &mut Easel, fuel: &mut i64) -> Result<(), Diagnostic> {
    let (rules, function) = (easel.palette.rules.clone(), Entry::Generate.function());
    let mut arguments = [Dynamic::from(step.params.clone()), Dynamic::from(DraftHandle)];
    let call = || EASEL.set(easel, || call_alone(&step.script, function, &mut arguments));
    let (result, spent) = metered(limits::STEP_OPERATIONS, call);
    *fuel -= spent;
    result.map(drop).map_err(|error| {
        let mut failure = Failure::of(*error);
        if failure.is_overrun {
            failure.message = format!("the step did not end within {} operations", limits::STEP_OPERATIONS);
            failure.help = "look for a loop that never ends, or work on whole sets of cells".into();
        }
        failure.in_call(&rules, step, function)
    })
}

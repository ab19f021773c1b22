//! Running a level step's script. It works on a draft, and has no world.

use super::interpreter::call_alone;
use crate::{
    limits,
    rules::Attachment,
    script::{
        Entry, Function,
        errors::Failure,
        lending::{DraftHandle, Easel, lend_easel},
        sandbox::metered,
    },
};
use delvers_content::Diagnostic;
use rhai::Dynamic;

/// Calls `generate`. What it spends is taken from `fuel`, which all drafts of a level share.
pub(crate) fn run_step(step: &Attachment, easel: &mut Easel, fuel: &mut i64) -> Result<(), Diagnostic> {
    let (rules, function) = (easel.palette.rules.clone(), Entry::Generate.function());
    let mut arguments = [Dynamic::from(step.params.clone()), Dynamic::from(DraftHandle)];
    let call = || lend_easel(easel, || call_alone(&step.script, function, &mut arguments));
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

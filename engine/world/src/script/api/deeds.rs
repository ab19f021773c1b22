//! Host functions for deeds.

use super::{Context, Registry, act, look};
use crate::script::lending::RhaiResult;

fn advance(context: &Context<'_>, deed: &str, count: i64) -> RhaiResult<()> {
    if count < 0 {
        return Err("progress cannot be taken back".into());
    }
    act(|world| world.find(context, deed).map(|deed| world.advance_deed(&deed, |it| it.saturating_add(count))))
}

pub(super) fn register(api: &mut Registry) {
    api.section = "Deeds";
    api.add_action(
        "earn(deed: deed id)",
        "Earns a deed for the profile, whatever its `count`. It does nothing once the dev tools have changed the run.",
        |context: Context, deed: &str| advance(&context, deed, i64::MAX),
    );
    api.add_action(
        "advance_deed(deed: deed id, count: int)",
        "Adds to a deed's progress, which lasts from run to run. The deed is earned at its `count`.",
        |context: Context, deed: &str, count: i64| advance(&context, deed, count),
    );
    api.add(
        "is_earned(deed: deed id) -> bool",
        "Whether the profile has earned the deed.",
        |context: Context, deed: &str| look(|world| Ok(world.is_earned(&world.find(&context, deed)?))),
    );
}

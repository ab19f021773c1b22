//! The order of the levels, from each one's `after`.

use super::Linker;
use crate::{
    Diagnostic, Ref,
    defs::{Catalog, LevelDef},
};
use std::collections::{HashMap, HashSet};

/// Maps each level to the level that follows it, and reports a cycle of `after`.
pub(crate) fn descent(levels: &Catalog<LevelDef>, linker: &mut Linker<'_>) -> HashMap<Ref<LevelDef>, Ref<LevelDef>> {
    let mut followers: HashMap<&Ref<LevelDef>, Vec<&Ref<LevelDef>>> = HashMap::new();
    for (id, level) in levels {
        if let Some(earlier) = &level.after {
            followers.entry(earlier).or_default().push(id);
        }
    }
    let mut next = HashMap::new();
    let mut placed = HashSet::new();
    for (first, _) in levels.iter().filter(|(_, level)| level.after.as_ref().is_none_or(|id| !levels.contains_key(id)))
    {
        let (mut waiting, mut previous) = (vec![first], None);
        while let Some(level) = waiting.pop() {
            placed.insert(level);
            next.extend(previous.replace(level).map(|previous: &Ref<LevelDef>| (previous.clone(), level.clone())));
            // Other mods' levels come first, in load order, and then the follower from the level's own mod.
            let mut after = followers.remove(level).unwrap_or_default();
            after.sort_by_key(|follower| follower.id().owner() == level.id().owner());
            waiting.extend(after.into_iter().rev());
        }
    }
    if let Some(stray) = levels.keys().find(|id| !placed.contains(id)) {
        let mut seen = HashSet::new();
        let trail =
            std::iter::successors(Some(stray), |id| levels.get(*id)?.after.as_ref().filter(|_| seen.insert(*id)));
        let names: Vec<&str> = trail.map(Ref::as_str).collect();
        let message = format!("`after` goes round in a cycle: {}", names.join(" -> "));
        let fault = Diagnostic::error(linker.place(stray, &["after"]), message);
        linker.faults.push(fault.with_help("place one of them after a level that is in the descent"));
    }
    next
}

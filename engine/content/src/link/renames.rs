//! The ids that mods say they have renamed.

use super::Linker;
use crate::{Id, limits, mods::Candidate};
use std::collections::HashMap;

impl Linker<'_> {
    /// Maps each old id to the id at the end of its chain of renames.
    pub fn renames(&mut self, active: &[Candidate]) -> HashMap<Id, Id> {
        let written = active.iter().flat_map(|owner| owner.manifest.renamed.iter().map(move |pair| (owner, pair)));
        let absolute = |owner: &Candidate, text: &str| Id::within(owner.id().as_str(), text);
        let steps: HashMap<Id, Id> =
            written.clone().map(|(owner, (old, new))| (absolute(owner, old), absolute(owner, new))).collect();
        let scope = self.scope;
        let is_defined = |id: &Id| scope.ids.values().any(|ids| ids.contains(id));
        let mut renames = HashMap::new();
        for (owner, (text, _)) in written {
            let (old, place) = (absolute(owner, text), owner.tree.place_of(&["renamed", text]));
            let chain = std::iter::successors(steps.get(&old), |id| steps.get(*id)).take(limits::CHAIN);
            match chain.last().filter(|new| is_defined(new)) {
                _ if is_defined(&old) => {
                    self.error(place, format!("`{old}` is renamed, and yet still defined"), "write `old_id: new_id`")
                }
                Some(new) => _ = renames.insert(old, new.clone()),
                None => self.error(
                    place,
                    format!("`{old}` is renamed to something that is not defined"),
                    "write `old_id: new_id`",
                ),
            }
        }
        renames
    }
}

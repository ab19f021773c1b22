//! From trees to typed definitions. One that nothing has touched since the last good load is taken from that.

use crate::{
    Content, Diagnostics, Id,
    defs::{Definitions, Kind},
    resolve::{DefKey, Tree, Trees},
    scope::Scope,
    translation::words_in,
    yaml::{Node, Notes},
};
use std::sync::Arc;

/// The notes are in the order of the trees.
pub(crate) fn read_all(
    trees: &Trees,
    scope: &Scope,
    earlier: Option<&Content>,
    faults: &mut Diagnostics,
) -> (Definitions, Vec<Arc<Notes>>) {
    let earlier = earlier.filter(|content| scope.keeps_the_names_of(&content.scope));
    let unchanged = |key: &DefKey, tree: &Arc<Tree>| {
        let (index, _, old) = earlier?.trees.get_full(key)?;
        let kept = earlier.filter(|content| Arc::ptr_eq(old, tree) && !content.notes[index].has_slips);
        kept.map(|content| (&content.definitions, &content.notes[index]))
    };
    // A trait's defaults and hints are written into whatever has it.
    let traits = trees.iter().filter(|(key, tree)| key.0 == Kind::Traits && unchanged(key, tree).is_none());
    let changed_traits: foldhash::HashSet<&str> = traits.map(|((_, id), _)| Id::as_str(id)).collect();
    let has_changed_trait =
        |tree: &Node| !changed_traits.is_empty() && traits_in(tree).any(|id| changed_traits.contains(id));

    let mut definitions = Definitions::default();
    let notes = trees.iter().map(|(key @ (kind, id), tree)| match unchanged(key, tree) {
        Some((earlier, notes)) if !has_changed_trait(tree) && definitions.share(*kind, id, earlier) => notes.clone(),
        _ => Arc::new(Notes { words: words_in(key, tree), ..definitions.read(*kind, id, tree, scope, faults) }),
    });
    let notes = notes.collect();
    (definitions, notes)
}

fn traits_in(tree: &Node) -> impl Iterator<Item = &str> {
    let phases = tree.get("phases").into_iter().flat_map(Node::entries).map(|(_, phase)| &phase.node);
    phases.chain([tree]).filter_map(|bearer| bearer.get("traits")).flat_map(Node::entries).map(|(id, _)| &**id)
}

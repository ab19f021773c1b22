//! Deserialises trees into typed definitions. Unchanged definitions are reused from the previous successful load.

use crate::{
    Content, Diagnostic, Diagnostics, Id,
    defs::{Definitions, Kind},
    kind::DefKey,
    resolve::{Tree, Trees},
    scope::Scope,
    translation::words_in,
    yaml::{Node, Notes},
};
use std::sync::Arc;

/// Reads every definition. The returned notes are in the order of `trees`.
pub(crate) fn read_all(
    trees: &Trees,
    scope: &Scope,
    earlier: Option<&Content>,
    faults: &mut Diagnostics,
) -> (Definitions, Vec<Arc<Notes>>) {
    let earlier = earlier.filter(|content| scope.preserves_names_of(&content.scope));
    let unchanged = |key: &DefKey, tree: &Arc<Tree>| {
        let (index, _, old) = earlier?.trees.get_full(key)?;
        let kept = earlier.filter(|content| Arc::ptr_eq(old, tree) && !content.notes[index].has_param_warnings);
        kept.map(|content| (&content.definitions, &content.notes[index]))
    };
    // A trait's defaults and hints are copied into each definition that has it, so those must be read again too.
    let traits = trees.iter().filter(|(key, tree)| key.0 == Kind::Traits && unchanged(key, tree).is_none());
    let changed_traits: foldhash::HashSet<&str> = traits.map(|((_, id), _)| Id::as_str(id)).collect();
    let has_changed_trait =
        |tree: &Node| !changed_traits.is_empty() && traits_in(tree).any(|id| changed_traits.contains(id));

    let mut definitions = Definitions::default();
    let notes = trees.iter().map(|(key @ (kind, id), tree)| match unchanged(key, tree) {
        Some((earlier, notes)) if !has_changed_trait(tree) && definitions.share(*kind, id, earlier) => notes.clone(),
        _ => Arc::new(Notes { words: words_in(key, tree), ..read_one(&mut definitions, key, tree, scope, faults) }),
    });
    let notes = notes.collect();
    (definitions, notes)
}

fn read_one(all: &mut Definitions, (kind, id): &DefKey, tree: &Node, scope: &Scope, faults: &mut Diagnostics) -> Notes {
    let mut own = Diagnostics::default();
    let notes = all.read(*kind, id, tree, scope, &mut own);
    // An id such as `patch` or `items` is probably a section that was indented under another by mistake.
    if own.has_errors() && (id.bare() == "patch" || Kind::named(id.bare()).is_some()) {
        let message = format!("`{}:` is indented under `{}:`, so it is taken for an id", id.bare(), kind.name());
        own = Diagnostic::error(&tree.place, message)
            .with_help("move it to the start of its line, with what is under it")
            .into();
    }
    faults.extend(own);
    notes
}

fn traits_in(tree: &Node) -> impl Iterator<Item = &str> {
    let phases = tree.get("phases").into_iter().flat_map(Node::entries).map(|(_, phase)| &phase.node);
    phases.chain([tree]).filter_map(|bearer| bearer.get("traits")).flat_map(Node::entries).map(|(id, _)| &**id)
}

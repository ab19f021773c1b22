//! Merges one YAML tree for each definition: its resolved parent, then its own fields, then each patch.

use crate::{
    Diagnostic, Diagnostics, Id, ModId, Place,
    defs::{Kind, ParamType, ParamTypes},
    drafts::{Drafts, Patch},
    kind::{ByKey, DefKey},
    level_merge, limits, nearest,
    scope::{Resolved, Scope},
    suggest,
    yaml::{Entry, Map, Merger, Node, Value, is_operator},
};
use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

pub(crate) type Trees = ByKey<Arc<Tree>>;

const EXTENDS: &str = "extends";

/// A merged definition. It records its sources, so that the next load can tell whether to reuse it.
#[derive(Debug)]
pub(crate) struct Tree {
    node: Node,
    parent: Option<Arc<Tree>>,
    /// The places of its own fields and of each patch. Empty if it must not be reused, as when it caused a warning.
    sources: Vec<Place>,
    /// The last mod to define or patch the definition.
    pub last_writer: ModId,
    /// The type of each parameter's first value. A child or a patch must keep to that type.
    pub first_params: ParamTypes,
}

impl Tree {
    /// Returns a copy with its YAML replaced by `node`. The next load will not reuse the copy.
    pub fn with_uncached_node(&self, node: Node) -> Arc<Self> {
        let (parent, last_writer, first_params) =
            (self.parent.clone(), self.last_writer.clone(), self.first_params.clone());
        Arc::new(Self { node, parent, sources: Vec::new(), last_writer, first_params })
    }

    /// If `last_writer` is not the mod that wrote `place`, returns the place of a field that `last_writer` changed.
    pub fn changed_since(&self, place: &Place) -> Option<&Place> {
        let mut keys = self.entries().map(|(_, entry)| &entry.key_place).filter(|_| *place.owner() != self.last_writer);
        keys.find(|key| *key.owner() == self.last_writer)
    }

    pub fn parent(&self) -> Option<&Self> {
        self.parent.as_deref()
    }

    fn ancestors(&self) -> usize {
        std::iter::successors(self.parent.as_ref(), |tree| tree.parent.as_ref()).count()
    }

    fn is_merged_from<'a>(&self, parent: Option<&Arc<Self>>, sources: impl Iterator<Item = &'a Place> + Clone) -> bool {
        self.parent.as_ref().map(Arc::as_ptr) == parent.map(Arc::as_ptr)
            && self.sources.len() == sources.clone().count()
            && self.sources.iter().zip(sources).all(|(then, now)| then.is(now))
    }
}

impl std::ops::Deref for Tree {
    type Target = Node;

    fn deref(&self) -> &Node {
        &self.node
    }
}

impl Drafts {
    /// Applies `extends` and patches. A definition whose parent has an error is left out.
    pub fn resolve(&self, scope: &Scope, earlier: Option<(&Scope, &Trees)>, faults: &mut Diagnostics) -> Trees {
        let mut resolver = Resolver {
            definitions: &self.definitions,
            patches: Default::default(),
            related: scope.mods.keys().map(|id| (id, all_dependencies(id, scope))).collect(),
            earlier: earlier.filter(|(old_scope, _)| scope.has_same_mods(old_scope)).map(|(_, trees)| trees),
            done: vec![None; self.definitions.len()],
            trail: Vec::new(),
            scope,
            faults,
        };
        for Patch { kind, target, fields: patch, .. } in &self.patches {
            let home = patch.key_place.owner();
            if !scope.is_absent_option(&Id::within(home.as_str(), target), home)
                && let Some(id) = resolver.find(*kind, target, &patch.key_place)
            {
                resolver.patches.entry((*kind, id)).or_default().push(patch);
            }
        }
        let mut trees = Trees::with_capacity_and_hasher(self.definitions.len(), Default::default());
        trees.extend(
            self.definitions.keys().zip(0..).filter_map(|(key, index)| Some((key.clone(), resolver.tree(index)?))),
        );
        trees
    }
}

/// Returns the mod itself and all its transitive dependencies.
fn all_dependencies<'a>(id: &'a ModId, scope: &'a Scope) -> HashSet<&'a ModId> {
    let (mut all, mut waiting) = (HashSet::new(), vec![id]);
    while let Some(id) = waiting.pop() {
        if all.insert(id) {
            waiting.extend(scope.mods.get(id).into_iter().flat_map(|known| &known.declared));
        }
    }
    all
}

struct Resolver<'a> {
    definitions: &'a ByKey<Entry>,
    patches: foldhash::HashMap<DefKey, Vec<&'a Entry>>,
    earlier: Option<&'a Trees>,
    related: HashMap<&'a ModId, HashSet<&'a ModId>>,
    /// The result for each definition, by index: `None` until it is resolved, and `Some(None)` if that failed.
    done: Vec<Option<Option<Arc<Tree>>>>,
    /// The chain of definitions being resolved, children first. Used to detect cycles.
    trail: Vec<Id>,
    scope: &'a Scope,
    faults: &'a mut Diagnostics,
}

impl Resolver<'_> {
    fn find(&mut self, kind: Kind, text: &str, place: &Place) -> Option<Id> {
        match self.scope.id(kind, text, place.owner()) {
            Resolved::Name(id) => return Some(Id(id)),
            Resolved::Wrong(wrong) => self.faults.push(wrong.at(place)),
            Resolved::File(_) | Resolved::InBrokenFile => {}
        }
        None
    }

    fn tree(&mut self, index: usize) -> Option<Arc<Tree>> {
        let (key, own) = self.definitions.get_index(index)?;
        if let Some(done) = &self.done[index] {
            return done.clone();
        }
        self.trail.push(key.1.clone());
        let tree = self.build(key, own);
        self.trail.pop();
        self.done[index].insert(tree).clone()
    }

    fn build(&mut self, key: &DefKey, own: &Entry) -> Option<Arc<Tree>> {
        let parent = match own.node.get(EXTENDS) {
            Some(extends) => Some(self.parent(key.0, extends)?),
            None => None,
        };
        let patches = self.patches.remove(key).unwrap_or_default();
        let sources = [own].into_iter().chain(patches.iter().copied()).map(|entry| &entry.key_place);
        let earlier = self.earlier.and_then(|trees| trees.get(key));
        if let Some(tree) = earlier.filter(|tree| tree.is_merged_from(parent.as_ref(), sources.clone())) {
            return Some(tree.clone());
        }
        // Stop at a misspelt `extends`: without the parent, nearly every other field would be an error too.
        if let Some((typo, entry)) = own
            .node
            .entries()
            .find(|(key, _)| key.contains('x') && &***key != EXTENDS && nearest(key, [EXTENDS]).is_some())
        {
            let fault = Diagnostic::error(&entry.key_place, format!("there is no field `{typo}` here"));
            self.faults.push(fault.with_help(suggest(typo, [EXTENDS])));
            return None;
        }
        let known_faults = self.faults.len();
        let (node, first_params) = self.merge(key, parent.as_deref(), own, &patches);
        let home = own.key_place.owner();
        // If another mod patched the parent, it is also the last writer of the children from the parent's own mod.
        let inherited = parent.as_ref().filter(|parent| parent.place.owner() == home).map(|parent| &parent.last_writer);
        let patcher = patches.last().map(|patch| patch.key_place.owner()).filter(|&owner| owner != home);
        let last_writer = patcher.or(inherited).unwrap_or(home).clone();
        let sources = sources.filter(|_| self.faults.len() == known_faults).cloned().collect();
        Some(Arc::new(Tree { node, parent, sources, last_writer, first_params }))
    }

    fn merge(&mut self, key: &DefKey, parent: Option<&Tree>, own: &Entry, patches: &[&Entry]) -> (Node, ParamTypes) {
        let mut first_params = parent.map(|tree| tree.first_params.clone()).unwrap_or_default();
        let kind = key.0;
        let (mut parent, fields) =
            (parent.map(|tree| without(tree, kind.never_inherited())), self.prepare(kind, &own.node));
        let make_way = |earlier: &mut Option<Node>, layer: &Node| {
            match (kind, earlier) {
                (Kind::Levels, Some(level)) => level_merge::remove_overruled(level, layer),
                // `hostile` is the short form of `faction`, so the later of the two wins.
                (Kind::Actors, Some(actor)) if layer.get("hostile").is_some() && layer.get("faction").is_none() => {
                    *actor = without(actor, &["faction"])
                }
                _ => {}
            }
        };
        make_way(&mut parent, &fields);
        let mut tree =
            Merger { faults: self.faults, is_unrelated: &|_| false }.merge(parent.as_ref(), &fields, key.1.bare());
        note_first_params(&mut first_params, &fields, tree.as_ref());
        for Entry { node: patch, .. } in patches {
            if let Some(extends) = patch.get(EXTENDS) {
                let fault = Diagnostic::error(&extends.place, "a patch cannot change what a definition extends");
                self.faults.push(fault.with_help("set the fields that should differ instead"));
            }
            let fields = self.prepare(kind, patch);
            make_way(&mut tree, &fields);
            let related = self.related.get(patch.place.owner());
            let is_unrelated = |other: &ModId| related.is_some_and(|related| !related.contains(other));
            let patched =
                Merger { faults: self.faults, is_unrelated: &is_unrelated }.merge(tree.as_ref(), &fields, key.1.bare());
            if patched.is_none() {
                let fault = Diagnostic::error(&patch.place, "a whole definition cannot be unset");
                self.faults.push(fault.with_help("remove it from the places that use it, such as a level's `spawns`"));
            }
            tree = patched.or(tree);
            note_first_params(&mut first_params, &fields, tree.as_ref());
        }
        (Node::new(tree.map_or(Value::Empty, |tree| tree.value), own.key_place.clone()), first_params)
    }

    fn parent(&mut self, kind: Kind, extends: &Node) -> Option<Arc<Tree>> {
        let fault = |message: String, help: &str| Diagnostic::error(&extends.place, message).with_help(help);
        let too_long =
            || fault(format!("the chain of `extends` is longer than {}", limits::CHAIN), "extend an earlier one");
        let text = extends
            .text()
            .ok_or_else(|| fault(format!("expected one id, found {}", extends.describe()), "name one parent"));
        let text = self.faults.keep(text)?;
        let id = self.find(kind, text, &extends.place)?;
        if let Some(start) = self.trail.iter().position(|child| *child == id) {
            let cycle: Vec<&str> = self.trail[start..].iter().chain([&id]).map(Id::as_str).collect();
            let message = format!("`extends` goes round in a cycle: {}", cycle.join(" -> "));
            self.faults.push(fault(message, "remove one `extends`"));
            return None;
        }
        self.faults.keep(if self.trail.len() > limits::CHAIN { Err(too_long()) } else { Ok(()) })?;
        let tree = self.tree(self.definitions.get_index_of(&(kind, id))?)?;
        self.faults.keep(if tree.ancestors() >= limits::CHAIN { Err(too_long()) } else { Ok(tree) })
    }

    /// Returns the fields ready to merge. Ids in maps and lists are qualified, so that `imp` matches `base:imp`.
    fn prepare(&mut self, kind: Kind, fields: &Node) -> Node {
        let mut fields = without(fields, &[EXTENDS]);
        if matches!(kind, Kind::Actors | Kind::Props) {
            list_to_map(&mut fields, "talk");
        }
        if matches!(kind, Kind::Levels | Kind::Variants) {
            level_merge::fill_in_empty_steps(&mut fields);
        }
        for path in kind.id_collections() {
            self.qualify(&mut fields, path);
        }
        fields
    }

    /// Qualifies the ids in the map or list at `path`, in which `*` matches any key.
    fn qualify(&mut self, node: &mut Node, path: &[String]) {
        let home = node.place.owner().clone();
        let is_absent = |id: &Id| self.scope.is_absent_option(id, &home);
        match (&mut node.value, path) {
            (Value::Map(map), [step, rest @ ..])
                if *step == "*" || map.contains_key(step.as_str()) || map.contains_key("$replace") =>
            {
                for (key, entry) in Arc::make_mut(map) {
                    match &**key {
                        "$replace" => self.qualify(&mut entry.node, path),
                        key if *step == "*" || key == *step => self.qualify(&mut entry.node, rest),
                        _ => {}
                    }
                }
            }
            (Value::Map(map), []) => *map = Arc::new(self.qualify_keys(map, &home)),
            (Value::List(items), []) => {
                let items = Arc::make_mut(items);
                items.retain(|item| item.text().is_none_or(|text| !is_absent(&Id::within(home.as_str(), text))));
                items.iter_mut().for_each(|item| self.qualify(item, path));
            }
            (Value::Text { text, .. }, []) if !is_operator(text) && !matches!(&**text, "true" | "false") => {
                *text = Id::within(home.as_str(), text).as_str().into();
            }
            _ => {}
        }
    }

    fn qualify_keys(&mut self, map: &Map, home: &ModId) -> Map {
        let mut qualified = Map::with_capacity_and_hasher(map.len(), Default::default());
        for (key, entry) in map {
            let mut entry = entry.clone();
            let id = Id::within(home.as_str(), key);
            if is_operator(key) {
                self.qualify(&mut entry.node, &[]);
                qualified.insert(key.clone(), entry);
            } else if let Some(first) = qualified.get(id.as_str()) {
                let message = format!("`{id}` is given twice, here and at {}", first.key_place);
                self.faults.push(Diagnostic::error(&entry.key_place, message).with_help("keep one"));
            } else if !self.scope.is_absent_option(&id, home) {
                qualified.insert(id.as_str().into(), entry);
            }
        }
        qualified
    }
}

/// Records the type of each parameter that is new in `merged`, the definition after `layer` is applied.
fn note_first_params(types: &mut ParamTypes, layer: &Node, merged: Option<&Node>) {
    // A different script may use the same parameter name for something else.
    if layer.get("script").or(layer.get("behaviour")).is_some() {
        types.clear();
    }
    let params = merged.and_then(|it| it.get("params")).into_iter().flat_map(Node::entries);
    for (name, entry) in params.filter(|(_, entry)| !entry.node.is_empty()) {
        types.entry(name.clone()).or_insert_with(|| ParamType::like(&entry.node));
    }
}

/// Rewrites `field: [a, b]`, or `field: a`, as the map `field: { a:, b: }`.
fn list_to_map(fields: &mut Node, field: &str) {
    let Some(list) = fields.get(field).filter(|it| it.map().is_none() && !it.is_empty()) else { return };
    let entry = |item: &Node| {
        let name = item.text().filter(|name| !is_operator(name))?.clone();
        Some((
            name,
            Entry { key_place: item.place.clone(), node: Node::new(Value::Map(Arc::default()), item.place.clone()) },
        ))
    };
    if let (Some(entries), Value::Map(map)) =
        (list.items().iter().map(entry).collect::<Option<Map>>(), &mut fields.value)
    {
        Arc::make_mut(map)[field].node.value = Value::Map(Arc::new(entries));
    }
}

fn without(node: &Node, fields: &[&str]) -> Node {
    let mut node = node.clone();
    if let Value::Map(map) = &mut node.value
        && fields.iter().any(|field| map.contains_key(*field))
    {
        Arc::make_mut(map).retain(|key, _| !fields.contains(&&**key));
    }
    node
}

//! From files to one tree for each definition: its resolved parent, then its own fields, then each patch.

use crate::{
    Diagnostic, Diagnostics, Id, ModId, Name, Place,
    defs::Kind,
    id::{ID_RULE, is_valid_id},
    limits, nearest,
    scope::{Resolved, Scope},
    suggest,
    yaml::{Entry, Map, Merger, Node, Value, is_operator},
};
use indexmap::{IndexMap, IndexSet};
use std::{
    collections::{HashMap, HashSet},
    sync::Arc,
};

pub(crate) type Key = (Kind, Id);

const PATCH: &str = "patch";
const EXTENDS: &str = "extends";

/// Definitions and patches as their files give them.
#[derive(Default)]
pub(crate) struct Drafts {
    definitions: IndexMap<Key, Entry>,
    /// In load order.
    patches: Vec<(Kind, Name, Entry)>,
}

impl Drafts {
    pub fn add_document(&mut self, document: &Node, faults: &mut Diagnostics) {
        faults.keep(document.expect_map("kinds, such as `actors:`"));
        for (name, section) in document.entries() {
            if &**name != PATCH {
                for_each_id(name, section, faults, |kind, id, entry, faults| {
                    _ = faults.keep(self.define(kind, id, entry))
                });
                continue;
            }
            faults.keep(section.node.expect_map("kinds, such as `actors:`"));
            for (name, section) in section.node.entries() {
                for_each_id(name, section, faults, |kind, id, entry, _| {
                    self.patches.push((kind, id.clone(), entry.clone()))
                });
            }
        }
    }

    pub fn define(&mut self, kind: Kind, name: &str, entry: &Entry) -> Result<(), Diagnostic> {
        let home = entry.key_place.owner().as_str();
        let id = Id::within(home, name);
        let fault = |message: String| Diagnostic::error(&entry.key_place, message);
        if id.owner() != home {
            let help = format!("to change it, put it under `patch:`, then `{}:`", kind.name());
            return Err(fault(format!("`{id}` belongs to another mod, so it cannot be defined here")).with_help(help));
        }
        if !is_valid_id(id.bare()) {
            return Err(fault(format!("`{name}` cannot be an id")).with_help(ID_RULE));
        }
        if let Some(first) = self.definitions.get(&(kind, id.clone())) {
            let message = format!("the {} `{name}` is defined twice, here and at {}", kind.singular(), first.key_place);
            return Err(fault(message)
                .with_related(&first.key_place, "first defined here")
                .with_help("rename or delete one"));
        }
        self.definitions.insert((kind, id), entry.clone());
        Ok(())
    }

    /// Puts definitions in load order and then by id, so that the layout of a mod's files never matters.
    pub fn sort(&mut self, load_order: &HashMap<&str, usize>) -> HashMap<Kind, IndexSet<Id>> {
        self.definitions.sort_by_cached_key(|(_, id), _| (load_order.get(id.owner()).copied(), id.clone()));
        let mut ids: HashMap<Kind, IndexSet<Id>> = HashMap::new();
        for (kind, id) in self.definitions.keys() {
            ids.entry(*kind).or_default().insert(id.clone());
        }
        ids
    }

    /// The finished trees. One whose parent is faulty is left out.
    pub fn resolve(&self, scope: &Scope, faults: &mut Diagnostics) -> IndexMap<Key, Node> {
        let mut resolver = Resolver {
            definitions: &self.definitions,
            patches: HashMap::new(),
            related: scope.mods.keys().map(|id| (id, all_dependencies(id, scope))).collect(),
            done: HashMap::new(),
            trail: Vec::new(),
            scope,
            faults,
        };
        for (kind, target, patch) in &self.patches {
            let home = patch.key_place.owner();
            if !scope.is_absent_option(&Id::within(home.as_str(), target), home)
                && let Some(id) = resolver.find(*kind, target, &patch.key_place)
            {
                resolver.patches.entry((*kind, id)).or_default().push(&patch.node);
            }
        }
        self.definitions.keys().filter_map(|key| Some((key.clone(), resolver.tree(key)?.0))).collect()
    }
}

fn for_each_id(
    name: &str,
    section: &Entry,
    faults: &mut Diagnostics,
    mut take: impl FnMut(Kind, &Name, &Entry, &mut Diagnostics),
) {
    let Some(kind) = Kind::named(name) else {
        let kinds = Kind::ALL.iter().map(|kind| kind.name()).chain([PATCH]);
        let has_fields = name.contains(':') || section.node.entries().any(|(_, entry)| entry.node.text().is_some());
        let help = match nearest(name, kinds.clone()) {
            _ if ["steps", "map", "legend"].contains(&name) => "if this is a scenario, it belongs under tests/".into(),
            None if has_fields => format!("if `{name}` is an id, indent it under its kind, such as `actors:`"),
            _ => suggest(name, kinds),
        };
        return faults
            .push(Diagnostic::error(&section.key_place, format!("there is no kind `{name}`")).with_help(help));
    };
    faults.keep(section.node.expect_map("ids, each with its fields"));
    for (id, entry) in section.node.entries() {
        if faults.keep(entry.node.expect_map(&format!("the fields of `{id}`"))).is_some() {
            take(kind, id, entry, faults);
        }
    }
}

/// The mod itself, and all that it depends on however indirectly.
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
    definitions: &'a IndexMap<Key, Entry>,
    patches: HashMap<Key, Vec<&'a Node>>,
    related: HashMap<&'a ModId, HashSet<&'a ModId>>,
    /// Each finished tree, and how many ancestors it has.
    done: HashMap<Key, Option<(Node, usize)>>,
    /// The children that are waiting for their parents.
    trail: Vec<Id>,
    scope: &'a Scope,
    faults: &'a mut Diagnostics,
}

impl Resolver<'_> {
    fn find(&mut self, kind: Kind, text: &str, place: &Place) -> Option<Id> {
        match self.scope.id(kind, text, place.owner()) {
            Resolved::Name(id) => return Some(Id::from(&*id)),
            Resolved::Wrong(wrong) => self.faults.push(Diagnostic::error(place, wrong.message).with_help(wrong.help)),
            Resolved::File(_) | Resolved::InBrokenFile => {}
        }
        None
    }

    fn tree(&mut self, key: &Key) -> Option<(Node, usize)> {
        if let Some(done) = self.done.get(key) {
            return done.clone();
        }
        self.trail.push(key.1.clone());
        let tree = self.build(key);
        self.trail.pop();
        self.done.insert(key.clone(), tree.clone());
        tree
    }

    fn build(&mut self, key: &Key) -> Option<(Node, usize)> {
        let (kind, own) = (key.0, self.definitions.get(key)?);
        // Without its parent, nearly every other field would be reported too.
        if let Some((slip, entry)) = own
            .node
            .entries()
            .find(|(key, _)| key.contains('x') && &***key != EXTENDS && nearest(key, [EXTENDS]).is_some())
        {
            let fault = Diagnostic::error(&entry.key_place, format!("there is no field `{slip}` here"));
            self.faults.push(fault.with_help(suggest(slip, [EXTENDS])));
            return None;
        }
        let (parent, ancestors) = match own.node.get(EXTENDS) {
            Some(extends) => self.parent(kind, extends).map(|(tree, ancestors)| (Some(tree), ancestors + 1))?,
            None => (None, 0),
        };
        let fields = self.prepare(kind, &own.node);
        let mut tree =
            Merger { faults: self.faults, is_stranger: &|_| false }.merge(parent.as_ref(), &fields, key.1.bare());
        for patch in self.patches.remove(key).unwrap_or_default() {
            if let Some(extends) = patch.get(EXTENDS) {
                let fault = Diagnostic::error(&extends.place, "a patch cannot change what a definition extends");
                self.faults.push(fault.with_help("set the fields that should differ instead"));
            }
            let fields = self.prepare(kind, patch);
            let related = self.related.get(patch.place.owner());
            let is_stranger = |other: &ModId| related.is_some_and(|related| !related.contains(other));
            let patched =
                Merger { faults: self.faults, is_stranger: &is_stranger }.merge(tree.as_ref(), &fields, key.1.bare());
            if patched.is_none() {
                let fault = Diagnostic::error(&patch.place, "a whole definition cannot be unset");
                self.faults.push(fault.with_help("remove it from the places that use it, such as a level's `spawns`"));
            }
            tree = patched.or(tree);
        }
        Some((Node::new(tree.map_or(Value::Empty, |tree| tree.value), own.key_place.clone()), ancestors))
    }

    fn parent(&mut self, kind: Kind, extends: &Node) -> Option<(Node, usize)> {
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
        let (tree, ancestors) = self.tree(&(kind, id))?;
        self.faults.keep(if ancestors >= limits::CHAIN { Err(too_long()) } else { Ok(()) })?;
        Some((without(&tree, kind.never_inherited()), ancestors))
    }

    /// Fields ready to merge: ids that serve as keys are spelt out, so that `rat` and `base:rat` meet.
    fn prepare(&mut self, kind: Kind, fields: &Node) -> Node {
        let mut fields = without(fields, &[EXTENDS]);
        if matches!(kind, Kind::Actors | Kind::Props) {
            spell_out_list(&mut fields, "talk");
        }
        for path in kind.collections_of_ids() {
            self.qualify(&mut fields, path);
        }
        fields
    }

    /// Follows `path`, in which `*` is any key, down to a map or list of ids.
    fn qualify(&mut self, node: &mut Node, path: &[&str]) {
        let home = node.place.owner().clone();
        let is_absent = |id: &Id| self.scope.is_absent_option(id, &home);
        match (&mut node.value, path) {
            (Value::Map(map), [step, rest @ ..])
                if *step == "*" || map.contains_key(*step) || map.contains_key("$replace") =>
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
        let mut qualified = Map::with_capacity(map.len());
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

/// `field: [a, b]`, or `field: a`, becomes `field: { a:, b: }`.
fn spell_out_list(fields: &mut Node, field: &str) {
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

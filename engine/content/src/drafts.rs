//! Collects definitions and patches from parsed files, before `extends` and patches are applied.

use crate::{
    Diagnostic, Diagnostics, Id, Name,
    defs::Kind,
    id::{ID_RULE, is_valid_id},
    kind::ByKey,
    nearest,
    scope::Ids,
    suggest,
    yaml::{Entry, Node},
};
use std::collections::HashMap;

const PATCH: &str = "patch";
const WHEN: &str = "when";

pub(crate) struct Drafts {
    pub definitions: ByKey<Entry>,
    /// In load order.
    pub patches: Vec<Patch>,
}

pub(crate) struct Patch {
    pub kind: Kind,
    pub target: Name,
    pub fields: Entry,
    /// The values of options that the patch depends on.
    pub when: Option<Node>,
}

impl Drafts {
    pub fn with_room_for(definitions: usize) -> Self {
        Self { definitions: ByKey::with_capacity_and_hasher(definitions, Default::default()), patches: Vec::new() }
    }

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
            let when = section.node.get(WHEN);
            for (name, section) in section.node.entries().filter(|(name, _)| &***name != WHEN) {
                for_each_id(name, section, faults, |kind, id, entry, _| {
                    self.patches.push(Patch { kind, target: id.clone(), fields: entry.clone(), when: when.cloned() })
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
    pub fn sort(&mut self, load_order: &HashMap<&str, usize>) -> Ids {
        self.definitions.sort_by_cached_key(|(_, id), _| (load_order.get(id.owner()).copied(), id.clone()));
        let mut ids = Ids::default();
        for (kind, id) in self.definitions.keys() {
            ids.entry(*kind).or_default().insert(id.clone());
        }
        ids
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
            _ if name == WHEN => "indent it under `patch:`, beside the kinds that the patch changes".into(),
            _ if name == "options" => "declare a mod's options in its mod.yaml".into(),
            _ if ["steps", "map", "legend"].contains(&name) => "if this is a scenario, it belongs under tests/".into(),
            None if has_fields => format!("if `{name}` is an id, indent it under its kind, such as `actors:`"),
            _ => suggest(name, kinds),
        };
        return faults
            .push(Diagnostic::error(&section.key_place, format!("there is no kind `{name}`")).with_help(help));
    };
    faults.keep(section.node.expect_map("ids, each with its fields"));
    for (id, entry) in section.node.entries() {
        if faults.keep(entry.node.expect_map(format_args!("the fields of `{id}`"))).is_some() {
            take(kind, id, entry, faults);
        }
    }
}

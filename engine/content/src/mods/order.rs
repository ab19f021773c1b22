//! Checks the active mods' requirements, and sorts the mods into load order.

use super::{Candidate, ModEntry, ModState};
use crate::{Diagnostic, Diagnostics, ModId, Place, nearest};
use semver::Version;
use std::collections::{BTreeMap, HashSet};

pub(super) fn check_requirements(active: &[Candidate], found: &[ModEntry], faults: &mut Diagnostics) {
    let versions: BTreeMap<&ModId, &Version> = active.iter().map(|c| (c.id(), &c.manifest.version.0)).collect();
    for candidate in active {
        let (id, manifest) = (candidate.id(), &candidate.manifest);
        let fault = |path: &[&str], message: String| Diagnostic::error(candidate.tree.place_of(path), message);
        let engine = env!("CARGO_PKG_VERSION");
        if let Some(range) = manifest.engine.as_ref().filter(|range| engine.parse().is_ok_and(|v| !range.admits(&v))) {
            let message = format!("`{id}` needs engine {range}, and this is {engine}");
            faults.push(fault(&["engine"], message).with_help("update the game, or widen the range"));
        }
        for (section, wanted) in [("depends", &manifest.depends), ("optional", &manifest.optional)] {
            for (other, range) in wanted {
                let path = [section, other.as_str()];
                match versions.get(other) {
                    Some(version) if !range.admits(version) => faults.push(
                        fault(&path, format!("`{id}` needs `{other}` {range}, and version {version} is installed"))
                            .with_help(format!("install a version of `{other}` that fits, or widen the range")),
                    ),
                    None if section == "depends" => {
                        let (message, help) = explain_absence(other, found);
                        faults.push(fault(&path, format!("`{id}` depends on `{other}`, {message}")).with_help(help));
                    }
                    _ => {}
                }
            }
        }
        for (other, range) in &manifest.conflicts {
            if other != id && versions.get(other).is_some_and(|version| range.admits(version)) {
                let message = format!("`{id}` conflicts with `{other}`, and both are on");
                faults.push(fault(&["conflicts", other.as_str()], message).with_help("turn one of them off"));
            }
        }
    }
}

fn explain_absence(wanted: &ModId, found: &[ModEntry]) -> (&'static str, String) {
    let broken = found.iter().find(|entry| entry.id == *wanted && entry.state == ModState::Broken);
    if let Some(problem) = broken.and_then(|entry| entry.problems.first()) {
        return ("which does not load", format!("mend that first: {problem}"));
    }
    let help = match nearest(wanted.as_str(), found.iter().map(|entry| entry.id.as_str())) {
        Some(right) => format!("did you mean `{right}`?"),
        None => "put it in the mods folder, or add it with `--mod PATH`".into(),
    };
    ("which was not found", help)
}

fn comes_after(candidate: &Candidate) -> impl Iterator<Item = &ModId> {
    candidate.manifest.depends.keys().chain(candidate.manifest.optional.keys())
}

/// Sorts mods so that dependencies come first, and otherwise by id. Drops mods that are in a cycle or need one.
pub(super) fn in_load_order(active: Vec<Candidate>, faults: &mut Diagnostics) -> Vec<Candidate> {
    let mut waiting: BTreeMap<ModId, Candidate> = active.into_iter().map(|c| (c.id().clone(), c)).collect();
    let mut ordered = Vec::new();
    while !waiting.is_empty() {
        let is_ready = |candidate: &&Candidate| comes_after(candidate).all(|other| !waiting.contains_key(other));
        let Some(next) = waiting.values().find(is_ready).map(|candidate| candidate.id().clone()) else {
            faults.extend(describe_cycle(&waiting));
            break;
        };
        ordered.extend(waiting.remove(&next));
    }
    ordered
}

fn describe_cycle(waiting: &BTreeMap<ModId, Candidate>) -> Option<Diagnostic> {
    let mut trail = vec![waiting.values().next()?];
    let mut seen = HashSet::new();
    while seen.insert(trail.last()?.id()) {
        trail.push(comes_after(trail.last()?).find_map(|other| waiting.get(other))?);
    }
    let repeated = trail.last()?.id();
    let cycle = &trail[trail.iter().position(|candidate| candidate.id() == repeated)?..];
    let (first, second) = (cycle.first()?, cycle.get(1)?.id());
    let section = if first.manifest.depends.contains_key(second) { "depends" } else { "optional" };
    let place: &Place = first.tree.place_of(&[section, second.as_str()]);
    let names: Vec<&str> = cycle.iter().map(|candidate| candidate.id().as_str()).collect();
    let message = format!("these mods depend on each other in a cycle: {}", names.join(" -> "));
    Some(Diagnostic::error(place, message).with_help("remove one of the dependencies"))
}

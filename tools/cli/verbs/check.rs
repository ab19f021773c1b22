//! `delvers check`.

use crate::{
    arguments::Check,
    loading,
    output::{Failure, note, print_diagnostics, print_line},
    places,
};
use delvers_content::{Diagnostics, ModEntry, ModId, ModState, printable};
use delvers_host::{Load, ModLoader};
use delvers_workbench::with_level_checks;
use serde_json::json;

fn why_left_out(entry: &ModEntry) -> String {
    match (entry.state, entry.problems.first()) {
        (ModState::Shadowed, _) => "another copy is used".into(),
        (_, Some(problem)) if problem.place().is_none() => problem.message().into(),
        (_, Some(problem)) => problem.to_string(),
        _ => format!("add --mod {} to check it", entry.location),
    }
}

fn place_of(entry: &ModEntry) -> &str {
    if entry.location.starts_with(places::BUILT_IN) { "built in" } else { &entry.location }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

pub fn check(arguments: &Check) -> Result<(), Failure> {
    let mut loader = ModLoader::new(places::search(&arguments.mods.and(&arguments.more_mods)));
    if !arguments.watch {
        return report(loader.load(), arguments);
    }
    let (sender, loads) = std::sync::mpsc::channel();
    let (first, _watch) = loader.watch(move |load| _ = sender.send(load));
    for load in [first].into_iter().chain(loads) {
        match report(load, arguments) {
            Ok(()) | Err(Failure::Reported) => note(super::WATCHING),
            Err(other) => return Err(other),
        }
    }
    Ok(())
}

fn report(load: Load, arguments: &Check) -> Result<(), Failure> {
    let load = with_level_checks(load, arguments.seeds);
    // Do not list shipped games and examples that are off.
    let is_shipped = |entry: &ModEntry| places::is_built_in(&entry.id) || places::is_shipped_example(entry);
    let found = load.mods.iter().filter(|entry| entry.state != ModState::Off || !is_shipped(entry));
    let (checked, left_out): (Vec<&ModEntry>, Vec<&ModEntry>) = found.partition(|entry| entry.state.is_active());
    let is_users = |id: &ModId| checked.iter().any(|it| it.id == *id && !it.location.starts_with(places::BUILT_IN));
    // An error or a warning may be why a definition is unreachable, so give these notes only when there are none.
    let clean_rules = load.rules.iter().filter(|_| load.diagnostics.is_empty());
    let notes: Diagnostics = clean_rules.flat_map(|it| it.content().unused_definition_notes(is_users)).collect();
    let printed = if arguments.json {
        let checked: Vec<_> =
            checked.iter().map(|it| json!({ "id": it.id, "version": it.version, "path": it.location })).collect();
        let left_out: Vec<_> =
            left_out.iter().map(|it| json!({ "id": it.id, "path": it.location, "reason": why_left_out(it) })).collect();
        print_line(json!({ "diagnostics": load.diagnostics, "notes": notes, "checked": checked, "left_out": left_out }))
    } else {
        let errors = load.diagnostics.iter().filter(|diagnostic| diagnostic.is_error()).count();
        let lines = (checked.iter().map(|it| format!("checked   {} {} ({})", it.id, it.version, place_of(it))))
            .chain(left_out.iter().map(|it| format!("left out  {} ({}): {}", it.id, it.location, why_left_out(it))))
            .chain([format!("{}, {}", counted(errors, "error"), counted(load.diagnostics.len() - errors, "warning"))]);
        print_diagnostics(&load.diagnostics.iter().cloned().chain(notes).collect::<Diagnostics>())
            .and_then(|()| lines.into_iter().try_for_each(|line| print_line(printable(&line))))
    };
    loading::note_if_this_folder_is_unused(&load);
    // A failed check takes priority over a closed pipe in the exit code.
    if load.rules.is_some() { printed } else { Err(Failure::Reported) }
}

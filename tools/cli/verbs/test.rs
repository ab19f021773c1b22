//! `delvers test`.

use crate::{
    arguments::Test,
    loading,
    output::{Failure, note, note_printed, print_diagnostics, print_line},
    writing::write_result,
};
use delvers_content::{ModEntry, printable};
use delvers_host::disk::yaml_files_under;
use delvers_workbench::scenario;
use std::path::PathBuf;

pub fn test(arguments: &Test) -> Result<(), Failure> {
    let owning_mods: Vec<PathBuf> =
        arguments.scenarios.iter().filter_map(|path| loading::enclosing_mod(path)).collect();
    let (rules, load) = loading::load(&arguments.mods.and(&owning_mods))?;
    let mut files = if arguments.scenarios.is_empty() { load.scenarios.clone() } else { Vec::new() };
    for path in &arguments.scenarios {
        if owning_mods.contains(path) {
            let is_named = |entry: &&ModEntry| loading::is_inside(path, entry);
            let owner = load.mods.iter().find(is_named).map(|entry| &entry.id);
            files.extend(load.scenarios.iter().filter(|file| Some(&file.owner) == owner).cloned());
            continue;
        }
        let found = if path.is_dir() { yaml_files_under(path) } else { Ok(vec![path.clone()]) };
        for file in found.map_err(|cause| Failure::Error(format!("{}: {cause}", path.display())))? {
            files.push(loading::open_scenario(&file, &load.mods, rules.content())?);
        }
    }
    let (mut passed, mut failed, mut printed) = (0, 0, Ok(()));
    for verdict in files.iter().flat_map(|file| scenario::run_file(file, &rules)) {
        note_printed(&verdict.printed);
        *if verdict.faults.is_empty() { &mut passed } else { &mut failed } += 1;
        if let Some((folder, replay)) = arguments.record.as_ref().and_then(|it| Some((it, verdict.replay(&rules)?))) {
            write_result(&folder.join(format!("{}.replay", passed + failed)), replay.as_bytes(), rules.content())?;
        }
        let line =
            format!("{}  {}", if verdict.faults.is_empty() { "ok    " } else { "FAILED" }, printable(&verdict.name));
        printed = printed.and_then(|()| print_line(line)).and_then(|()| print_diagnostics(&verdict.faults));
    }
    loading::note_if_this_folder_is_unused(&load);
    if passed + failed == 0 {
        note("error: there are no scenarios to run");
    }
    if failed > 0 && arguments.scenarios.is_empty() && !arguments.mods.paths.is_empty() {
        note(
            "note: the game's own scenarios ran too, and a mod may change what they expect; `delvers test MOD` runs one mod's",
        );
    }
    printed = printed.and_then(|()| print_line(format!("{passed} passed, {failed} failed")));
    if failed > 0 || passed == 0 { Err(Failure::Reported) } else { printed }
}

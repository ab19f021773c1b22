//! `delvers test`.

use crate::{
    arguments::Test,
    output::{Failure, note, note_printed, result, result_diagnostics},
};
use delvers_content::{Content, ModEntry, ScenarioFile, printable, yaml_files_under};
use delvers_workbench::scenario;
use std::path::{Path, PathBuf};

pub fn test(arguments: &Test) -> Result<(), Failure> {
    let is_mod = |path: &&PathBuf| path.join("mod.yaml").is_file();
    let (rules, load) = super::load(&arguments.mods.and(arguments.scenarios.iter().filter(is_mod)))?;
    let mut files = if arguments.scenarios.is_empty() { load.scenarios } else { Vec::new() };
    for path in &arguments.scenarios {
        // Of a whole mod, only the tests are scenarios.
        let folder = if is_mod(&path) { path.join("tests") } else { path.clone() };
        let found = if path.is_dir() { yaml_files_under(&folder) } else { Ok(vec![folder.clone()]) };
        for file in found.map_err(|cause| Failure::Error(format!("{}: {cause}", folder.display())))? {
            files.push(open(&file, &load.mods, rules.content())?);
        }
    }
    let (mut passed, mut failed, mut printed) = (0, 0, Ok(()));
    for verdict in files.iter().flat_map(|file| scenario::run_file(file, &rules)) {
        note_printed(&verdict.printed);
        *if verdict.faults.is_empty() { &mut passed } else { &mut failed } += 1;
        let line =
            format!("{}  {}", if verdict.faults.is_empty() { "ok    " } else { "FAILED" }, printable(&verdict.name));
        printed = printed.and_then(|()| result(line)).and_then(|()| result_diagnostics(&verdict.faults));
    }
    if passed + failed == 0 {
        note("error: there are no scenarios to run");
    }
    printed = printed.and_then(|()| result(format!("{passed} passed, {failed} failed")));
    if failed > 0 || passed == 0 { Err(Failure::Reported) } else { printed }
}

/// A scenario belongs to the active mod whose folder it is in, or else to the game.
pub(super) fn open(path: &Path, mods: &[ModEntry], content: &Content) -> Result<ScenarioFile, Failure> {
    let is_inside = |entry: &&ModEntry| {
        let paths = path.canonicalize().ok().zip(Path::new(&entry.location).canonicalize().ok());
        entry.state.is_active() && paths.is_some_and(|(file, folder)| file.starts_with(folder))
    };
    let owner = mods.iter().find(is_inside).map_or_else(|| content.game_id(), |entry| entry.id.clone());
    ScenarioFile::open(owner, path).map_err(|cause| Failure::Error(format!("{}: {cause}", path.display())))
}

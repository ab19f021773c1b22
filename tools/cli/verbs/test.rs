//! `delvers test`.

use crate::{
    arguments::Test,
    output::{Failure, note, note_printed, result, result_diagnostics},
};
use delvers_content::{Content, ModEntry, ScenarioFile, printable, yaml_files_under};
use delvers_workbench::scenario;
use std::path::{Path, PathBuf};

pub fn test(arguments: &Test) -> Result<(), Failure> {
    let homes: Vec<PathBuf> = arguments.scenarios.iter().filter_map(|path| mod_around(path)).collect();
    let (rules, load) = super::load(&arguments.mods.and(&homes))?;
    let mut files = if arguments.scenarios.is_empty() { load.scenarios.clone() } else { Vec::new() };
    for path in &arguments.scenarios {
        if homes.contains(path) {
            let is_named = |entry: &&ModEntry| is_inside(path, entry);
            let owner = load.mods.iter().find(is_named).map(|entry| &entry.id);
            files.extend(load.scenarios.iter().filter(|file| Some(&file.owner) == owner).cloned());
            continue;
        }
        let found = if path.is_dir() { yaml_files_under(path) } else { Ok(vec![path.clone()]) };
        for file in found.map_err(|cause| Failure::Error(format!("{}: {cause}", path.display())))? {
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
    super::note_if_this_folder_is_unused(&load);
    if passed + failed == 0 {
        note("error: there are no scenarios to run");
    }
    if failed > 0 && arguments.scenarios.is_empty() && !arguments.mods.paths.is_empty() {
        note(
            "note: the game's own scenarios ran too, and a mod may change what they expect; `delvers test MOD` runs one mod's",
        );
    }
    printed = printed.and_then(|()| result(format!("{passed} passed, {failed} failed")));
    if failed > 0 || passed == 0 { Err(Failure::Reported) } else { printed }
}

/// The mod that `path` is, or whose `tests/` it is in.
pub(super) fn mod_around(path: &Path) -> Option<PathBuf> {
    let is_zip = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
    let owners = path.ancestors().filter(|folder| folder.ends_with("tests")).filter_map(Path::parent);
    let folder = [path].into_iter().chain(owners).find(|folder| is_zip || folder.join("mod.yaml").is_file())?;
    Some(if folder.as_os_str().is_empty() { ".".into() } else { folder.into() })
}

pub(super) fn is_inside(path: &Path, entry: &ModEntry) -> bool {
    let paths = path.canonicalize().ok().zip(Path::new(&entry.location).canonicalize().ok());
    entry.state.is_active() && paths.is_some_and(|(file, folder)| file.starts_with(folder))
}

/// A scenario belongs to the active mod whose folder it is in, or else to the game.
pub(super) fn open(path: &Path, mods: &[ModEntry], content: &Content) -> Result<ScenarioFile, Failure> {
    let owner =
        mods.iter().find(|entry| is_inside(path, entry)).map_or_else(|| content.game_id(), |entry| entry.id.clone());
    ScenarioFile::open(owner, path).map_err(|cause| Failure::Error(format!("{}: {cause}", path.display())))
}

//! Loading the mods, levels and scenarios that the arguments name.

use crate::{
    arguments::Mods,
    output::{Failure, note, note_diagnostics},
    places,
};
use delvers_content::{
    Content, Diagnostic, Document, ModEntry, ModId, Ref, ScenarioFile,
    defs::{Kind, LevelDef},
};
use delvers_host::{Load, ModLoader, disk};
use delvers_workbench::scenario::Scenario;
use delvers_world::{Rules, Start};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

/// Loads the mods and prints their diagnostics. Fails if there is any error.
pub fn load(mods: &Mods) -> Result<(Arc<Rules>, Load), Failure> {
    let load = ModLoader::new(places::search(mods)).load();
    note_diagnostics(&load.diagnostics);
    Ok((load.rules.clone().ok_or(Failure::Reported)?, load))
}

/// Prints a note if the current folder is a mod that was not loaded, since the user may assume that it was.
pub fn note_if_this_folder_is_unused(load: &Load) {
    let is_meant = |entry: &ModEntry| is_inside(Path::new("."), entry) || is_in_this_folder(entry);
    if Path::new("mod.yaml").is_file() && !load.mods.iter().any(is_meant) {
        note("note: this folder is a mod, and was not used; name it, as in `delvers check .` or `delvers test .`");
    }
}

/// Returns whether an active mod lies directly in the current folder, as the zip from `pack .` does.
fn is_in_this_folder(entry: &ModEntry) -> bool {
    let paths = Path::new(&entry.location).canonicalize().ok().zip(Path::new(".").canonicalize().ok());
    entry.state.is_active() && paths.is_some_and(|(location, here)| location.parent() == Some(&here))
}

/// Returns the mods that a verb acts on: `subject`, or else the `--mod`s, or else the game.
pub fn target_mods(subject: Option<&PathBuf>, mods: &Mods, load: &Load) -> Vec<ModId> {
    let paths: Vec<&PathBuf> = subject.map_or_else(|| mods.paths.iter().collect(), |path| vec![path]);
    let named = load.mods.iter().filter(|entry| paths.iter().any(|path| is_inside(path, entry)));
    if paths.is_empty() { vec![places::game(mods)] } else { named.map(|entry| entry.id.clone()).collect() }
}

/// Returns `path` if it is a mod, or else the mod whose `tests/` folder contains it.
pub fn enclosing_mod(path: &Path) -> Option<PathBuf> {
    let is_zip = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
    let is_a_mod = |folder: &Path| folder.join("mod.yaml").is_file() || places::example_named(folder).is_some();
    let owners = path.ancestors().filter(|folder| folder.ends_with("tests")).filter_map(Path::parent);
    let folder = [path].into_iter().chain(owners).find(|folder| is_zip || is_a_mod(folder))?;
    Some(if folder.as_os_str().is_empty() { ".".into() } else { folder.into() })
}

/// Returns whether `entry` is an active mod that is at `path` or contains it.
pub fn is_inside(path: &Path, entry: &ModEntry) -> bool {
    let paths = path.canonicalize().ok().zip(Path::new(&entry.location).canonicalize().ok());
    let is_the_example = places::example_named(path) == Some(entry.id.as_str());
    entry.state.is_active() && (is_the_example || paths.is_some_and(|(file, folder)| file.starts_with(folder)))
}

/// Reads a scenario file. Its owner is the active mod whose folder contains it, or else the game.
pub fn open_scenario(path: &Path, mods: &[ModEntry], content: &Content) -> Result<ScenarioFile, Failure> {
    let owner =
        mods.iter().find(|entry| is_inside(path, entry)).map_or_else(|| content.game_id(), |entry| entry.id.clone());
    let shown = path.display().to_string();
    let bytes = disk::read_file(path).map_err(|cause| Failure::Error(format!("{shown}: {cause}")))?;
    Ok(ScenarioFile { owner, shown, bytes })
}

pub fn level_named(text: &str, content: &Content) -> Result<Ref<LevelDef>, Failure> {
    content.resolve_cli_id(Kind::Levels, text).and_then(|id| content.find(id.as_str(), "")).map_err(Failure::Usage)
}

/// Returns the start of a run on `level`, or from a file's first scenario. The seed defaults to the scenario's, or 0.
pub fn start_at(
    level: Option<&str>,
    scenario: Option<&Path>,
    seed: Option<u64>,
    mods: &[ModEntry],
    content: &Content,
) -> Result<Start, Failure> {
    let Some(path) = scenario else {
        let level = level.map(|level| level_named(level, content)).transpose()?;
        return Ok(Start { seed: seed.unwrap_or(0), level, ..Start::default() });
    };
    let file = open_scenario(path, mods, content)?;
    let scenario = Document::parse_all(&file.owner, &file.shown, &file.bytes).and_then(|documents| {
        let first =
            documents.first().ok_or_else(|| Diagnostic::about_file(&file.shown, None, "the file holds no scenario"))?;
        Scenario::read(first, &file.owner, content)
    });
    let start = scenario.inspect_err(|faults| note_diagnostics(faults)).map_err(|_| Failure::Reported)?.start;
    Ok(Start { seed: seed.unwrap_or(start.seed), ..start })
}

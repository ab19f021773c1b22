//! From arguments to what they name: mods, levels and scenarios, loaded.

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
use delvers_workbench::{check_levels, scenario::Scenario};
use delvers_world::{Rules, Start};
use std::{
    path::{Path, PathBuf},
    sync::Arc,
};

/// For the verbs that can do nothing with content that does not load.
pub fn load(mods: &Mods) -> Result<(Arc<Rules>, Load), Failure> {
    let load = ModLoader::new(places::search(mods)).load();
    note_diagnostics(&load.diagnostics);
    Ok((load.rules.clone().ok_or(Failure::Reported)?, load))
}

pub fn with_levels_tried(mut load: Load, seeds: u64) -> Load {
    let line = |fault: &Diagnostic| fault.place().map(|place| (place.file.shown.clone(), place.line));
    let known: Vec<_> = load.diagnostics.iter().map(line).collect();
    let found = load.rules.iter().flat_map(|rules| check_levels(rules, seeds));
    load.diagnostics.extend(found.filter(|fault| fault.is_error() || !known.contains(&line(fault))));
    load.diagnostics.tidy();
    load.rules.take_if(|_| load.diagnostics.has_errors());
    load
}

/// Someone who stands in a mod's folder may well think that it is the one being looked at.
pub fn note_if_this_folder_is_unused(load: &Load) {
    let is_meant = |entry: &ModEntry| is_inside(Path::new("."), entry) || is_in_this_folder(entry);
    if Path::new("mod.yaml").is_file() && !load.mods.iter().any(is_meant) {
        note("note: this folder is a mod, and was not used; name it, as in `delvers check .` or `delvers test .`");
    }
}

/// As the zip is that `pack .` leaves.
fn is_in_this_folder(entry: &ModEntry) -> bool {
    let paths = Path::new(&entry.location).canonicalize().ok().zip(Path::new(".").canonicalize().ok());
    entry.state.is_active() && paths.is_some_and(|(location, here)| location.parent() == Some(&here))
}

/// Which mods a verb that is about one means: the one named, or else the `--mod`s, or else the game.
pub fn mods_meant(subject: Option<&PathBuf>, mods: &Mods, load: &Load) -> Vec<ModId> {
    let paths: Vec<&PathBuf> = subject.map_or_else(|| mods.paths.iter().collect(), |path| vec![path]);
    let named = load.mods.iter().filter(|entry| paths.iter().any(|path| is_inside(path, entry)));
    if paths.is_empty() { vec![places::game(mods)] } else { named.map(|entry| entry.id.clone()).collect() }
}

/// The mod that `path` is, or whose `tests/` it is in.
pub fn mod_around(path: &Path) -> Option<PathBuf> {
    let is_zip = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
    let is_a_mod = |folder: &Path| folder.join("mod.yaml").is_file() || places::example_named(folder).is_some();
    let owners = path.ancestors().filter(|folder| folder.ends_with("tests")).filter_map(Path::parent);
    let folder = [path].into_iter().chain(owners).find(|folder| is_zip || is_a_mod(folder))?;
    Some(if folder.as_os_str().is_empty() { ".".into() } else { folder.into() })
}

pub fn is_inside(path: &Path, entry: &ModEntry) -> bool {
    let paths = path.canonicalize().ok().zip(Path::new(&entry.location).canonicalize().ok());
    let is_the_example = places::example_named(path) == Some(entry.id.as_str());
    entry.state.is_active() && (is_the_example || paths.is_some_and(|(file, folder)| file.starts_with(folder)))
}

/// A scenario belongs to the active mod whose folder it is in, or else to the game.
pub fn open_scenario(path: &Path, mods: &[ModEntry], content: &Content) -> Result<ScenarioFile, Failure> {
    let owner =
        mods.iter().find(|entry| is_inside(path, entry)).map_or_else(|| content.game_id(), |entry| entry.id.clone());
    let shown = path.display().to_string();
    let bytes = disk::read_file(path).map_err(|cause| Failure::Error(format!("{shown}: {cause}")))?;
    Ok(ScenarioFile { owner, shown, bytes })
}

pub fn level_named(text: &str, content: &Content) -> Result<Ref<LevelDef>, Failure> {
    content.complete(Kind::Levels, text).and_then(|id| content.find(id.as_str(), "")).map_err(Failure::WrongCall)
}

/// On a level, or from the first scenario of a file. The seed is the one given, or else the scenario's, or else 0.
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

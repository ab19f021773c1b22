//! One module for each verb.

mod audio;
mod check;
mod drive;
mod map;
mod new;
mod pack;
mod play;
mod replay;
mod sheet;
mod show;
mod sim;
mod test;
mod translate;

pub use {
    audio::audio,
    check::{USUAL_SEEDS, check},
    drive::drive,
    map::map,
    new::{new, schema},
    pack::pack,
    play::play,
    replay::replay,
    sheet::sheet,
    show::show,
    sim::sim,
    test::test,
    translate::translate,
};

use crate::{
    arguments::Mods,
    output::{Failure, note, note_diagnostics},
    places,
};
use delvers_content::{
    Content, Diagnostic, Document, ModEntry, ModId, Ref,
    defs::{Kind, LevelDef},
};
use delvers_workbench::{Library, Load, scenario::Scenario};
use delvers_world::{Rules, Start};
use std::{
    fs,
    path::{Path, PathBuf},
    sync::Arc,
};

const WATCHING: &str = "\nWatching for a save. Ctrl-C stops.\n";

/// For the verbs that can do nothing with content that does not load.
fn load(mods: &Mods) -> Result<(Arc<Rules>, Load), Failure> {
    let load = Library::new(places::search(mods)).load();
    note_diagnostics(&load.diagnostics);
    Ok((load.rules.clone().ok_or(Failure::Reported)?, load))
}

/// Someone who stands in a mod's folder may well think that it is the one being looked at.
fn note_if_this_folder_is_unused(load: &Load) {
    if Path::new("mod.yaml").is_file() && !load.mods.iter().any(|entry| test::is_inside(Path::new("."), entry)) {
        note("note: this folder is a mod, and was not used; name it, as in `delvers check .` or `delvers test .`");
    }
}

pub fn level_named(text: &str, content: &Content) -> Result<Ref<LevelDef>, Failure> {
    content.complete(Kind::Levels, text).and_then(|id| content.find(id.as_str(), "")).map_err(Failure::WrongCall)
}

/// On a level, or from the first scenario of a file. The seed is the one given, or else the scenario's, or else 0.
fn start_at(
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
    let file = test::open(path, mods, content)?;
    let scenario = Document::parse_all(&file.owner, &file.shown, &file.bytes).and_then(|documents| {
        let first =
            documents.first().ok_or_else(|| Diagnostic::about_file(&file.shown, None, "the file holds no scenario"))?;
        Scenario::read(first, &file.owner, content)
    });
    let start = scenario.inspect_err(|faults| note_diagnostics(faults)).map_err(|_| Failure::Reported)?.start;
    Ok(Start { seed: seed.unwrap_or(start.seed), ..start })
}

/// Makes the file's folder too.
fn write_file(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, bytes));
    written.map_err(|error| Failure::Error(format!("{} cannot be written: {error}", path.display())))
}

/// Which mods a verb that is about one means: the one named, or else the `--mod`s, or else the game.
fn mods_meant(subject: Option<&PathBuf>, mods: &Mods, load: &Load) -> Vec<ModId> {
    let paths: Vec<&PathBuf> = subject.map_or_else(|| mods.paths.iter().collect(), |path| vec![path]);
    let named = load.mods.iter().filter(|entry| paths.iter().any(|path| test::is_inside(path, entry)));
    if paths.is_empty() { vec![places::game(mods)] } else { named.map(|entry| entry.id.clone()).collect() }
}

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
    output::{Failure, note_diagnostics},
    places,
};
use delvers_content::{
    Content, ModId, Ref,
    defs::{Kind, LevelDef},
};
use delvers_workbench::{Library, Load};
use delvers_world::Rules;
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

pub fn level_named(text: &str, content: &Content) -> Result<Ref<LevelDef>, Failure> {
    content.complete(Kind::Levels, text).and_then(|id| content.find(id.as_str(), "")).map_err(Failure::WrongCall)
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
    if paths.is_empty() { vec![mods.game.as_str().into()] } else { named.map(|entry| entry.id.clone()).collect() }
}

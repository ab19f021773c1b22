//! One module for each verb.

mod audio;
mod check;
mod drive;
mod export;
mod map;
mod new;
mod pack;
mod play;
mod replay;
mod schema;
mod sheet;
mod show;
mod sim;
mod test;
mod translate;

pub use {
    audio::audio, check::check, drive::drive, export::export, map::map, new::new, pack::pack, play::play,
    replay::replay, schema::schema, sheet::sheet, show::show, sim::sim, test::test, translate::translate,
};

use crate::output::Failure;
use delvers_workbench::scaffold::Files;
use std::{fs, path::Path};

const WATCHING: &str = "\nWatching for a save. Ctrl-C stops.\n";

/// Makes the file's folder too.
fn write_file(path: &Path, bytes: &[u8]) -> Result<(), Failure> {
    let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, bytes));
    written.map_err(|error| Failure::Error(format!("{} cannot be written: {error}", path.display())))
}

fn refuse_to_overwrite<'a>(folder: &Path, names: impl Iterator<Item = &'a str>) -> Result<(), Failure> {
    let refuse = |path: std::path::PathBuf| {
        Err(Failure::Error(format!(
            "{} is there already, so nothing was written; --force overwrites it",
            path.display()
        )))
    };
    names.map(|name| folder.join(name)).find(|path| path.symlink_metadata().is_ok()).map_or(Ok(()), refuse)
}

fn write_all(folder: &Path, files: &Files) -> Result<(), Failure> {
    files.iter().try_for_each(|(path, text)| write_file(&folder.join(path), text.as_bytes()))
}

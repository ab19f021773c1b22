//! Where the game's files are on this machine.

use crate::arguments::Mods;
use delvers_content::{Location, Search};
use delvers_view::Shelf;
use delvers_workbench::{Saves, SettingsFile, replays::Replays};
use std::{
    env,
    path::{Path, PathBuf},
};

const BASE_GAME: &str = "base_game";
const MODS: &str = "mods";

/// The folder for the player's own files.
pub fn home() -> Option<PathBuf> {
    let chosen = env::var_os("DELVERS_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(directories::ProjectDirs::from("", "", "dungeon-delvers")?.data_dir().into()))
}

pub fn settings() -> Option<SettingsFile> {
    Some(SettingsFile::at(home()?.join("settings.yaml")))
}

/// Each game has saves of its own.
pub fn saves(mods: &Mods) -> Option<Box<dyn Shelf>> {
    Some(Box::new(Saves::in_folder(home()?.join("saves").join(&mods.game))))
}

pub fn replays(mods: &Mods) -> Option<Replays> {
    Some(Replays::in_folder(home()?.join("replays").join(&mods.game)))
}

/// The mod that is being worked on: the first `--mod` that is a folder, or else this folder if it is a mod.
pub fn own_mod(mods: &Mods) -> Option<PathBuf> {
    mods.paths.iter().cloned().chain([".".into()]).find(|folder| folder.join("mod.yaml").is_file())
}

/// Never among a mod's definitions, where a scenario would be an error.
pub fn new_scenarios(mods: &Mods) -> PathBuf {
    own_mod(mods).unwrap_or_default().join("tests")
}

/// The folder that holds `base_game/`: the present one or one above it, or else one above the binary.
/// The path that the binary was built in says nothing, since an installed copy remembers one too.
fn checkout() -> Option<PathBuf> {
    let holds_game = |folder: &&Path| folder.join(BASE_GAME).join("mod.yaml").is_file();
    let here = env::current_dir().ok();
    let found = [here.clone(), env::current_exe().ok()]
        .into_iter()
        .flatten()
        .find_map(|start| start.ancestors().find(holds_game).map(Path::to_owned))?;
    // A relative path makes for shorter messages.
    Some(if Some(&found) == here.as_ref() { PathBuf::new() } else { found })
}

pub fn search(mods: &Mods) -> Search {
    let checkout = checkout();
    let base_game = match &checkout {
        Some(root) => Location::Path(root.join(BASE_GAME)),
        None => Location::in_memory(&format!("(built in)/{BASE_GAME}"), delvers_base_game::files()),
    };
    let mut folders = vec![PathBuf::from(MODS)];
    folders.extend(home().map(|home| home.join(MODS)));
    Search {
        built_in: vec![base_game],
        folders,
        ..Search::for_game(&mods.game, mods.paths.iter().cloned().map(Location::Path).collect())
    }
}

//! Where the game's files are on this machine.

use crate::arguments::Mods;
use delvers_content::{Location, ModEntry, ModId, Search};
use delvers_host::{
    ProfileFiles, ReplayFiles, SettingsFile,
    disk::{self, Disk},
};
use delvers_view::ProfileStore;
use std::{
    env,
    path::{Path, PathBuf},
};

const BASE_GAME: &str = "base_game";
const MODS: &str = "mods";
/// The prefix of embedded files' paths.
pub const BUILT_IN: &str = "(built in)";
pub const DEFAULT_GAME: &str = "base";

/// A game or mod embedded in the program. In a checkout its folder is read instead, so that edits take effect.
struct Bundled {
    id: &'static str,
    folder: &'static str,
    files: &'static [(&'static str, &'static [u8])],
}

macro_rules! embedded {
    ($id:literal) => {
        Bundled { id: $id, folder: concat!("mods/", $id), files: include!(concat!(env!("OUT_DIR"), "/", $id, ".rs")) }
    };
}

static EXAMPLES: [Bundled; 7] = [
    embedded!("classic"),
    embedded!("drowned_works"),
    embedded!("gentle_descent"),
    embedded!("spider_warren"),
    embedded!("strays"),
    embedded!("the_feud"),
    embedded!("the_hive"),
];

static GAMES: [Bundled; 3] = [
    Bundled { id: DEFAULT_GAME, folder: BASE_GAME, files: delvers_base_game::FILES },
    embedded!("save_christmas"),
    embedded!("field_ops"),
];

/// Returns the folder for the player's own files.
pub fn home() -> Option<PathBuf> {
    let chosen = env::var_os("DELVERS_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    chosen.or_else(|| Some(directories::ProjectDirs::from("", "", "dungeon-delvers")?.data_dir().into()))
}

pub fn settings() -> Option<SettingsFile> {
    Some(SettingsFile::new(Disk, home()?.join("settings.yaml")))
}

/// Returns the profile store for `game`. Each game has its own.
pub fn saves(game: &ModId) -> Option<Box<dyn ProfileStore>> {
    Some(Box::new(ProfileFiles::new(Disk, home()?.join("saves").join(game.as_str()))))
}

pub fn replays(game: &ModId) -> Option<ReplayFiles> {
    Some(ReplayFiles::new(Disk, home()?.join("replays").join(game.as_str())))
}

pub fn crashes() -> PathBuf {
    home().unwrap_or_else(env::temp_dir).join("crashes")
}

/// Returns the mod being worked on: the first `--mod` that is a folder, or else the current folder if it is a mod.
pub fn own_mod(mods: &Mods) -> Option<PathBuf> {
    mods.paths.iter().cloned().chain([".".into()]).find(|folder| folder.join("mod.yaml").is_file())
}

/// Returns the folder for new scenarios. It is `tests/`, since a scenario among a mod's definitions is an error.
pub fn new_scenarios(mods: &Mods) -> PathBuf {
    own_mod(mods).unwrap_or_default().join("tests")
}

/// Finds the folder that holds `base_game/`, searching upward from the current folder and then from the binary. The
/// build path is no help, since an installed copy has one too.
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

/// Returns the embedded files of a built-in game, even in a checkout.
pub fn built_in_files(id: &str) -> Option<&'static [(&'static str, &'static [u8])]> {
    GAMES.iter().find(|game| game.id == id).map(|game| game.files)
}

pub fn built_in_ids() -> impl Iterator<Item = &'static str> + Clone {
    GAMES.iter().map(|game| game.id)
}

pub fn is_built_in(id: &ModId) -> bool {
    built_in_files(id.as_str()).is_some()
}

/// Finds the embedded example for a missing path. The manual names examples by folders that only a checkout has.
fn example_at(path: &Path) -> Option<&'static Bundled> {
    EXAMPLES.iter().find(|it| path.strip_prefix(BUILT_IN).unwrap_or(path) == Path::new(it.folder) && !path.exists())
}

/// Returns the id of the example that `path` stands for, if no such folder exists.
pub fn example_named(path: &Path) -> Option<&'static str> {
    example_at(path).map(|example| example.id)
}

/// Returns whether `entry` was found only because it is bundled with the program.
pub fn is_bundled_example(entry: &ModEntry) -> bool {
    let location = Path::new(&entry.location);
    let is_in_checkout =
        |it: &Bundled| checkout().is_some_and(|root| root.is_absolute() && root.join(it.folder) == location);
    location.starts_with(BUILT_IN) || EXAMPLES.iter().any(is_in_checkout)
}

/// Returns the game named by `--game`, or else the one that the `--mod`s imply, or else the default.
pub fn game(mods: &Mods) -> ModId {
    search(mods).game
}

/// Returns where to look for mods, and which game to load.
pub fn search(mods: &Mods) -> Search {
    let checkout = checkout();
    let locate = |it: &Bundled| match checkout.as_ref().map(|root| root.join(it.folder)).filter(|path| path.is_dir()) {
        Some(folder) => disk::location(folder),
        None => Location::in_memory(&format!("{BUILT_IN}/{}", it.folder), it.files.iter().copied()),
    };
    let locate_named = |path: &PathBuf| example_at(path).map_or_else(|| disk::location(path.clone()), locate);
    let folders =
        [Some(MODS.into()), home().map(|home| home.join(MODS))].into_iter().flatten().map(disk::location).collect();
    let named = mods.paths.iter().map(locate_named).collect();
    let search = Search {
        built_in: GAMES.iter().map(locate).collect(),
        examples: EXAMPLES.iter().map(locate).collect(),
        folders,
        ..Search::for_game(DEFAULT_GAME, named)
    };
    let implied = || if mods.paths.is_empty() { None } else { search.implied_game() };
    let game = mods.game.as_deref().map(ModId::from).or_else(implied).unwrap_or(DEFAULT_GAME.into());
    let named = search.named.iter().chain(&mods.patches).cloned().collect();
    Search { game, named, given_options: mods.options.iter().cloned().collect(), ..search }
}

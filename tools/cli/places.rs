//! Where the game's files are on this machine.

use crate::arguments::Mods;
use delvers_content::{Location, ModEntry, ModId, Search};
use delvers_host::{
    Bundle, Home, ReplayFiles, SettingsFile,
    disk::{self, Disk},
};
use delvers_view::ProfileStore;
use std::{
    env, fs,
    path::{Path, PathBuf},
    sync::LazyLock,
};

const BASE_GAME: &str = "base_game";
const MODS: &str = "mods";
/// The prefix of embedded files' paths.
pub const BUILT_IN: &str = "(built in)";
pub const DEFAULT_GAME: &str = "base";

/// A game or mod embedded in the program. In a checkout its folder is read instead, so that edits take effect.
struct Embedded {
    id: &'static str,
    folder: &'static str,
    files: &'static [(&'static str, &'static [u8])],
}

macro_rules! embedded {
    ($id:literal) => {
        Embedded { id: $id, folder: concat!("mods/", $id), files: include!(concat!(env!("OUT_DIR"), "/", $id, ".rs")) }
    };
}

static EXAMPLES: [Embedded; 7] = [
    embedded!("classic"),
    embedded!("drowned_works"),
    embedded!("gentle_descent"),
    embedded!("spider_warren"),
    embedded!("strays"),
    embedded!("the_feud"),
    embedded!("the_hive"),
];

static GAMES: [Embedded; 3] = [
    Embedded { id: DEFAULT_GAME, folder: BASE_GAME, files: delvers_base_game::FILES },
    embedded!("save_christmas"),
    embedded!("field_ops"),
];

/// The bundle that this program is part of, with its folder.
static BUNDLE: LazyLock<Result<Option<(PathBuf, Bundle)>, String>> = LazyLock::new(|| {
    let folder = env::current_exe().ok().and_then(|program| Some(program.parent()?.to_owned()));
    let Some(folder) = folder.filter(|folder| folder.join(Bundle::FILE).exists()) else { return Ok(None) };
    let file = folder.join(Bundle::FILE);
    let read = fs::read(&file).and_then(|bytes| Ok(serde_json::from_slice::<Bundle>(&bytes)?));
    let read = read.map_err(|cause| {
        format!("{} is not one of the {} Unpack it again ({cause})", file.display(), Bundle::SIGNATURE)
    });
    Ok(Some((folder, read?)))
});

fn bundle() -> Option<&'static (PathBuf, Bundle)> {
    BUNDLE.as_ref().ok()?.as_ref()
}

/// Fails if the program is part of a bundle that is damaged. It must not start as another game then.
pub fn check_bundle() -> Result<(), String> {
    BUNDLE.as_ref().map(drop).map_err(Clone::clone)
}

/// The mod that the program's bundle is named after.
pub fn namesake() -> Option<ModId> {
    bundle().map(|(_, bundle)| bundle.id.as_str().into())
}

/// Returns the place of the player's own files. Each bundle has its own.
pub fn home() -> Option<Home<Disk>> {
    let chosen = env::var_os("DELVERS_HOME").filter(|path| !path.is_empty()).map(PathBuf::from);
    let name = namesake().map_or("dungeon-delvers".into(), |id| format!("delvers-{id}"));
    let folder = chosen.or_else(|| Some(directories::ProjectDirs::from("", "", &name)?.data_dir().into()))?;
    Some(Home { storage: Disk, folder })
}

pub fn settings() -> Option<SettingsFile> {
    Some(home()?.settings())
}

pub fn saves(game: &ModId) -> Option<Box<dyn ProfileStore>> {
    Some(Box::new(home()?.saves(game)))
}

pub fn replays(game: &ModId) -> Option<ReplayFiles> {
    Some(home()?.replays(game))
}

/// Returns the page that `bundle --web` fills in: the one beside the program, or else the one that a checkout has built.
pub fn web_template() -> Option<PathBuf> {
    const FILE: &str = "web/bundle.template";
    let beside = env::current_exe().ok().map(|program| program.with_file_name(FILE));
    let built = [checkout(), env::current_exe().ok().and_then(|program| checkout_above(&program))];
    let built = built.into_iter().flatten().map(|root| root.join("target").join(FILE));
    beside.into_iter().chain(built).find(|path| path.is_file())
}

/// Where an editor is given copies of the mods that are built in or zipped.
pub fn copied_sources() -> Option<PathBuf> {
    Some(home()?.folder.join("sources"))
}

pub fn crashes() -> PathBuf {
    home().map_or_else(env::temp_dir, |home| home.folder).join("crashes")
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
    let here = env::current_dir().ok();
    let found =
        [here.clone(), env::current_exe().ok()].into_iter().flatten().find_map(|start| checkout_above(&start))?;
    // A relative path makes for shorter messages.
    Some(if Some(&found) == here.as_ref() { PathBuf::new() } else { found })
}

fn checkout_above(path: &Path) -> Option<PathBuf> {
    path.ancestors().find(|folder| folder.join(BASE_GAME).join("mod.yaml").is_file()).map(Path::to_owned)
}

/// Returns the embedded files of a built-in game, even in a checkout.
pub fn built_in_files(id: &str) -> Option<&'static [(&'static str, &'static [u8])]> {
    GAMES.iter().find(|game| game.id == id).map(|game| game.files)
}

/// Returns the files of a game or an example, if `entry` is the copy inside the program.
pub fn embedded_files(entry: &ModEntry) -> Option<&'static [(&'static str, &'static [u8])]> {
    GAMES.iter().chain(&EXAMPLES).find(|it| entry.location == format!("{BUILT_IN}/{}", it.folder)).map(|it| it.files)
}

pub fn built_in_ids() -> impl Iterator<Item = &'static str> + Clone {
    GAMES.iter().map(|game| game.id)
}

pub fn is_built_in(id: &ModId) -> bool {
    built_in_files(id.as_str()).is_some()
}

/// Finds the embedded example for a missing path. The manual names examples by folders that only a checkout has.
fn example_at(path: &Path) -> Option<&'static Embedded> {
    EXAMPLES.iter().find(|it| path.strip_prefix(BUILT_IN).unwrap_or(path) == Path::new(it.folder) && !path.exists())
}

/// Returns the id of the example that `path` stands for, if no such folder exists.
pub fn example_named(path: &Path) -> Option<&'static str> {
    example_at(path).map(|example| example.id)
}

/// Returns whether `entry` was found only because it ships with the program.
pub fn is_shipped_example(entry: &ModEntry) -> bool {
    let location = Path::new(&entry.location);
    let is_in_checkout =
        |it: &Embedded| checkout().is_some_and(|root| root.is_absolute() && root.join(it.folder) == location);
    location.starts_with(BUILT_IN) || EXAMPLES.iter().any(is_in_checkout)
}

/// Returns the game named by `--game`, or else the one that the `--mod`s imply, or else the default.
pub fn game(mods: &Mods) -> ModId {
    search(mods).game
}

/// Returns the mods of the bundle in `folder`, and no others.
pub fn search_in(folder: &Path, bundle: &Bundle) -> Search {
    let named = bundle.mods.iter().map(|path| disk::location(folder.join(path))).collect();
    let given_options = bundle.options.iter().map(|(id, value)| (id.as_str().into(), value.clone())).collect();
    Search { given_options, ..Search::for_game(&bundle.game, named) }
}

/// Returns where to look for mods, and which game to load.
pub fn search(mods: &Mods) -> Search {
    let mut search = match bundle() {
        Some((folder, bundle)) => {
            let mut search = search_in(folder, bundle);
            search.named.extend(mods.paths.iter().map(disk::location));
            search.folders.extend(home().map(|home| disk::location(home.mods())));
            search
        }
        None => usual_search(mods),
    };
    search.game = mods.game.as_deref().map_or(search.game, ModId::from);
    search.named.extend(mods.patches.clone());
    search.given_options.extend(mods.options.iter().cloned());
    search
}

fn usual_search(mods: &Mods) -> Search {
    let checkout = checkout();
    let locate = |it: &Embedded| match checkout.as_ref().map(|root| root.join(it.folder)).filter(|path| path.is_dir()) {
        Some(folder) => disk::location(folder),
        None => Location::in_memory(&format!("{BUILT_IN}/{}", it.folder), it.files.iter().copied()),
    };
    let locate_named = |path: &PathBuf| example_at(path).map_or_else(|| disk::location(path.clone()), locate);
    let folders =
        [Some(MODS.into()), home().map(|home| home.mods())].into_iter().flatten().map(disk::location).collect();
    let named = mods.paths.iter().map(locate_named).collect();
    let search = Search {
        built_in: GAMES.iter().map(locate).collect(),
        examples: EXAMPLES.iter().map(locate).collect(),
        folders,
        ..Search::for_game(DEFAULT_GAME, named)
    };
    let implied = if mods.paths.is_empty() || mods.game.is_some() { None } else { search.implied_game() };
    Search { game: implied.unwrap_or(DEFAULT_GAME.into()), ..search }
}

//! The mods that a page can load: those that came with it, and the zips that the player has added.

use crate::memory::Memory;
use delvers_content::{Files, Location, ModId, ModSource, Search, limits, read_zip};
use delvers_host::{Bundle, Home, Storage};
use std::{
    collections::BTreeMap,
    error::Error,
    io::{self, Cursor},
    path::PathBuf,
};
use zip::ZipArchive;

#[derive(Debug)]
pub(crate) struct ZippedMod {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl ModSource for ZippedMod {
    fn shown(&self) -> String {
        self.name.clone()
    }

    fn read_into(&self, files: &mut Files) -> Result<(), String> {
        read_zip(Cursor::new(&self.bytes), files)
    }
}

#[derive(Debug)]
struct AddedMods(Memory, PathBuf);

impl ModSource for AddedMods {
    fn shown(&self) -> String {
        self.1.display().to_string()
    }

    fn read_into(&self, _: &mut Files) -> Result<(), String> {
        Err("this is a folder of mods".into())
    }

    fn mods_inside(&self) -> Vec<Location> {
        let zips = self.0.list(&self.1).into_iter().filter(|path| path.extension().is_some_and(|it| it == "zip"));
        let open = |path: PathBuf| {
            let bytes = self.0.read(&path, limits::MOD_BYTES).ok()??;
            Some(Location::new(ZippedMod { name: path.display().to_string(), bytes }))
        };
        zips.filter_map(open).collect()
    }
}

pub(crate) struct Library {
    pub bundle: Bundle,
    /// By their paths in the zip.
    shipped: BTreeMap<String, Location>,
}

impl Library {
    /// Reads a zip that holds a bundle's file, and each mod as `FOLDER/ID/` or as `FOLDER/ID.zip`.
    pub fn unzip(bytes: &[u8]) -> Result<Self, Box<dyn Error>> {
        let mut zip = ZipArchive::new(Cursor::new(bytes))?;
        let bundle = serde_json::from_reader(zip.by_name(Bundle::FILE)?)?;
        let (mut shipped, mut folders) = (BTreeMap::new(), BTreeMap::<String, Vec<(String, Vec<u8>)>>::new());
        for index in 0..zip.len() {
            let (mut entry, mut bytes) = (zip.by_index(index)?, Vec::new());
            io::copy(&mut entry, &mut bytes)?;
            let name = entry.name().to_owned();
            match name.splitn(3, '/').collect::<Vec<_>>()[..] {
                [folder, id, path] => folders.entry(format!("{folder}/{id}")).or_default().push((path.into(), bytes)),
                [_, _] => _ = shipped.insert(name.clone(), Location::new(ZippedMod { name, bytes })),
                _ => {}
            }
        }
        shipped.extend(folders.into_iter().map(|(name, files)| (name.clone(), Location::in_memory(&name, files))));
        Ok(Self { bundle, shipped })
    }

    /// Makes this a bundle of `own`.
    pub fn bundle_with(&mut self, own: Location) {
        let search = Search { named: vec![own.clone()], ..self.shipped_mods() };
        let game = search.implied_game().unwrap_or(search.game).to_string();
        let id = own.mod_id().map_or(game.clone(), |id| id.to_string());
        self.bundle = Bundle { id, game, mods: vec![own.shown()], ..self.bundle.clone() };
        self.shipped.insert(own.shown(), own);
    }

    pub fn shipped_mods(&self) -> Search {
        Search { examples: self.shipped.values().cloned().collect(), ..Search::for_game(&self.bundle.game, Vec::new()) }
    }

    /// The bundle's own mods are required in its own game. Every other mod is the player's to switch.
    pub fn search(&self, game: &ModId, home: &Home<Memory>) -> Search {
        let is_own_game = game.as_str() == self.bundle.game;
        let (named, others): (Vec<_>, Vec<_>) =
            self.shipped.iter().partition(|(path, _)| is_own_game && self.bundle.mods.contains(path));
        let locations = |mods: Vec<(&String, &Location)>| mods.into_iter().map(|(_, it)| it.clone()).collect();
        let options = self.bundle.options.iter().filter(|_| is_own_game);
        Search {
            examples: locations(others),
            folders: vec![Location::new(AddedMods(home.storage.clone(), home.mods()))],
            given_options: options.map(|(id, value)| (id.as_str().into(), value.clone())).collect(),
            ..Search::for_game(game.as_str(), locations(named))
        }
    }

    /// Like [`Library::search`], with exactly these mods on, whatever the player's switches say.
    pub fn search_with(&self, game: &ModId, home: &Home<Memory>, is_on: impl Fn(&ModId) -> bool) -> Search {
        let mut search = self.search(game, home);
        _ = home.switches().read_into(&mut search);
        let added = AddedMods(home.storage.clone(), home.mods()).mods_inside();
        let ids = search.examples.iter().chain(&added).filter_map(Location::mod_id);
        search.switches = Some(ids.map(|id| (id.clone(), is_on(&id))).collect());
        search
    }
}

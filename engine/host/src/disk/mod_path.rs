//! A mod, or a folder of mods, named by its path.

use super::folder;
use delvers_content::{Files, Location, ModSource, is_clutter, limits, read_zip, unreadable};
use std::{
    collections::BTreeSet,
    fs,
    io::BufReader,
    path::{Path, PathBuf},
};

/// Returns the location of a mod's folder or zip, or of a folder of mods. No file is read until the mods are loaded.
pub fn location(path: impl Into<PathBuf>) -> Location {
    Location::new(ModPath(path.into()))
}

#[derive(Debug)]
struct ModPath(PathBuf);

impl ModSource for ModPath {
    fn shown(&self) -> String {
        self.0.components().collect::<PathBuf>().display().to_string()
    }

    fn read_into(&self, files: &mut Files) -> Result<(), String> {
        match fs::metadata(&self.0).map_err(unreadable)? {
            it if it.is_dir() => folder::read_into(&self.0, files),
            it if !it.is_file() => Err("a mod is a folder or a zip, and this is neither".into()),
            it if it.len() > limits::MOD_BYTES => Err(format!("the zip is larger than {} MB", limits::MOD_BYTES >> 20)),
            _ => read_zip(BufReader::new(fs::File::open(&self.0).map_err(unreadable)?), files),
        }
    }

    fn path(&self) -> Option<&Path> {
        Some(&self.0)
    }

    fn real_path(&self) -> Option<PathBuf> {
        Some(self.0.canonicalize().unwrap_or_else(|_| self.0.clone()))
    }

    fn mods_inside(&self) -> Vec<Location> {
        let paths = fs::read_dir(&self.0).into_iter().flatten().flatten().map(|entry| entry.path());
        let could_be_mod = |path: &PathBuf| {
            let is_zip = path.extension().is_some_and(|extension| extension.eq_ignore_ascii_case("zip"));
            (is_zip || path.is_dir()) && !is_clutter(&path.file_name().unwrap_or_default().to_string_lossy())
        };
        paths.filter(could_be_mod).collect::<BTreeSet<PathBuf>>().into_iter().map(location).collect()
    }
}

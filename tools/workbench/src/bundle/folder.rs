//! A bundle as a folder, with a copy of the program.

use super::{icon::png_of, program::Program};
use delvers_content::Picture;
use delvers_host::Bundle;
use std::{
    collections::BTreeMap,
    error::Error,
    fs, io,
    path::{Path, PathBuf},
};
use xxhash_rust::xxh3::xxh3_64;

/// The files of a bundle, by their paths in it.
pub struct Contents {
    files: BTreeMap<String, Vec<u8>>,
    /// The path of the program.
    pub program: String,
}

fn hash(bytes: &[u8]) -> String {
    format!("{:016x}", xxh3_64(bytes))
}

impl Contents {
    /// `files` are the mods' and the notices. `bundle` need not list any.
    pub fn new(
        mut bundle: Bundle,
        mut files: BTreeMap<String, Vec<u8>>,
        program: Program,
        icon: Option<&Picture>,
    ) -> Result<Self, Box<dyn Error>> {
        let (icon, name) = (icon.map(Picture::as_icon), program.file_name(&bundle.id));
        files.insert(name.clone(), program.dressed(icon.as_ref())?);
        files.extend(icon.as_ref().map(png_of).transpose()?.map(|png| ("icon.png".into(), png)));
        bundle.files = files.iter().map(|(path, bytes)| (path.clone(), hash(bytes))).collect();
        files.insert(Bundle::FILE.into(), serde_json::to_vec_pretty(&bundle)?);
        Ok(Self { files, program: name })
    }

    pub fn bytes(&self) -> usize {
        self.files.values().map(Vec::len).sum()
    }

    pub fn write_into(&self, folder: &Path) -> io::Result<()> {
        for (name, bytes) in &self.files {
            let path = folder.join(name);
            path.parent().map_or(Ok(()), fs::create_dir_all)?;
            fs::write(path, bytes)?;
        }
        #[cfg(unix)]
        fs::set_permissions(folder.join(&self.program), std::os::unix::fs::PermissionsExt::from_mode(0o755))?;
        Ok(())
    }
}

/// Returns something in `folder` that replacing it would lose: anything but an unchanged file of a bundle of `id`.
pub fn stranger_in(folder: &Path, id: &str) -> io::Result<Option<PathBuf>> {
    let marker = folder.join(Bundle::FILE);
    let earlier =
        fs::read(&marker).ok().and_then(|bytes| serde_json::from_slice::<Bundle>(&bytes).ok()).filter(|it| it.id == id);
    let known: BTreeMap<PathBuf, &String> =
        earlier.iter().flat_map(|it| &it.files).map(|(name, hash)| (folder.join(name), hash)).collect();
    let mut waiting = vec![folder.to_owned()];
    while let Some(inner) = waiting.pop() {
        for entry in fs::read_dir(inner)? {
            let (path, kind) = entry.and_then(|entry| Ok((entry.path(), entry.file_type()?)))?;
            let is_own = match known.get(&path) {
                Some(&before) => kind.is_file() && hash(&fs::read(&path)?) == *before,
                None if kind.is_dir() => known.keys().any(|file| file.starts_with(&path)),
                None => earlier.is_some() && path == marker,
            };
            if !is_own {
                return Ok(Some(path));
            }
            waiting.extend(kind.is_dir().then_some(path));
        }
    }
    Ok(None)
}

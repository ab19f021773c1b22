//! Which mods the player has turned on or off, kept in a file.

use delvers_content::{Document, ModId};
use serde::{Deserialize, Serialize};
use std::{
    collections::BTreeMap,
    fs,
    io::{self, Write},
    path::PathBuf,
};

#[derive(Default, Serialize, Deserialize)]
struct Stored {
    #[serde(default)]
    mods: BTreeMap<ModId, bool>,
}

pub struct Switches {
    path: PathBuf,
}

impl Switches {
    pub fn at(path: PathBuf) -> Self {
        Self { path }
    }

    /// None are set if there is no file. An error says what is wrong with one that is there.
    pub fn read(&self) -> Result<BTreeMap<ModId, bool>, String> {
        if !self.path.exists() {
            return Ok(BTreeMap::new());
        }
        let documents = Document::open_all(&"".into(), &self.path);
        let stored = documents
            .and_then(|documents| documents.first().map_or(Ok(Stored::default()), |document| document.read(None)));
        stored.map(|stored| stored.mods).map_err(|faults| faults.first().map(ToString::to_string).unwrap_or_default())
    }

    /// The file is read again first, since another copy of the game may have written it. A damaged one is kept aside.
    pub fn set(&self, id: ModId, is_on: bool) -> io::Result<()> {
        let mut mods = match self.read() {
            Ok(mods) => mods,
            Err(_) => {
                crate::saves::keep_aside(&self.path)?;
                BTreeMap::new()
            }
        };
        mods.insert(id, is_on);
        let folder = self.path.parent().ok_or(io::ErrorKind::NotFound)?;
        fs::create_dir_all(folder)?;
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(serde_yaml::to_string(&Stored { mods }).map_err(io::Error::other)?.as_bytes())?;
        file.as_file().sync_all()?;
        file.persist(&self.path).map(|_| ()).map_err(|error| error.error)
    }
}

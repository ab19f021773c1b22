//! Replays stored as files. Each run has one, created at its first command.

use crate::{
    profiles::file_stem,
    storage::{Storage, create_first_free},
};
use delvers_view::ReplayStore;
use delvers_world::{Recorder, RunRecord, World};
use std::{
    io,
    path::{Path, PathBuf},
};

const EXTENSION: &str = "replay";
const LARGEST_FILE: u64 = 512 << 20;

/// The [`ReplayStore`] that keeps replays in a folder.
pub struct ReplayFiles {
    storage: Box<dyn Storage>,
    folder: PathBuf,
    /// The file that the user named for the first run. Later runs go beside it.
    first_path: Option<PathBuf>,
    run: Option<CurrentRun>,
}

struct CurrentRun {
    stem: String,
    first_line: String,
    is_resumed: bool,
    /// `None` until the first command.
    path: Option<PathBuf>,
}

/// Reads a replay file. A missing or oversized file is an error.
pub fn read_replay(storage: &dyn Storage, path: &Path) -> io::Result<Vec<u8>> {
    storage.read(path, LARGEST_FILE)?.ok_or_else(|| io::Error::new(io::ErrorKind::NotFound, "there is no such file"))
}

impl ReplayFiles {
    pub fn new(storage: impl Storage + 'static, folder: PathBuf) -> Self {
        Self { storage: Box::new(storage), folder, first_path: None, run: None }
    }

    /// Records the first run in `file`, and later ones in its folder.
    pub fn starting_with(storage: impl Storage + 'static, file: &Path) -> Self {
        Self { first_path: Some(file.into()), ..Self::new(storage, file.parent().unwrap_or(file).into()) }
    }

    /// Returns the path of the most recently written replay.
    pub fn latest(&self) -> Option<PathBuf> {
        self.storage.list(&self.folder).into_iter().find(|path| path.extension().is_some_and(|it| it == EXTENSION))
    }
}

fn stem_of(profile: Option<&str>, seed: u64) -> String {
    format!("{}-seed{seed}", profile.map_or("throwaway".into(), file_stem))
}

fn numbered_path(folder: &Path, stem: &str, number: u32) -> PathBuf {
    folder.join(format!("{stem}-{number}.{EXTENSION}"))
}

impl CurrentRun {
    /// Finds the file of a resumed run, or else makes a new one.
    fn open(&self, storage: &dyn Storage, folder: &Path, named: Option<PathBuf>) -> io::Result<PathBuf> {
        if let Some(path) = named {
            return storage.write(&path, self.first_line.as_bytes()).map(|()| path);
        }
        let numbered = (1..).map(|number| numbered_path(folder, &self.stem, number));
        let begun = numbered.clone().take_while(|path| self.is_resumed && storage.exists(path)).last();
        // Do not append to a file that a crash truncated, since nothing after the cut could be read.
        match begun.filter(|path| read_replay(storage, path).is_ok_and(|bytes| bytes.ends_with(b"\n"))) {
            Some(path) => Ok(path),
            None => create_first_free(numbered, |path| storage.create_new(path, self.first_line.as_bytes())),
        }
    }
}

impl ReplayStore for ReplayFiles {
    fn begin_run(&mut self, world: &World, profile: Option<&str>, is_resumed: bool) {
        let stem = stem_of(profile, world.seed());
        self.run = Some(CurrentRun { stem, first_line: Recorder::first_line(world.content()), is_resumed, path: None });
    }

    fn append(&mut self, lines: &str) -> Result<(), String> {
        let Some(run) = &mut self.run else { return Ok(()) };
        let path = run.path.take().map_or_else(|| run.open(&*self.storage, &self.folder, self.first_path.take()), Ok);
        let written = path.and_then(|path| self.storage.append(run.path.insert(path), lines.as_bytes()));
        written.map_err(|error| format!("{} cannot be written: {error}", self.folder.join(".").display()))
    }

    fn number(&self) -> Option<u32> {
        let run = self.run.as_ref()?;
        run.path.as_ref()?.file_stem()?.to_str()?.strip_prefix(&run.stem)?.strip_prefix('-')?.parse().ok()
    }

    fn read(&self, profile: &str, run: &RunRecord) -> Result<Vec<u8>, String> {
        let path = numbered_path(&self.folder, &stem_of(Some(profile), run.seed), run.replay.unwrap_or(1));
        read_replay(&*self.storage, &path).map_err(|error| error.to_string())
    }

    fn contents(&self) -> Option<Vec<u8>> {
        let run = self.run.as_ref()?;
        run.path.as_ref().map_or(Some(run.first_line.clone().into()), |path| read_replay(&*self.storage, path).ok())
    }
}

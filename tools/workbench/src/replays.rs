//! Replays on disk, and checking one without a window.

use crate::saves::file_stem;
use delvers_view::{English, Reel};
use delvers_world::{Difference, Playback, Recorder, Replay, Rules, Unfit, World};
use std::{
    fs::{self, File, OpenOptions},
    io::{self, Write},
    path::{Path, PathBuf},
    sync::Arc,
};

const EXTENSION: &str = "replay";
const LARGEST_FILE: u64 = 512 << 20;

/// A file for each run, made as its first command is given.
pub struct Replays {
    folder: PathBuf,
    /// Where the first run goes instead. Later ones go beside it.
    chosen: Option<PathBuf>,
    run: Option<Take>,
}

struct Take {
    stem: String,
    first_line: String,
    is_resumed: bool,
    file: Option<(PathBuf, File)>,
}

impl Replays {
    pub fn in_folder(folder: PathBuf) -> Self {
        Self { folder, chosen: None, run: None }
    }

    pub fn starting_with(file: &Path) -> Self {
        Self { chosen: Some(file.into()), ..Self::in_folder(file.parent().unwrap_or(file).into()) }
    }

    /// The one last added to.
    pub fn latest(&self) -> Option<PathBuf> {
        let paths = fs::read_dir(&self.folder).ok()?.flatten().map(|entry| entry.path());
        let replays = paths.filter(|path| path.extension().is_some_and(|it| it == EXTENSION));
        replays.max_by_key(|path| fs::metadata(path).and_then(|file| file.modified()).ok())
    }
}

impl Take {
    fn open(&self, folder: &Path, chosen: Option<PathBuf>) -> io::Result<(PathBuf, File)> {
        fs::create_dir_all(folder)?;
        let numbered = (1..).map(|number| folder.join(format!("{}-{number}.{EXTENSION}", self.stem)));
        let begun = numbered.clone().take_while(|path| self.is_resumed && chosen.is_none() && path.exists()).last();
        // One that a crash cut short is left as it is, since nothing after the cut could be read.
        if let Some(path) = begun.filter(|path| read(path).is_ok_and(|bytes| bytes.ends_with(b"\n"))) {
            return OpenOptions::new().append(true).open(&path).map(|file| (path, file));
        }
        let (path, mut file) = match chosen {
            Some(path) => File::create(&path).map(|file| (path, file))?,
            None => create_first_free(numbered, |path| File::create_new(path))?,
        };
        file.write_all(self.first_line.as_bytes()).map(|()| (path, file))
    }
}

/// Another copy of the game may be after the same names, so each is tried and none is merely looked at.
pub(crate) fn create_first_free<T>(
    paths: impl Iterator<Item = PathBuf>,
    create: impl Fn(&Path) -> io::Result<T>,
) -> io::Result<(PathBuf, T)> {
    let mut attempts = paths.map(|path| create(&path).map(|made| (path, made)));
    let is_taken = |error: &io::Error| error.kind() == io::ErrorKind::AlreadyExists;
    attempts.find(|attempt| !attempt.as_ref().is_err_and(is_taken)).ok_or(io::ErrorKind::AlreadyExists)?
}

impl Reel for Replays {
    fn turn_to(&mut self, world: &World, profile: Option<&str>, is_resumed: bool) {
        let stem = format!("{}-seed{}", profile.map_or("throwaway".into(), file_stem), world.seed());
        self.run = Some(Take { stem, first_line: Recorder::first_line(world.content()), is_resumed, file: None });
    }

    fn append(&mut self, lines: &str) -> Result<(), String> {
        let Some(run) = &mut self.run else { return Ok(()) };
        let file = run.file.take().map_or_else(|| run.open(&self.folder, self.chosen.take()), Ok);
        let written = file.and_then(|file| run.file.insert(file).1.write_all(lines.as_bytes()));
        written.map_err(|error| format!("{} cannot be written: {error}", self.folder.join(".").display()))
    }

    fn so_far(&self) -> Option<Vec<u8>> {
        let run = self.run.as_ref()?;
        run.file.as_ref().map_or(Some(run.first_line.clone().into()), |(path, _)| read(path).ok())
    }
}

pub fn read(path: &Path) -> io::Result<Vec<u8>> {
    // Opening a pipe or a device could wait for ever.
    match fs::metadata(path)? {
        it if !it.is_file() => Err(io::Error::other("it is not an ordinary file")),
        it if it.len() > LARGEST_FILE => Err(io::Error::other(format!("it is larger than {} MB", LARGEST_FILE >> 20))),
        _ => fs::read(path),
    }
}

/// How far a replay got.
pub struct Checked {
    /// At the end, or just after the first difference.
    pub world: World,
    pub difference: Option<Difference>,
    /// What the last command logged.
    pub log: Vec<String>,
}

pub fn check(replay: Arc<Replay>, rules: Arc<Rules>) -> Result<Checked, Unfit> {
    let (mut playback, mut world) = Playback::begin(replay, rules)?;
    let (mut difference, mut events) = (None, Vec::new());
    while difference.is_none() && !playback.is_finished() {
        difference = playback.step(&mut world);
        events = world.take_events();
    }
    let log = English(world.rules()).log(&events, &world).into_iter().map(|(line, _)| line).collect();
    Ok(Checked { world, difference, log })
}

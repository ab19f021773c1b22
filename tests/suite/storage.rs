//! Saves, replays and settings need nothing but the `Storage` trait: here they are kept in memory.

use crate::support::*;
use delvers_host::{Lock, ProfileFiles, ReplayFiles, Storage, SwitchesFile};
use delvers_view::{Choice, ProfileStore, ReplayStore};
use delvers_world::{Command, Start, World};
use std::{
    cell::RefCell,
    collections::BTreeMap,
    io,
    path::{Path, PathBuf},
    rc::Rc,
};

#[derive(Clone, Default)]
struct Memory(Rc<RefCell<BTreeMap<PathBuf, Vec<u8>>>>);

impl Storage for Memory {
    fn read(&self, path: &Path, _max_bytes: u64) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.borrow().get(path).cloned())
    }

    fn exists(&self, path: &Path) -> bool {
        self.0.borrow().contains_key(path)
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        self.0.borrow().keys().filter(|path| path.parent() == Some(folder)).cloned().collect()
    }

    fn write(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.0.borrow_mut().insert(path.into(), bytes.into());
        Ok(())
    }

    fn create_new(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        if self.exists(path) { Err(io::ErrorKind::AlreadyExists.into()) } else { self.write(path, bytes) }
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.0.borrow_mut().entry(path.into()).or_default().extend(bytes);
        Ok(())
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.write(path, bytes)
    }

    fn replace_with_backup(&self, path: &Path, bytes: &[u8], backup: &Path) -> io::Result<()> {
        _ = self.rename(path, backup);
        self.write(path, bytes)
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        let bytes = self.0.borrow_mut().remove(from).ok_or(io::ErrorKind::NotFound)?;
        self.write(to, &bytes)
    }

    fn lock(&self, _path: &Path) -> io::Result<Option<Lock>> {
        Ok(Some(Box::new(())))
    }
}

#[test]
fn a_run_its_replay_and_the_mod_switches_last_without_a_disk() {
    let (memory, rules, folder) = (Memory::default(), base_rules(), tempfile::tempdir().unwrap());
    let place = |name: &str| folder.path().join(name);
    let mut world = World::start(rules.clone(), &Start::default());
    world.play(&Command::Wait).unwrap();

    let mut saves = ProfileFiles::new(memory.clone(), place("saves"));
    let (mut profile, _) = saves.open("Ada").unwrap();
    profile.record(&world);
    saves.save(&profile).unwrap();
    let (mut again, _) = ProfileFiles::new(memory.clone(), place("saves")).open("Ada").unwrap();
    assert_same_state(
        again.open(&rules, &Start::default(), delvers_world::Wanted::Usual).unwrap().world.state(),
        world.state(),
        "resumed",
    );

    let mut replays = ReplayFiles::new(memory.clone(), place("replays"));
    replays.begin_run(&world, Some("Ada"), false);
    replays.append("a line\n").unwrap();
    assert!(memory.0.borrow()[&replays.latest().unwrap()].ends_with(b"\na line\n"));

    let search = store_choice(&SwitchesFile::new(memory, place("mods.yaml")), Choice::Switch("classic".into(), true));
    assert_eq!(search.switches, Some([("classic".into(), true)].into()));
    assert!(files_under(folder.path()).is_empty());
}

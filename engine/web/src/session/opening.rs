//! Opens a file that the player has dropped or picked. One that is refused changes nothing.

use super::Session;
use crate::{library::ZippedMod, protocol::News};
use delvers_content::{Location, ModEntry, Search};
use delvers_host::{ModLoader, Storage};
use delvers_view::{App, Choice, Request, with_help_text};
use delvers_world::{Profile, Replay, ReplayError};
use std::sync::Arc;

impl Session {
    /// The contents tell what a file is, since phones and browsers rename downloads.
    pub fn open_file(&mut self, name: String, bytes: &[u8]) {
        self.has_changed = true;
        let opened = match Replay::decode(bytes) {
            Ok((replay, damage)) => self.watch(replay, damage),
            Err(ReplayError::NotAReplay) if Profile::name_in(bytes).is_some() => self.add_save(bytes),
            Err(ReplayError::NotAReplay) if bytes.starts_with(b"PK") => self.add_mod(&name, bytes),
            Err(ReplayError::NotAReplay) => Err("it is not a zipped mod, a save or a replay".into()),
            Err(fault) => Err(fault.to_string()),
        };
        self.news.extend(opened.err().map(|cause| News::Refused { name, cause }));
    }

    /// Keeps a mod only if it loads. An earlier copy of it is kept beside it.
    fn add_mod(&mut self, name: &str, bytes: &[u8]) -> Result<(), String> {
        let (home, zip) = (&self.page.home, Location::new(ZippedMod { name: name.into(), bytes: bytes.into() }));
        let search = |game| {
            let usual = self.page.library.search(game, home);
            Search { built_in: usual.named.clone(), named: vec![zip.clone()], ..usual }
        };
        let game = search(&self.game.id).implied_game().unwrap_or(self.game.id.clone());
        let trial = ModLoader::new(search(&game)).load();
        if let Some(fault) = trial.diagnostics.iter().find(|fault| fault.is_error()) {
            return Err(with_help_text(fault, fault));
        }
        let entry = trial.mods.iter().find(|entry| entry.location == name).ok_or("it holds no mod")?;
        let path = home.mods().join(format!("{}.zip", entry.id));
        home.storage
            .replace_with_backup(&path, bytes, &path.with_extension("previous"))
            .map_err(|it| it.to_string())?;
        self.news.push(News::ModAdded { name: entry.name.clone() });
        if game != self.game.id {
            self.switch_to(&game);
        }
        if !entry.is_game {
            self.grant(Request::Choose(Choice::Switch(entry.id.clone(), true)));
            if self.game.app.world().is_none() {
                self.game.app.show_mods();
            }
        } else {
            self.game.reload();
        }
        Ok(())
    }

    fn add_save(&mut self, bytes: &[u8]) -> Result<(), String> {
        let profile = Profile::decode(bytes).map_err(|fault| fault.to_string())?;
        let is_its_game = |entry: &&ModEntry| entry.is_game && profile.mods().any(|id| *id == entry.id);
        // A game that builds on the page's own game lists both.
        let games = self.game.app.mods().iter().filter(is_its_game).map(|entry| entry.id.clone());
        let game = games.max_by_key(|id| id.as_str() != self.page.library.bundle.game).ok_or_else(|| {
            let mods: Vec<&str> = profile.mods().map(|id| id.as_str()).collect();
            format!("it belongs to a game that is not here; it was played with: {}", mods.join(", "))
        })?;
        self.game.app.close_profile();
        let imported = self.page.home.saves(&game).import(&profile);
        self.switch_to(&game);
        self.news.push(News::SaveAdded { earlier_name: imported?.earlier_name, name: profile.name });
        Ok(())
    }

    fn watch(&mut self, replay: Replay, damage: Option<ReplayError>) -> Result<(), String> {
        let recorded = replay.mods();
        let search =
            self.page.library.search_with(&replay.game().into(), &self.page.home, |id| recorded.contains_key(id));
        let mut game = self.page.load(App::new(0), search).if_loaded()?;
        if let Some(id) = recorded.keys().find(|id| game.app.mods().iter().all(|entry| entry.id != ***id)) {
            return Err(format!("it was recorded with the mod `{id}`; add that first"));
        }
        game.app.watch_replay(Arc::new(replay), 0)?;
        damage.into_iter().for_each(|fault| game.app.announce(format!("{fault}. It plays up to there.")));
        self.enter(game);
        Ok(())
    }
}

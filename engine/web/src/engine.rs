//! Answers the worker's requests.

use crate::{
    library::Library,
    memory::Memory,
    protocol::{Reply, Request, Samples},
    session::Session,
};
use delvers_content::{Content, Id, Location, Search};
use delvers_host::{Home, ModLoader};
use delvers_view::App;
use delvers_world::Rules;
use std::{sync::Arc, time::Duration};

#[derive(Default)]
pub struct Engine {
    files: Memory,
    library: Option<Library>,
    session: Option<Session>,
    /// The rules of a worker that only renders music.
    rules: Option<Arc<Rules>>,
}

fn render(id: &Id, is_music: bool, content: &Content) -> Option<Reply> {
    let (_, audio) = content.all_audio().find(|(own, audio)| *own == id && audio.is_music == is_music)?;
    let clip = delvers_audio::render(audio).ok()?;
    let mut bytes = Vec::with_capacity(size_of_val(&clip.frames[..]));
    (0..2).for_each(|side| bytes.extend(clip.frames.iter().flat_map(|frame| frame[side].to_le_bytes())));
    let samples = Samples { rate: clip.rate, loop_start: clip.loop_start, vary: audio.vary, ducks: audio.ducks };
    Some(Reply::new(&samples, bytes))
}

impl Engine {
    /// An error is a fault of the page's. What is wrong with a player's file or link is in the report.
    pub fn answer(&mut self, json: &[u8], bytes: &[u8]) -> Result<Reply, String> {
        let (home, nothing) = (Home { storage: self.files.clone(), folder: "".into() }, Reply::new(&(), Vec::new()));
        match serde_json::from_slice(json).map_err(|error| error.to_string())? {
            Request::Shipped => self.library = Some(Library::unzip(bytes).map_err(|error| error.to_string())?),
            Request::File { path } => self.files.restore(path.into(), bytes.into()),
            Request::Start(start) => self.session = Some(Session::start(start, self.take_library()?, home)),
            Request::Load { game, mods } => {
                let search = self.take_library()?.search_with(&game, &home, |id| mods.contains(id));
                self.rules = ModLoader::new(search).load().rules;
            }
            Request::Surroundings(surroundings) => self.session()?.adapt_to(surroundings),
            Request::Advance { milliseconds, today } => {
                self.session()?.advance(Duration::try_from_secs_f64(milliseconds / 1000.0).unwrap_or_default(), today)
            }
            Request::Input { input } => self.session()?.handle(input),
            Request::Open { name } => self.session()?.open_file(name, bytes),
            Request::Frame => return Ok(self.session()?.frame().unwrap_or(nothing)),
            Request::Report => return Ok(self.session()?.report()),
            Request::Render { id } => {
                let rules = self.session.as_ref().and_then(Session::rules).or(self.rules.as_ref());
                // A track and a sound may share an id. The worker that plays renders only sounds.
                let is_music = self.session.is_none();
                return Ok(rules.and_then(|rules| render(&id, is_music, rules.content())).unwrap_or(nothing));
            }
        }
        Ok(nothing)
    }

    /// Where the mods that came with the page are. `None` before they are sent, and once a game has started.
    pub fn shipped_mods(&self) -> Option<Search> {
        self.library.as_ref().map(Library::shipped_mods)
    }

    /// Has the game that is about to start be that of `own`, with `own` in it.
    pub fn bundle_with(&mut self, own: Location) {
        self.library.iter_mut().for_each(|library| library.bundle_with(own.clone()));
    }

    pub fn reload(&mut self) {
        self.session.iter_mut().for_each(Session::reload);
    }

    pub fn app(&mut self) -> Option<&mut App> {
        self.session.as_mut().map(Session::app)
    }

    fn take_library(&mut self) -> Result<Library, &'static str> {
        self.library.take().ok_or("no mods have been sent")
    }

    fn session(&mut self) -> Result<&mut Session, &'static str> {
        self.session.as_mut().ok_or("no game has been started")
    }
}

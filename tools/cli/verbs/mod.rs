//! One module for each verb.

mod check;
mod drive;
mod map;
mod play;
mod show;
mod sim;
mod test;

pub use {check::check, drive::drive, map::map, play::play, show::show, sim::sim, test::test};

use crate::{
    arguments::Mods,
    output::{Failure, note_diagnostics},
    places,
};
use delvers_content::{
    Content, Ref,
    defs::{Kind, LevelDef},
};
use delvers_workbench::{Library, Load};
use delvers_world::Rules;
use std::sync::Arc;

/// For the verbs that can do nothing with content that does not load.
fn load(mods: &Mods) -> Result<(Arc<Rules>, Load), Failure> {
    let load = Library::new(places::search(mods)).load();
    note_diagnostics(&load.diagnostics);
    Ok((load.rules.clone().ok_or(Failure::Reported)?, load))
}

fn level_named(text: &str, content: &Content) -> Result<Ref<LevelDef>, Failure> {
    content.complete(Kind::Levels, text).and_then(|id| content.find(id.as_str(), "")).map_err(Failure::WrongCall)
}

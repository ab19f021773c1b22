//! `delvers export`.

use crate::{
    arguments::Export,
    loading,
    output::{Failure, plain_lines, quoted, result},
    places,
};
use delvers_content::suggest;
use delvers_workbench::scaffold::{self, SCHEMA_FOLDER};

pub fn export(arguments: &Export) -> Result<(), Failure> {
    let (folder, game) = (&arguments.folder, arguments.mods.game.as_deref().unwrap_or(places::USUAL_GAME));
    let files = places::built_in_files(game).ok_or_else(|| {
        Failure::WrongCall(format!("no game `{game}` is built in; {}", suggest(game, places::built_in_ids())))
    })?;
    super::refuse_to_overwrite(folder, files.iter().map(|(name, _)| *name).filter(|_| !arguments.force))?;
    files.iter().try_for_each(|(name, bytes)| super::write_file(&folder.join(name), bytes))?;
    let (rules, _) = loading::load(&arguments.mods.and([folder]))?;
    super::write_all(&folder.join(SCHEMA_FOLDER), &scaffold::schemas(rules.content(), &game.into()))?;
    let path = quoted(folder);
    result(plain_lines(&format!(
        "Wrote the game `{game}` in {path}. Play it, and edit its files while you do:\n\n  delvers play --mod {path} --dev\n"
    )))
}

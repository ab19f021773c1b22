//! `delvers export`.

use crate::{
    arguments::Export,
    loading,
    output::{Failure, plain_lines, print_line, quoted},
    places,
    writing::{write_editor_support, write_mod},
};
use delvers_content::suggest;

pub fn export(arguments: &Export) -> Result<(), Failure> {
    let (folder, game) = (&arguments.folder, arguments.mods.game.as_deref().unwrap_or(places::DEFAULT_GAME));
    let files = places::built_in_files(game).ok_or_else(|| {
        Failure::Usage(format!("no game `{game}` is built in; {}", suggest(game, places::built_in_ids())))
    })?;
    write_mod(folder, files, arguments.force)?;
    let (rules, _) = loading::load(&arguments.mods.and([folder]))?;
    write_editor_support(folder, rules.content(), &game.into())?;
    let path = quoted(folder);
    print_line(plain_lines(&format!(
        "Wrote the game `{game}` in {path}. Play it, and edit its files while you do:\n\n  delvers play --mod {path} --dev\n"
    )))
}

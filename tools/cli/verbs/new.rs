//! `delvers new`.

use crate::{
    arguments::New,
    loading,
    output::{Failure, plain_lines, print_line, quoted},
    places,
    writing::{write_editor_support, write_mod},
};
use delvers_workbench::scaffold::{self, FIRST_LEVEL, Template};

pub fn new(arguments: &New) -> Result<(), Failure> {
    let (folder, mods) = (&arguments.folder, &arguments.mods);
    // A path such as `.` has no file name until it is canonicalised.
    let named =
        folder.file_name().map(Into::into).or_else(|| Some(folder.canonicalize().ok()?.file_name()?.to_owned()));
    let id = delvers_workbench::id_from_name(&named.unwrap_or_default().to_string_lossy());
    let id = id.filter(|id| !places::is_built_in(id)).ok_or_else(|| {
        let rule = "use letters or digits, and not `base` or the id of another game that is built in";
        Failure::Usage(format!("a mod is named after its folder: {rule}"))
    })?;
    if mods.game.as_ref().is_some_and(|game| arguments.standalone || game != places::DEFAULT_GAME) {
        let cause = "the new mod builds on the game `base`, or with --standalone on none; leave out --game";
        return Err(Failure::Usage(cause.into()));
    }
    let template = match (arguments.standalone, arguments.eight_way) {
        (false, _) => Template::Mod,
        (true, false) => Template::Game,
        (true, true) => Template::EightWayGame,
    };
    let files = scaffold::with_modelines(scaffold::new_mod(&id, template));
    write_mod(folder, &files, arguments.force)?;
    let (rules, _) = loading::load(&mods.and([folder]))?;
    write_editor_support(folder, rules.content(), &id)?;
    let (path, level) = (quoted(folder), format!(" --level {}", quoted(format!("{id}:{FIRST_LEVEL}"))));
    let (kind, level) = if arguments.standalone { ("game", "") } else { ("mod", &*level) };
    print_line(plain_lines(&format!(
        "Wrote the {kind} `{id}` in {path}. Play it, and edit its files while you do:\n\n  delvers play --mod {path}{level} --dev\n"
    )))
}

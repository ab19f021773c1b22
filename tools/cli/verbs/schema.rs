//! `delvers schema`.

use crate::{
    arguments::Schema,
    loading,
    output::{Failure, plain_lines, print_line},
    places,
    writing::{write_editor_support, write_schemas},
};
use delvers_content::ModId;
use delvers_host::disk;
use delvers_workbench::scaffold::SCHEMA_FOLDER;

pub fn schema(arguments: &Schema) -> Result<(), Failure> {
    let subject = arguments.subject.clone().or_else(|| places::own_mod(&arguments.mods));
    let (rules, _) = loading::load(&arguments.mods.and(&subject))?;
    // With no mod as the subject, every id keeps its prefix.
    let home = subject.clone().and_then(|path| disk::location(path).mod_id()).unwrap_or(ModId::from(""));
    let written = match (&arguments.out, subject.filter(|path| path.is_dir())) {
        (None, Some(folder)) => write_editor_support(&folder, rules.content(), &home)?,
        (out, _) => write_schemas(out.as_deref().unwrap_or(SCHEMA_FOLDER.as_ref()), rules.content(), &home)?,
    };
    written.iter().try_for_each(|path| print_line(plain_lines(&path.to_string_lossy())))
}

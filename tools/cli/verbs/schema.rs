//! `delvers schema`.

use crate::{
    arguments::Schema,
    loading,
    output::{Failure, plain_lines, result},
    places,
};
use delvers_content::{Location, ModId};
use delvers_workbench::scaffold::{self, SCHEMA_FOLDER};

pub fn schema(arguments: &Schema) -> Result<(), Failure> {
    let subject = arguments.subject.clone().or_else(|| places::own_mod(&arguments.mods));
    let (rules, _) = loading::load(&arguments.mods.and(&subject))?;
    // In no mod's own terms, every id is spelt out.
    let home = subject.clone().and_then(|path| Location::Path(path).mod_id()).unwrap_or(ModId::from(""));
    let usual = || subject.filter(|path| path.is_dir()).unwrap_or_default().join(SCHEMA_FOLDER);
    let (folder, files) = (arguments.out.clone().unwrap_or_else(usual), scaffold::schemas(rules.content(), &home));
    super::write_all(&folder, &files)?;
    files.iter().try_for_each(|(name, _)| result(plain_lines(&folder.join(name).to_string_lossy())))
}

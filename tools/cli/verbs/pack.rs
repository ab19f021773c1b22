//! `delvers pack`.

use crate::{
    arguments::Pack,
    loading,
    output::{Failure, note, note_diagnostics, plain_lines, print_line},
    places,
};
use delvers_host::{ModLoader, disk};
use delvers_workbench::{DEFAULT_SEEDS, check_safe_to_overwrite, pack, with_level_checks};
use std::{
    fs,
    path::{Path, PathBuf},
};

pub fn pack(arguments: &Pack) -> Result<(), Failure> {
    let (folder, mods) = (&arguments.folder, &arguments.mods);
    if !folder.is_dir() {
        return Err(Failure::Error(format!("{} is not a folder", folder.display())));
    }
    let load = with_level_checks(ModLoader::new(places::search(&mods.and([folder]))).load(), DEFAULT_SEEDS);
    note_diagnostics(&load.diagnostics);
    let own = load.mods.iter().find(|entry| loading::is_inside(folder, entry));
    let (rules, own) = load.rules.as_ref().zip(own).ok_or(Failure::Error("nothing was packed".into()))?;
    let out = arguments.out.clone().unwrap_or_else(|| format!("{}-{}.zip", own.id, own.version).into());
    let write_error = |error: std::io::Error| Failure::Error(format!("{} cannot be written: {error}", out.display()));
    if !arguments.force && out.symlink_metadata().is_ok() {
        return Err(Failure::Error(format!("{} is there already; --force overwrites it", out.display())));
    }
    // `--force` may overwrite an earlier zip of the same mod.
    if disk::location(out.clone()).mod_id().as_ref() != Some(&own.id) {
        check_safe_to_overwrite(&out, Some(rules.content())).map_err(Failure::Error)?;
    }
    let pack::Selection { packed: files, left_out } = pack::select_files(folder, &out).map_err(Failure::Error)?;

    // Use a hidden name until the zip is checked, so that a game watching the folder never sees a partial file.
    let beside = out.parent().filter(|path| *path != Path::new("")).unwrap_or(Path::new("."));
    fs::create_dir_all(beside).map_err(write_error)?;
    let mut draft = tempfile::Builder::new().make_in(beside, |path| fs::File::create_new(path)).map_err(write_error)?;
    pack::write_zip(files.iter().map(|(name, path)| (name, fs::File::open(path))), draft.as_file_mut())
        .map_err(write_error)?;
    let mut others = mods.clone();
    others.paths.retain(|path| !loading::is_inside(path, own));
    let zipped = ModLoader::new(places::search(&others.and([&PathBuf::from(draft.path())]))).load();
    if zipped.rules.is_none_or(|it| !it.content().changes_since(rules.content()).is_empty()) {
        note_diagnostics(&zipped.diagnostics);
        note("error: the zip does not load as the folder does, so it was not kept");
        return Err(Failure::Reported);
    }
    let kept = if arguments.force { draft.persist(&out) } else { draft.persist_noclobber(&out) };
    let bytes = kept.map_err(|it| it.error).and_then(|file| file.metadata()).map_err(write_error)?.len();
    if !left_out.is_empty() {
        let list = left_out.join("\n  ");
        note(plain_lines(&format!(
            "left out, as the mod does not use them; `include:` in mod.yaml adds one:\n  {list}"
        )));
    }
    let (id, version, count) = (&own.id, &own.version, files.len());
    print_line(plain_lines(&format!(
        "{}: {id} {version}, {count} files, {} kB, checked",
        out.display(),
        bytes.div_ceil(1000)
    )))
}

//! Keeps the tools from overwriting saves and mods' source files.

use delvers_content::{Content, Usage};
use delvers_host::disk;
use delvers_world::Profile;
use std::path::Path;

/// Returns an error if `path` is a save, a mod's zip, or a file that a mod reads. The mod need not be loaded, or even
/// valid. `content` only adds the files that other mods use from it.
pub fn check_safe_to_overwrite(path: &Path, content: Option<&Content>) -> Result<(), String> {
    // Check a new file too, since a mod might load it as one of its own.
    let as_new = || Some(std::path::absolute(path).ok()?.parent()?.canonicalize().ok()?.join(path.file_name()?));
    let Some(real) = path.canonicalize().ok().or_else(as_new).filter(|real| real.is_file() || !real.exists()) else {
        return Ok(());
    };
    let refuse =
        |what: String| Err(format!("{} is {what}, so it is not overwritten; give another path", path.display()));
    if let Some(id) = disk::location(real.clone()).mod_id() {
        return refuse(format!("the mod `{id}`"));
    }
    if std::fs::read(&real).is_ok_and(|bytes| Profile::name_in(&bytes).is_some()) {
        return refuse("a saved profile".into());
    }
    #[cfg(unix)]
    if real.metadata().is_ok_and(|file| std::os::unix::fs::MetadataExt::nlink(&file) > 1) {
        return refuse("a hard link to a file that has another name".into());
    }
    let is_mod = |folder: &&Path| ["mod.yaml", "mod.yml"].iter().any(|name| folder.join(name).is_file());
    for folder in real.ancestors().filter(is_mod) {
        let location = disk::location(folder);
        let (usage, id) = (Usage::of(&location), location.mod_id());
        let inside = real.strip_prefix(folder).unwrap_or(&real).to_string_lossy().replace('\\', "/");
        let is_used_by_other_mod =
            id.as_ref().zip(content).is_some_and(|(id, content)| content.names_file(&format!("{id}:{inside}")));
        // A file that the mod uses may be a symlink to this one.
        let is_linked = || usage.used.iter().any(|used| folder.join(used).canonicalize().is_ok_and(|it| it == real));
        if usage.reads(&inside) || is_used_by_other_mod || is_linked() {
            return refuse(
                id.map_or("a file that a mod reads".into(), |id| format!("a file that the mod `{id}` reads")),
            );
        }
    }
    Ok(())
}

//! The mod `base`, embedded so that an installed game needs no files.
//!
//! ```
//! assert!(delvers_base_game::files().iter().any(|(path, _)| path == "mod.yaml"));
//! ```

use include_dir::{Dir, include_dir};

static SNAPSHOT: Dir<'_> = include_dir!("$OUT_DIR/mod");

/// Each file's path, with `/` between its parts, and its bytes.
pub fn files() -> Vec<(String, &'static [u8])> {
    let (mut folders, mut files) = (vec![&SNAPSHOT], Vec::new());
    while let Some(folder) = folders.pop() {
        folders.extend(folder.dirs());
        files.extend(folder.files().map(|file| (file.path().to_string_lossy().replace('\\', "/"), file.contents())));
    }
    files
}

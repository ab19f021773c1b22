//! Takes a snapshot of the mod's files for `lib.rs` to embed.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    let out = env::var("OUT_DIR").map_err(io::Error::other)?;
    let snapshot = Path::new(&out).join("mod");
    if snapshot.exists() {
        fs::remove_dir_all(&snapshot)?;
    }
    copy(Path::new("."), &snapshot)?;

    // Watching the folder would make every YAML edit relink the binary, and inside a checkout the game reads the
    // folder anyway. So an everyday build takes a new snapshot only when the engine changes, which relinks it in any case.
    let is_for_keeps =
        env::var("PROFILE").is_ok_and(|profile| profile == "release") || env::var_os("DELVERS_FRESH_EMBED").is_some();
    let engine = Path::new("../engine");
    println!(
        "cargo::rerun-if-changed={}",
        if is_for_keeps || !engine.exists() { Path::new(".") } else { engine }.display()
    );
    println!("cargo::rerun-if-env-changed=DELVERS_FRESH_EMBED");
    Ok(())
}

fn copy(from: &Path, to: &Path) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let (path, name) = entry.map(|entry| (entry.path(), entry.file_name()))?;
        if name.to_string_lossy().starts_with('.') || name == "target" {
            continue;
        }
        if path.is_dir() {
            copy(&path, &to.join(name))?;
        } else if path.extension().is_some_and(|extension| {
            ["yaml", "yml", "rhai", "png", "piskel", "ogg", "wav", "ftl"]
                .iter()
                .any(|kept| extension.eq_ignore_ascii_case(kept))
        }) {
            fs::copy(&path, to.join(name))?;
        }
    }
    Ok(())
}

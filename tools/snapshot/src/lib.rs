//! For build scripts: takes a snapshot of a mod's files, to be embedded in the program.
//!
//! ```no_run
//! // The crate then has `const FILES: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/my_game.rs"));`
//! delvers_snapshot::take("mods/my_game", "my_game", "engine").unwrap();
//! ```

use std::{env, fs, io, path::Path};

const EXTENSIONS: [&str; 10] = ["yaml", "yml", "rhai", "png", "piskel", "ogg", "wav", "ftl", "tmx", "tsx"];

/// Writes `NAME.rs` into `OUT_DIR`: each file's path, with `/` between its parts, and its bytes.
///
/// Watching the folder would relink the binary after every YAML edit, and in a checkout the game reads the folder
/// anyway. So a debug build takes a new snapshot only when the `engine` folder changes, which relinks it in any case.
pub fn take(folder: &str, name: &str, engine: &str) -> io::Result<()> {
    let out = env::var("OUT_DIR").map_err(io::Error::other)?;
    let (snapshot, mut paths) = (Path::new(&out).join(name), Vec::new());
    if snapshot.exists() {
        fs::remove_dir_all(&snapshot)?;
    }
    copy(Path::new(folder), &snapshot, "", &mut paths)?;
    paths.sort();
    let entry = |path: &String| format!("({path:?}, include_bytes!({:?})),\n", format!("{name}/{path}"));
    fs::write(snapshot.with_extension("rs"), format!("&[\n{}]", paths.iter().map(entry).collect::<String>()))?;

    let must_be_fresh =
        env::var("PROFILE").is_ok_and(|profile| profile == "release") || env::var_os("DELVERS_FRESH_EMBED").is_some();
    println!("cargo::rerun-if-changed={}", if must_be_fresh || !Path::new(engine).exists() { folder } else { engine });
    println!("cargo::rerun-if-env-changed=DELVERS_FRESH_EMBED");
    Ok(())
}

fn copy(from: &Path, to: &Path, within: &str, paths: &mut Vec<String>) -> io::Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let (path, name) = entry.map(|entry| (entry.path(), entry.file_name().to_string_lossy().into_owned()))?;
        if name.starts_with('.') || name == "target" {
            continue;
        }
        if path.is_dir() {
            copy(&path, &to.join(&name), &format!("{within}{name}/"), paths)?;
        } else if path
            .extension()
            .is_some_and(|it| EXTENSIONS.iter().any(|extension| it.eq_ignore_ascii_case(extension)))
        {
            fs::copy(&path, to.join(&name))?;
            paths.push(format!("{within}{name}"));
        }
    }
    Ok(())
}

//! Seeded property tests: whatever is done to a mod's files, loading gives content or errors, and what loads can be played.

use crate::support::*;
use delvers_content::{Location, Search};
use delvers_grid::Random;
use delvers_view::{App, Canvas};
use delvers_workbench::{Bot, Library, Load};
use delvers_world::Start;

/// More with `DELVERS_FUZZ_ROUNDS`.
fn rounds() -> u64 {
    std::env::var("DELVERS_FUZZ_ROUNDS").map_or(150, |rounds| rounds.parse().unwrap())
}

const SPLINTERS: [&str; 24] = [
    "{",
    "}",
    "[",
    "]",
    ": ",
    "\n",
    "\t",
    "  ",
    "- ",
    "&a ",
    "*a",
    "<<: ",
    "|",
    "\"",
    "#",
    "$unset",
    "{ $mul: 1e9 }",
    "-1",
    "0",
    "999999999",
    "é",
    "\0",
    ";",
    "()",
];

fn damage(bytes: &mut Vec<u8>, random: &mut Random) {
    let at = random.index(bytes.len() + 1).unwrap();
    let end = (at + random.index(12).unwrap()).min(bytes.len());
    let splinter = random.pick(&SPLINTERS).unwrap().bytes();
    match random.index(7).unwrap() {
        0 => bytes.truncate(at),
        1 => _ = bytes.drain(at..end),
        2 => _ = bytes.splice(at..end, splinter),
        3 => bytes[at..end].iter_mut().for_each(|byte| *byte = random.within(0..=255) as u8),
        4 => _ = bytes.splice(at..at, bytes[at..end].to_vec()),
        // A changed number is the damage most likely to load, and so to reach the game.
        _ => {
            if let Some(digit) = bytes[at..].iter().position(u8::is_ascii_digit) {
                bytes.splice(
                    at + digit..=at + digit,
                    random.pick(&["0", "1", "40", "480", "-7", "99999999"]).unwrap().bytes(),
                );
            }
        }
    }
}

fn expect_content_or_errors(load: Load) -> bool {
    assert_eq!(load.rules.is_none(), load.diagnostics.has_errors());
    assert!(load.diagnostics.iter().all(|diagnostic| !diagnostic.render(false).is_empty()));
    let has_loaded = load.rules.is_some();
    let (mut app, mut bot, mut canvas) = (App::new(0), Bot::default(), Canvas::default());
    app.apply(load.into());
    app.paint(&mut canvas);
    let level = app.rules().and_then(|rules| rules.content().descent().nth(1).cloned());
    app.start_run(&Start { level, ..Start::default() });
    for _ in 0..40 {
        app.world_mut().and_then(|world| bot.decide(world)).inspect(|command| _ = app.play(command));
    }
    app.paint(&mut canvas);
    has_loaded
}

fn damage_the_base_game(extension: &str) {
    let base = repository().join("base_game");
    let paths = files_under(&base).into_iter().filter(|path| !path.starts_with(base.join("tests")));
    let files: Vec<(String, Vec<u8>)> = paths
        .map(|path| {
            (path.strip_prefix(&base).unwrap().to_string_lossy().replace('\\', "/"), std::fs::read(path).unwrap())
        })
        .collect();
    let victims: Vec<usize> = (0..files.len()).filter(|&index| files[index].0.ends_with(extension)).collect();
    let loaded = (0..rounds()).filter(|&seed| {
        let (mut random, mut files) = (Random::stream(seed, extension), files.clone());
        let (name, bytes) = &mut files[*random.pick(&victims).unwrap()];
        damage(bytes, &mut random);
        println!("seed {seed}: {name}");
        expect_content_or_errors(
            Library::new(Search::for_game("base", vec![Location::in_memory("base", files)])).load(),
        )
    });
    assert!(
        (1..rounds() as usize).contains(&loaded.count()),
        "the damage must be neither always harmless nor always fatal"
    );
}

#[test]
fn damaged_yaml() {
    damage_the_base_game(".yaml");
}

#[test]
fn damaged_scripts() {
    damage_the_base_game(".rhai");
}

#[test]
fn damaged_images_and_zips() {
    let sandbox = Sandbox::empty();
    let (manifest, definitions) = (manifest("m"), b"patch: { actors: { base:hero: { sprite: hero.png } } }");
    let mut library = Library::new(base_search(vec![Location::Path(sandbox.path("m.zip"))]));
    let mut refused = [0, 0];
    for seed in 0..rounds() {
        let (mut random, mut image, is_image) =
            (Random::stream(seed, "binary"), png(16, 16, [200, 0, 0, 255]), seed % 2 == 0);
        if is_image {
            damage(&mut image, &mut random);
        }
        let mut archive = zip(&[("mod.yaml", manifest.as_bytes()), ("a.yaml", definitions), ("hero.png", &image)]);
        if !is_image {
            damage(&mut archive, &mut random);
        }
        sandbox.write("m.zip", archive);
        println!("seed {seed}");
        refused[usize::from(is_image)] += usize::from(!expect_content_or_errors(library.load()));
    }
    assert!(!refused.contains(&0));
}

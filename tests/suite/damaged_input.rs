//! Seeded property tests: whatever is done to a mod's files, loading gives content or errors, and what loads can be played.

use crate::support::*;
use delvers_analysis::Draft;
use delvers_content::{Location, Search};
use delvers_grid::Random;
use delvers_host::{Load, ModLoader, disk};
use delvers_lab::Bot;
use delvers_paint::Canvas;
use delvers_view::App;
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

pub fn damage(bytes: &mut Vec<u8>, random: &mut Random) {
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
    let level = app.rules().and_then(|rules| rules.content().levels_in_order().nth(1).cloned());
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
    let draft = Draft::empty("base");
    files.iter().for_each(|(name, bytes)| draft.write(name, bytes[..].into()));
    let new_loader = || ModLoader::new(Search::for_game("base", vec![draft.location()]));
    let mut loader = new_loader();
    let loaded = (0..rounds()).filter(|&seed| {
        let mut random = Random::stream(seed, extension);
        let (name, sound) = &files[*random.pick(&victims).unwrap()];
        let mut bytes = sound.clone();
        damage(&mut bytes, &mut random);
        println!("seed {seed}: {name}");
        draft.write(name, bytes.into());
        // Most are reloads, as in play, which are also several times as fast.
        let load = if seed % 5 == 4 { new_loader().load() } else { loader.load() };
        draft.write(name, sound[..].into());
        expect_content_or_errors(load)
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
    let mut loader = ModLoader::new(base_search(vec![disk::location(sandbox.path("m.zip"))]));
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
        refused[usize::from(is_image)] += usize::from(!expect_content_or_errors(loader.load()));
    }
    assert!(!refused.contains(&0));
}

#[test]
fn damaged_translations() {
    damage_the_base_game(".ftl");
}

#[test]
fn damaged_scores_recordings_and_piskel_files() {
    let definitions = "sprites: { s: { image: a.piskel } }\nsounds: { o: { file: a.ogg }, w: { file: a.wav } }";
    let score = "instruments: { i: { wave: pluck, drive: 50, slide: 12, chord: [7], sweep: 900, low_pass: 300 } }
music: { t: { tempo: 300, bar: 4, parts: { a: { instrument: i } }, sections: { s: { notes: { a: '(C4m E4+G8:2 x)*2 |' } } } } }";
    let game = "id: m\ngame: { hero: h, first_level: l, pools: { life: { vital: true } } }";
    let wav = delvers_audio::Clip { rate: 8_000, frames: vec![[0.5; 2]; 20], loop_start: None }.to_wav();
    let files = [
        ("b.yaml", score.into()),
        ("a.piskel", crate::sprites::piskel([9; 4]).into_bytes()),
        ("a.ogg", std::fs::read(repository().join("tests/fixtures/tone.ogg")).unwrap()),
        ("a.wav", wav),
        ("mod.yaml", game.into()),
        (
            "a.yaml",
            format!("{definitions}\nactors: {{ h: {{ stats: {{ life: 1 }} }} }}\nlevels: {{ l: {{ map: '#@#' }} }}")
                .into_bytes(),
        ),
    ];
    let mut outcomes = std::collections::BTreeSet::new();
    for seed in 0..4 * rounds() {
        let (mut files, victim) = (files.clone(), seed as usize % 4);
        damage(&mut files[victim].1, &mut Random::stream(seed, "assets"));
        println!("seed {seed}");
        let load = ModLoader::new(Search::for_game("m", vec![Location::in_memory("m", files)])).load();
        for (_, audio) in load.rules.iter().flat_map(|rules| rules.content().all_audio()) {
            assert!(
                delvers_audio::render(audio).iter().all(|clip| clip
                    .frames
                    .as_flattened()
                    .iter()
                    .all(|it| it.abs() <= 1.0))
            );
        }
        outcomes.insert((victim, expect_content_or_errors(load)));
    }
    assert!(outcomes.len() >= 7, "{outcomes:?}");
}

#[test]
fn damaged_tiled_maps_and_tile_sets() {
    let mut outcomes = std::collections::BTreeSet::new();
    for seed in 0..rounds() {
        let (mut files, victim) = (crate::tiled::files(), seed as usize % 2);
        damage(&mut files[victim].1, &mut Random::stream(seed, "tiled"));
        files.push(("mod.yaml", manifest("m").into_bytes()));
        println!("seed {seed}");
        let load = ModLoader::new(base_search(vec![Location::in_memory("m", files)])).load();
        assert_eq!(load.rules.is_none(), load.diagnostics.has_errors());
        outcomes.insert((victim, load.rules.is_some()));
    }
    assert_eq!(outcomes.len(), 4, "{outcomes:?}");
}

/// The fuzzers' own targets and examples, briefly.
#[test]
fn damaged_inputs_of_each_kind() {
    for (kind, feed) in crate::feed::KINDS {
        let read = |path| std::fs::read(path).unwrap();
        let examples: Vec<_> = files_under(&repository().join("tests/fixtures/inputs").join(kind));
        examples.iter().for_each(|path| assert!(feed(&read(path)), "{} is refused", path.display()));
        let accepted = (0..rounds()).filter(|&seed| {
            let mut random = Random::stream(seed, kind);
            let mut bytes = read(random.pick(&examples).unwrap());
            damage(&mut bytes, &mut random);
            println!("{kind}, seed {seed}");
            feed(&bytes)
        });
        assert!((1..rounds() as usize).contains(&accepted.count()), "{kind} is always or never accepted");
    }
}

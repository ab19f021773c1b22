//! Feeds any bytes to each of the things that we parse ourselves, and uses whatever is accepted. Each function panics if
//! it finds a fault, and returns whether the input was accepted. The quick tests and the fuzzers in `fuzz/` share them.

use delvers_analysis::{Draft, Effort, Position, Project};
use delvers_content::{Location, Search, Severity};
use delvers_host::{Load, ModLoader};
use delvers_lab::RandomBot;
use delvers_paint::{Canvas, Cells, SMALLEST_TERMINAL};
use delvers_view::App;
use delvers_workbench::{check_replay, drive::Driver};
use delvers_world::{Profile, Replay, Start, World};
use serde_json::json;
use std::{cell::RefCell, sync::LazyLock};
use xxhash_rust::xxh3::xxh3_64;

pub type Feed = fn(&[u8]) -> bool;

/// Each has sound examples in a folder of its name, under `tests/fixtures/inputs`.
pub const KINDS: [(&str, Feed); 10] = [
    ("definitions", definitions),
    ("text_map", text_map),
    ("sprite", sprite),
    ("piskel", piskel),
    ("score", score),
    ("save", save),
    ("replay", replay),
    ("drive", drive),
    ("editing", editing),
    ("workshop_zip", workshop_zip),
];

macro_rules! story_game {
    ($($name:literal),*) => { [$(($name, include_str!(concat!("../fixtures/story_game/", $name)))),*] };
}

/// A small game, since it loads a hundred times as fast as `base`, with a mod `m` of these files.
fn load_mod(files: &[(&str, &[u8])]) -> Load {
    let story = story_game!("mod.yaml", "world.yaml", "screens.yaml", "rules.rhai", "watcher.rhai");
    let manifest = ("mod.yaml", &b"id: m\ndepends: { story: '*' }"[..]);
    let mods = vec![Location::in_memory("story", story), Location::in_memory("m", [&[manifest], files].concat())];
    let load = ModLoader::new(Search::for_game("story", mods)).load();
    assert_eq!(load.rules.is_none(), load.diagnostics.has_errors());
    assert!(load.diagnostics.iter().all(|diagnostic| !diagnostic.render(false).is_empty()));
    load
}

static BASE: LazyLock<Load> = LazyLock::new(|| {
    let base = Location::in_memory("base", delvers_base_game::FILES.iter().copied());
    ModLoader::new(Search::for_game("base", vec![base])).load()
});

fn play_and_paint(mut app: App) {
    thread_local!(static CANVAS: RefCell<Canvas> = RefCell::default());
    let mut fumbler = RandomBot::new(0);
    for _ in 0..8 {
        app.world_mut().and_then(|world| fumbler.decide(world)).inspect(|command| _ = app.play(command));
    }
    CANVAS.with_borrow_mut(|canvas| app.paint(canvas));
    app.paint_cells(&mut Cells::of_size(SMALLEST_TERMINAL));
}

/// Plays the last level that is defined, which is the mod's if it has one.
fn play_mod(files: &[(&str, &[u8])]) -> bool {
    let Some(rules) = load_mod(files).rules else { return false };
    let level = rules.content().all().keys().last().cloned();
    play_and_paint(App::from_world(World::start(rules, &Start { level, ..Start::default() })));
    true
}

/// A file of definitions and patches.
fn definitions(bytes: &[u8]) -> bool {
    play_mod(&[("a.yaml", bytes)])
}

/// Drawn as a level, and as a set piece in a generated one.
fn text_map(bytes: &[u8]) -> bool {
    let drawn = json!({
        "map": String::from_utf8_lossy(bytes),
        "legend": { "w": "story:watcher", "$": { "item": "story:coin" }, "|": { "prop": "story:bars" } },
    });
    let generated = json!({ "generator": {}, "set_pieces": { "r": 1 } });
    let uses = [json!({ "levels": { "l": drawn } }), json!({ "rooms": { "r": drawn }, "levels": { "l": generated } })];
    uses.map(|it| definitions(it.to_string().as_bytes())).contains(&true)
}

const WORN_BY_THE_HERO: &str = "patch: { actors: { story:walker: { sprite: s } } }\n";

/// The fields of a sprite.
fn sprite(bytes: &[u8]) -> bool {
    play_mod(&[("a.yaml", WORN_BY_THE_HERO.as_bytes()), ("b.yaml", &[b"sprites:\n  s:\n", bytes].concat())])
}

fn piskel(bytes: &[u8]) -> bool {
    let definitions = format!("{WORN_BY_THE_HERO}sprites: {{ s: {{ image: a.piskel }} }}");
    play_mod(&[("a.yaml", definitions.as_bytes()), ("a.piskel", bytes)])
}

/// A file of instruments, tracks and sounds.
fn score(bytes: &[u8]) -> bool {
    let Some(rules) = load_mod(&[("a.yaml", bytes)]).rules else { return false };
    for clip in rules.content().all_audio().filter_map(|(_, audio)| delvers_audio::render(audio).ok()) {
        assert!(clip.frames.as_flattened().iter().all(|sample| sample.abs() <= 1.0));
    }
    true
}

/// With its checksum put right, as someone who edits a save would.
fn save(bytes: &[u8]) -> bool {
    _ = (Profile::decode(bytes), Profile::name_in(bytes));
    let body = bytes.splitn(2, |&byte| byte == b'\n').last().unwrap().trim_ascii();
    let header = json!({ "format": 1, "checksum": format!("{:016x}", xxh3_64(body)) });
    let Ok(mut profile) = Profile::decode(&[format!("{header}\n").as_bytes(), body].concat()) else { return false };
    assert_eq!(Profile::decode(&profile.encode()).as_ref(), Ok(&profile));
    let rules = BASE.rules.clone().unwrap();
    profile.missing_mods(rules.content());
    let world = profile.open(&rules, &Start::default(), delvers_world::Wanted::Usual).map(|opened| opened.world);
    world.map(App::from_world).map(play_and_paint).is_ok()
}

fn replay(bytes: &[u8]) -> bool {
    let Ok((replay, _)) = Replay::decode(bytes) else { return false };
    _ = (replay.last_round(), replay.mods());
    check_replay(replay.into(), BASE.rules.clone().unwrap()).is_ok()
}

/// Lines for `delvers drive`, except those that write files, and those that ask for minutes of play.
fn drive(bytes: &[u8]) -> bool {
    let mut driver = Driver::new(0);
    let (rules, mods) = (BASE.rules.clone(), BASE.mods.clone());
    driver.apply(delvers_view::Update { rules, mods, diagnostics: Default::default() });
    driver.app().start_run(&Start::default());
    driver.enable_dev_tools(std::env::temp_dir().join("delvers-fed-scenarios"));
    let is_long = |line: &str| line.split_whitespace().any(|word| word.parse().is_ok_and(|count: u64| count > 20));
    let is_skipped = |line: &&str| {
        ["shot", "film"].iter().any(|verb| line.contains(verb))
            || ["bot", "random"].iter().any(|verb| line.contains(verb)) && is_long(line)
    };
    let text = String::from_utf8_lossy(bytes);
    let answers = text.lines().filter(|line| !is_skipped(line)).map(|line| driver.answer(line).json);
    answers.filter(|answer| !answer["ok"].as_bool().unwrap()).count() == 0
}

/// A file that is open in an editor, as YAML and as Rhai, with each question asked at a few places in it.
fn editing(bytes: &[u8]) -> bool {
    let mut project = Project::new(Draft::empty("m"), Search::for_game("m", Vec::new()));
    project.write("mod.yaml", b"id: m\ngame: { hero: h, first_level: l, pools: { hp: { vital: true } } }");
    project.write("h.yaml", b"actors: { h: { stats: { hp: 1 } } }\nlevels: { l: { map: '@.' } }");
    let lines = bytes.split(|&byte| byte == b'\n').count() as u64;
    let mut is_accepted = false;
    for path in ["a.yaml", "tests/a.yaml", "a.rhai"] {
        project.write(path, bytes);
        is_accepted |= path == "a.yaml" && project.check(Effort::Quick).iter().all(|it| it.severity != Severity::Error);
        for roll in (0..6).map(|turn| xxh3_64(&[bytes, &[turn]].concat())) {
            let at = Position { line: (roll % lines) as u32, character: (roll >> 32) as u32 % 48 };
            let range = project.complete(path, at).range;
            assert!(range.start <= range.end);
            _ = (project.hover(path, at), project.references(path, at, true), project.rename(path, at, "z"));
        }
        for drawing in project.drawings() {
            _ = (
                project.repaint(&drawing.subject, &drawing.rows),
                project.add_entry(&drawing.subject, "legend", "a: h"),
            );
        }
        project.forget(path);
    }
    is_accepted
}

/// A zip that is opened in the workshop, or that a link carries.
fn workshop_zip(bytes: &[u8]) -> bool {
    let Ok(files) = delvers_workshop::unzip(bytes) else { return false };
    assert!(files.iter().all(|(path, _)| !path.starts_with('/') && path.split('/').all(|part| part != "..")));
    true
}

//! What criterion cannot show: a percentile of the time from a save to a live change, and large loads and reloads.

mod common;

use common::{base_game_with, median, megabytes, seconds, write, write_base_game};
use delvers_content::Search;
use delvers_host::{ModLoader, disk};
use delvers_paint::Canvas;
use delvers_view::{App, Reload};
use delvers_world::Start;
use std::{
    env, fs,
    path::PathBuf,
    process::Command,
    sync::mpsc::channel,
    time::{Duration, Instant},
};

const MODS: usize = 100;
/// Set in a child process, which loads this folder of mods and reports.
const CHILD: &str = "DELVERS_BENCH_FOLDER";

fn main() -> std::io::Result<()> {
    if let Some(folder) = env::var_os(CHILD) {
        return load_and_report(folder.into());
    }
    save_to_live()?;
    let [small, large] = [large_load(10_000)?, large_load(100_000)?];
    println!(
        "ten times the definitions: {:.1} times the time, {:.1} times the memory",
        large.0 / small.0,
        large.1 / small.1
    );
    Ok(())
}

/// From the write to the painted frame, the quiet period included.
fn save_to_live() -> std::io::Result<()> {
    const SAVES: usize = 200;
    let folder = tempfile::tempdir()?;
    write_base_game(folder.path())?;
    let (sender, loads) = channel();
    let loader = ModLoader::new(Search::for_game("base", vec![disk::location(folder.path())]));
    let (first, _watch) = loader.watch(move |load| _ = sender.send(load));
    let (mut app, mut canvas) = (App::new(0), Canvas::default());
    app.apply(first.into());
    app.start_run(&Start::default());

    let file = folder.path().join("caves/goblins.yaml");
    let original = fs::read_to_string(&file)?;
    let mut times = Vec::new();
    for save in 0..SAVES {
        let start = Instant::now();
        fs::write(&file, original.replacen("hp: 3,", &format!("hp: {},", 4 + save), 1))?;
        let load = loads.recv_timeout(Duration::from_secs(10)).expect("the save is noticed");
        assert!(matches!(app.apply(load.into()), Reload::Applied { .. }));
        app.paint(&mut canvas);
        times.push(start.elapsed());
    }
    times.sort();
    println!(
        "save to live, {SAVES} saves: median {:.1?}, 95th percentile {:.1?}",
        times[SAVES / 2],
        times[SAVES * 95 / 100]
    );
    Ok(())
}

/// Median seconds and peak megabytes of a cold load, each load in a process of its own.
fn large_load(definitions: usize) -> std::io::Result<(f64, f64)> {
    let folder = tempfile::tempdir()?;
    for number in 0..MODS {
        let root = folder.path().join(format!("mod_{number}"));
        write(&root.join("mod.yaml"), format!("id: mod_{number}\nversion: 1.0.0\ndepends: {{ base: '*' }}\n"))?;
        write(&root.join("act.rhai"), "fn act(me) {\n    if !me.attack(hero()) { me.step_toward(hero()); }\n}\n")?;
        let each = |line: fn(usize) -> String| (0..definitions / MODS / 2).map(line).collect::<String>();
        let actors = each(|n| {
            format!(
                "  actor_{n}:\n    extends: base:goblin\n    name: Actor {n}\n    behaviour: act.rhai\n    stats: {{ hp: {{ $add: {n} }} }}\n"
            )
        });
        let items = each(|n| {
            format!("  item_{n}:\n    extends: base:cleaver\n    name: Item {n}\n    stats: {{ atk: {n} }}\n")
        });
        write(&root.join("actors.yaml"), format!("actors:\n{actors}"))?;
        write(
            &root.join("items.yaml"),
            format!("items:\n{items}\npatch: {{ levels: {{ base:labyrinth_1: {{ spawns: {{ actor_0: 1 }} }} }} }}\n"),
        )?;
    }
    let mut runs: Vec<[f64; 5]> = Vec::new();
    for _ in 0..if definitions > 10_000 { 3 } else { 7 } {
        let output = Command::new(env::current_exe()?).env(CHILD, folder.path()).output()?;
        runs.push(serde_json::from_slice(&output.stdout)?);
    }
    let [cold, megabytes, reloads @ ..] = [0, 1, 2, 3, 4].map(|figure| median(runs.iter().map(|run| run[figure])));
    println!("{definitions} definitions in {MODS} mods: {cold:.3} s, {megabytes:.0} MB");
    for ((edit, ..), reload) in EDITS.iter().zip(reloads) {
        println!("  reloading after {edit}: {reload:.3} s, {:.2} of that", reload / cold);
    }
    Ok((cold, megabytes))
}

/// In one of the mods: what it is, the file, and what is replaced with what.
const EDITS: [(&str, &str, &str, &str); 3] = [
    ("a changed number", "actors.yaml", "$add: 1 ", "$add: 77 "),
    ("a new definition", "items.yaml", "items:\n", "items:\n  new: { extends: base:cleaver }\n"),
    ("a changed script", "act.rhai", "step_toward", "step_away"),
];

/// A reload is timed until a running game has taken it in, and the old content is freed.
fn load_and_report(folder: PathBuf) -> std::io::Result<()> {
    let search = Search {
        folders: vec![delvers_host::disk::location(folder.clone())],
        switches: Some(Default::default()),
        ..base_game_with(Vec::new())
    };
    let (mut loader, mut app) = (ModLoader::new(search), App::new(0));
    let mut load =
        |app: &mut App| seconds(|| assert!(matches!(app.apply(loader.load().into()), Reload::Applied { .. })));
    let mut figures = vec![load(&mut app), megabytes(std::process::id(), "VmHWM").unwrap_or(0.0)];
    assert_eq!(app.mods().iter().filter(|entry| entry.state.is_active()).count(), MODS + 1);
    app.start_run(&Start::default());
    for (_, name, old, new) in EDITS {
        let file = folder.join("mod_50").join(name);
        let original = fs::read_to_string(&file)?;
        let mut times = Vec::new();
        for _ in 0..3 {
            let before = app.rules().map(|rules| rules.content().hash());
            fs::write(&file, original.replacen(old, new, 1))?;
            times.push(load(&mut app));
            assert_ne!(before, app.rules().map(|rules| rules.content().hash()));
            fs::write(&file, &original)?;
            load(&mut app);
        }
        figures.push(median(times));
    }
    println!("{figures:?}");
    Ok(())
}

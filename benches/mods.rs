//! What criterion cannot show: a percentile of the time from a save to a live change, and the memory of large loads.

use delvers_content::{Location, Search};
use delvers_view::{App, Canvas, Reload};
use delvers_workbench::Library;
use delvers_world::Start;
use std::{
    env, fs,
    path::{Path, PathBuf},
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

fn write(path: &Path, bytes: impl AsRef<[u8]>) -> std::io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, bytes))
}

/// From the write to the painted frame, the quiet period included.
fn save_to_live() -> std::io::Result<()> {
    const SAVES: usize = 200;
    let folder = tempfile::tempdir()?;
    delvers_base_game::FILES.iter().try_for_each(|(path, bytes)| write(&folder.path().join(path), bytes))?;
    let (sender, loads) = channel();
    let library = Library::new(Search::for_game("base", vec![Location::Path(folder.path().into())]));
    let (first, _watch) = library.watch(move |load| _ = sender.send(load));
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

/// Median seconds and peak megabytes, each load in a process of its own.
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
    let mut runs: Vec<(f64, f64)> = Vec::new();
    for _ in 0..7 {
        let output = Command::new(env::current_exe()?).env(CHILD, folder.path()).output()?;
        runs.push(serde_json::from_slice(&output.stdout)?);
    }
    runs.sort_by(|a, b| a.0.total_cmp(&b.0));
    let (seconds, megabytes) = runs[runs.len() / 2];
    println!("{definitions} definitions in {MODS} mods: {seconds:.3} s, {megabytes:.0} MB");
    Ok((seconds, megabytes))
}

fn load_and_report(folder: PathBuf) -> std::io::Result<()> {
    let built_in = vec![Location::in_memory("base", delvers_base_game::FILES.iter().copied())];
    let mut library = Library::new(Search {
        built_in,
        folders: vec![folder],
        switches: Some(Default::default()),
        ..Search::for_game("base", Vec::new())
    });
    let start = Instant::now();
    let load = library.load();
    let seconds = start.elapsed().as_secs_f64();
    assert!(load.rules.is_some() && load.mods.iter().filter(|entry| entry.state.is_active()).count() == MODS + 1);
    // Only Linux reports this; elsewhere the memory shows as 0.
    let status = fs::read_to_string("/proc/self/status").unwrap_or_default();
    let peak =
        status.lines().find_map(|line| line.strip_prefix("VmHWM:")?.trim().trim_end_matches(" kB").parse::<f64>().ok());
    println!("[{seconds}, {}]", peak.unwrap_or(0.0) / 1024.0);
    Ok(())
}

//! Recording runs, checking them, and watching them.

use crate::{player::Player, support::*};
use delvers_world::Replay;
use std::{fs, sync::Arc, time::Duration};

const DUEL: &str = "map: '#@..g#'\nlegend: { g: goblin }";

fn record_duel(sandbox: &Sandbox) {
    sandbox.write("duel.yaml", DUEL);
    let mut drive = sandbox.drive(&["--scenario", "duel.yaml", "--record", "duel.replay"]);
    ["wait", "wait", "wait", "up", "right", "right", "wait"].into_iter().for_each(|command| _ = drive.send(command));
}

#[test]
fn a_victory_played_over_two_sittings_and_a_reload_replays_to_the_same_hash() {
    let sandbox = Sandbox::with_mod("patch: { actors: { base:hero: { stats: { hp: 500, atk: 30, def: 20 } } } }");
    let flags = ["--mod", "m", "--profile", "Wren", "--seed", "3"];
    let mut first = sandbox.drive(&flags);
    first.send("bot 150");
    sandbox.save("m/b.yaml", "actors: { unused: { extends: base:goblin } }");
    first.await_reload("applied", "unused");
    first.send("bot 155");
    first.send("save");
    drop(first);
    let end = sandbox.drive(&flags).send("bot 100000");
    assert_eq!(end["outcome"], "won");

    let files = files_under(&sandbox.path("home/replays"));
    let saves: Vec<_> = files_under(&sandbox.path("home/saves")).into_iter().map(|it| fs::read(it).unwrap()).collect();
    assert_eq!((files.len(), fs::read_to_string(&files[0]).unwrap().matches("{\"start\"").count()), (1, 3));
    let checked = sandbox.call("replay --json --mod m").json();
    assert!(checked["ok"] == true && checked["outcome"] == "won" && checked["hash"] == end["hash"], "{checked}");
    assert!(files_under(&sandbox.path("home/saves")).into_iter().map(|it| fs::read(it).unwrap()).eq(saves));

    sandbox.call("replay --check").must(1, &["the mod `m` 1.0.0, which is missing", "first to differ"]);
    fs::create_dir(sandbox.path("mods")).and_then(|()| fs::rename(sandbox.path("m"), sandbox.path("mods/m"))).unwrap();
    sandbox.call("replay --check").must(0, &["It plays as recorded: won"]);
}

#[test]
fn under_changed_content_the_first_round_that_differs_is_named() {
    let sandbox = Sandbox::with_mod("patch: { actors: { base:goblin: { name: Imp } } }");
    record_duel(&sandbox);
    sandbox.call("replay duel.replay --check --mod m").must(0, &["unfinished on turn 6"]);
    sandbox.write("m/a.yaml", "patch: { actors: { base:goblin: { stats: { atk: 4 } } } }");
    let harder = sandbox.call("replay duel.replay --check --mod m");
    harder.must(
        1,
        &["Round 3 is the first to differ, after `wait`", "hero: hp lost was 1, is now 3", "mods have changed"],
    );
    sandbox.write("m/a.yaml", "patch: { actors: { base:goblin: { stats: { hp: 9 } } } }");
    sandbox.call("replay duel.replay --check --mod m").must(1, &["Round 5", "goblin #1: at was none, is now [2, 0]"]);
}

#[test]
fn a_damaged_replay_is_refused_with_the_cause() {
    let sandbox = Sandbox::new();
    record_duel(&sandbox);
    let whole = sandbox.read("duel.replay");
    for (text, words) in [
        (String::new(), "not a replay"),
        (whole.replace("\"replay\":2", "\"replay\":3"), "newer version"),
        (whole.lines().next().unwrap().into(), "no snapshot"),
        (whole[..whole.len() - 9].into(), "line 8 is damaged: it is cut short"),
        (whole.replacen("\"turn\":0", "\"turn\":7", 1), "line 2 is damaged: the snapshot does not match"),
        (whole.replacen("\"wait\"", "\"dance\"", 1), "there is no command `dance`"),
        (whole.replacen("\"wait\"", "\"left\"", 1), "`left` is now refused"),
    ] {
        sandbox.write("bad.replay", text);
        sandbox.call("replay bad.replay --check").must(1, &[words]);
    }
    sandbox.call("replay missing.replay").must(1, &["missing.replay cannot be read"]);
    sandbox.write("windows.replay", format!("\u{feff}{}", whole.replace('\n', "\r\n")));
    sandbox.call("replay windows.replay --check").must(0, &["as recorded"]);
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_once_and_play_goes_on() {
    let sandbox = Sandbox::new();
    sandbox.write("home/replays", "a file is in the way");
    let mut drive = sandbox.drive(&["--profile", "Wren"]);
    let [first, second] = ["wait"; 2].map(|command| drive.send(command));
    assert!(first["warnings"][0].as_str().unwrap().contains("not recorded"), "{first}");
    assert!(second["turn"] == 2 && second.get("warnings").is_none());
}

#[test]
fn the_viewer_steers_time_and_nothing_else() {
    let sandbox = Sandbox::new();
    record_duel(&sandbox);
    let replay = Arc::new(Replay::decode(sandbox.read("duel.replay").as_bytes()).unwrap().0);
    let mut viewer = Player::at_the_menu();
    viewer.0.watch_replay(replay, 1).unwrap();
    let after = |viewer: &mut Player, keys: &str, milliseconds: u64| {
        viewer.keys(keys);
        viewer.0.advance(Duration::from_millis(milliseconds));
        viewer.world().turn()
    };
    let turns = [
        ("w", 130),
        ("space", 900),
        ("right", 900),
        ("left left", 0),
        ("down down down space", 900),
        (".", 101),
        ("end", 0),
    ];
    assert_eq!(turns.map(|(keys, time)| after(&mut viewer, keys, time)), [2, 2, 3, 1, 1, 2, 6]);

    // An edit takes it back to where that first matters.
    let agreeing = viewer.picture();
    viewer.0.apply(load_with(&[("a.yaml", "patch: { actors: { base:goblin: { stats: { atk: 4 } } } }")]).into());
    assert_eq!((viewer.world().turn(), viewer.world().hero().health(viewer.world().content())), (3, 7));
    assert!(viewer.picture() != agreeing && after(&mut viewer, "home", 0) == 0);
}

#[test]
fn a_death_that_was_rewound_can_be_watched() {
    let sandbox = Sandbox::new();
    sandbox.write("s.yaml", "map: '#@g#'\nlegend: { g: goblin }\nhero: { hp: 2 }");
    let mut drive = sandbox.drive(&["--dev", "--scenario", "s.yaml", "--record", "r.replay"]);
    ["wait", "wait", "dev rewind 1", "wait"].into_iter().for_each(|command| _ = drive.send(command));
    let mut viewer = Player::at_the_menu();
    viewer.0.set_player_present(true);
    viewer.0.watch_replay(Arc::new(Replay::decode(sandbox.read("r.replay").as_bytes()).unwrap().0), 0).unwrap();
    viewer.keys("right right");
    assert!(viewer.world().outcome().is_some());
    viewer.keys("right");
    assert_eq!((viewer.world().turn(), viewer.world().outcome()), (1, None));
    viewer.must_read(&["Enemies left"]);
}

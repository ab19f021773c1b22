//! Games with eight directions, and with tiles and a canvas of their own size.

use crate::support::*;
use serde_json::{Value, json};

fn garden() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.call("new g --standalone --eight-way").must(0, &[]);
    sandbox
}

fn in_room(sandbox: &Sandbox, rows: &[&str]) -> Drive {
    let map: String = rows.iter().map(|row| format!("  {row}\n")).collect();
    sandbox.write("g/tests/room.yaml", format!("map: |\n{map}legend: {{ b: beetle }}"));
    sandbox.drive(&["--mod", "g", "--scenario", "g/tests/room.yaml", "--dev"])
}

fn ask(drive: &mut Drive, rhai: &str) -> Value {
    drive.send(&format!("dev {rhai}"))["console"][0].clone()
}

const OPEN: [&str; 7] = ["#######", "#.....#", "#.....#", "#..@..#", "#.....#", "#.....#", "#######"];

#[test]
fn the_new_game_checks_passes_its_scenarios_and_is_won_by_the_bots() {
    let sandbox = garden();
    assert_eq!(sandbox.call("check g --json").json()["diagnostics"], json!([]));
    sandbox.call("test g").must(0, &["2 passed"]);
    for bot in ["careful", "tactician"] {
        let report = sandbox.call(&format!("sim --mod g --runs 2 --json --bot {bot}")).json();
        assert_eq!((&report["wins"], &report["script_errors"]), (&json!(2), &json!(0)), "{bot}");
    }
}

#[test]
fn commands_the_pad_and_a_terminals_keys_step_in_all_eight_directions() {
    let sandbox = garden();
    let mut drive = in_room(&sandbox, &OPEN);
    for (there, back, at) in [
        ("up_left", "down_right", [2, 2]),
        ("up_right", "down_left", [4, 2]),
        ("key pad_1", "key pad_9", [2, 4]),
        ("key pad_8", "key pad_2", [3, 2]),
        ("key 3", "key 7", [4, 4]),
        ("key home", "key page_down", [2, 2]),
        ("key pad_5", "key 5", [3, 3]),
    ] {
        let turn = drive.send("state")["turn"].as_u64().unwrap();
        let moved = drive.send(there);
        assert_eq!((&moved["hero"]["at"], &moved["turn"]), (&json!(at), &json!(turn + 1)), "{there}");
        assert_eq!(drive.send(back)["hero"]["at"], json!([3, 3]), "{back}");
    }
}

#[test]
fn a_game_with_four_directions_refuses_a_diagonal_and_says_why() {
    let sandbox = Sandbox::new();
    let mut drive = sandbox.drive(&[]);
    assert!(drive.send("up_left")["reason"].as_str().unwrap().contains("`directions: 8`"));
    assert_eq!(drive.send("key pad_9")["turn"], 0);
}

#[test]
fn distances_paths_rays_pushes_and_enemies_take_diagonals() {
    let sandbox = garden();
    let mut drive = in_room(&sandbox, &["#######", "#@....#", "#.....#", "#..b..#", "#.....#", "#.....#", "#######"]);
    for (rhai, answer) in [
        ("distance(hero(), pos(4, 3))", "3"),
        ("path(hero(), pos(5, 5)).len()", "4"),
        ("neighbours(pos(2, 2)).len()", "8"),
        ("ray(hero(), pos(4, 5), 9)[3] == pos(5, 5)", "true"),
        ("ray(hero(), pos(5, 2), 9)[3] == pos(5, 1)", "true"),
        ("actors_near(hero(), 2).len()", "2"),
        ("enemies()[0].push(hero(), 1)", "1"),
    ] {
        assert_eq!(ask(&mut drive, rhai), answer, "{rhai}");
    }
    assert_eq!(drive.send("invoke spark 4 4")["ok"], true);
    let mut drive = in_room(&sandbox, &["#####", "#@..#", "#...#", "#..b#", "#####"]);
    assert_eq!(drive.send("wait")["actors"][0]["at"], json!([2, 2]));
    assert_eq!(drive.send("wait")["hero"]["life"], 13);
}

#[test]
fn floor_that_touches_only_at_a_corner_is_joined_with_eight_directions_alone() {
    let sandbox = garden();
    sandbox.write("g/more.yaml", "levels:\n  steps:\n    after: garden\n    map: |\n      @#\n      #.");
    assert!(sandbox.check(&["g"]).iter().all(|it| it["severity"] != "error"));
    sandbox.replace("g/mod.yaml", "directions: 8", "directions: 4");
    assert!(
        sandbox
            .check(&["g"])
            .iter()
            .any(|it| it["message"].as_str().unwrap().contains("cannot reach the cell at [1, 1]"))
    );
}

#[test]
fn a_size_past_its_limit_is_named_at_its_place() {
    for (old, new, line, words) in [
        ("directions: 8", "directions: 6", 9, "use 4 or 8"),
        ("tile: 32", "tile: 500", 10, "from 8 to 128"),
        ("tile: 32", "tile: 33", 10, "even"),
        ("[640, 360]", "[640, 9000]", 11, "from 128 to 1920"),
    ] {
        let sandbox = garden();
        sandbox.replace("g/mod.yaml", old, new);
        assert_fault(&sandbox.only_fault(&["g"]), "g/mod.yaml", line, &[words]);
    }
}

#[test]
fn anchored_panels_and_clicks_follow_the_canvas_and_the_tiles_as_they_reload() {
    let sandbox = garden();
    let mut drive = in_room(&sandbox, &OPEN);
    drive.send("state");
    for (old, new, (width, height), tile) in [
        ("[640, 360]", "[960, 540]", (960, 540), 32),
        ("tile: 32", "tile: 48", (960, 540), 48),
        ("tile: 48", "tile: 8", (960, 540), 8),
        ("[960, 540]", "[320, 400]", (320, 400), 8),
    ] {
        sandbox.replace("g/mod.yaml", old, new);
        drive.await_reload("applied", "");
        assert_eq!(drive.send("shot a.png")["clipped"], json!([]));
        let shot = image::open(sandbox.path("a.png")).unwrap().into_rgb8();
        let border = [0x47, 0x54, 0x8a];
        assert_eq!(shot.dimensions(), (width, height));
        assert_eq!(drive.send("shot a.txt")["clipped"], json!([]));
        assert!(sandbox.read("a.txt").contains("Point at anything"));
        assert_eq!([shot[(width - 160, height / 2)].0, shot[(width - 1, height - 1)].0], [border; 2]);
        let (x, y) = ((width - 160) / 2, height / 2);
        assert_eq!(drive.send(&format!("click {} {}", x + 2 * tile, y - 2 * tile))["hero"]["at"], json!([5, 1]));
        assert_eq!(drive.send(&format!("click {} {}", x - 2 * tile, y + 2 * tile))["hero"]["at"], json!([3, 3]));
    }
}

#[test]
fn the_base_game_plays_and_paints_at_the_extremes_of_every_size() {
    for (tile, canvas) in [(8, [1920, 1920]), (128, [128, 128]), (34, [500, 300])] {
        let patch =
            format!("patch: {{ games: {{ base:game: {{ directions: 8, tile: {tile}, canvas: {canvas:?} }} }} }}");
        let sandbox = Sandbox::with_mod(&patch);
        let mut drive = sandbox.drive(&["--mod", "m", "--level", "labyrinth_1", "--dev"]);
        for command in
            ["bot 60", "shot a.png", "key i", "shot a.png", "key escape", "key v", "shot a.png", "key f1", "shot a.png"]
        {
            assert_eq!(drive.send(command)["ok"], true, "{command}");
        }
    }
}

//! The real window under Xvfb, played with real key presses and clicks. `tests/run` installs what these need.

use crate::support::*;
use std::{
    io::{BufRead, BufReader},
    process::{Child, Command, Stdio},
    time::{Duration, Instant},
};

const ARENA: &str = "patch:\n  levels:\n    base:labyrinth_1:\n      map: |\n        #########\n        #@.....g#\n        #.......#\n        #########\n      legend: { g: base:goblin }\n  games: { base:game: { first_level: base:labyrinth_1 } }";

struct Running(Child);

impl Running {
    fn signal(&self, name: &str) {
        assert!(Command::new("sh").args(["-c", &format!("kill -{name} {}", self.0.id())]).status().unwrap().success());
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.0.kill();
        _ = self.0.wait();
    }
}

struct Desktop {
    display: String,
    sandbox: Sandbox,
    server: Running,
}

/// What the window shows, as pixels of the canvas.
#[derive(PartialEq)]
struct Picture(Vec<[u8; 3]>);

impl Picture {
    fn area(&self, x: usize, y: usize, w: usize, h: usize) -> Vec<[u8; 3]> {
        self.0.chunks(480).skip(y).take(h).flat_map(|row| &row[x..x + w]).copied().collect()
    }
}

fn eventually<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let start = Instant::now();
    loop {
        if let Some(value) = attempt() {
            return value;
        }
        assert!(start.elapsed() < PATIENCE, "gave up waiting for {what}");
        std::thread::sleep(Duration::from_millis(50));
    }
}

impl Desktop {
    const WIDTH: usize = 1600;

    fn start() -> Self {
        let sandbox = Sandbox::new();
        // So that a picture at rest is the one that `drive` shows.
        sandbox.write("home/settings.yaml", "reduced_motion: true");
        let mut server = Command::new("Xvfb");
        server
            .args(["-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1600x1000x24", "-fbdir"])
            .arg(sandbox.path(""));
        let mut server = server.stdout(Stdio::piped()).stderr(Stdio::null()).spawn().expect("Xvfb is needed");
        let number = BufReader::new(server.stdout.take().unwrap()).lines().next().unwrap().unwrap();
        Self { display: format!(":{number}"), sandbox, server: Running(server) }
    }

    fn game(&self, arguments: &[&str]) -> Command {
        let mut command = self.sandbox.command(arguments);
        command.env("DISPLAY", &self.display);
        command
    }

    fn xdotool(&self, arguments: &str) -> String {
        let output = Command::new("xdotool")
            .args(arguments.split(' '))
            .env("DISPLAY", &self.display)
            .output()
            .expect("xdotool is needed");
        String::from_utf8(output.stdout).unwrap().trim().into()
    }

    fn window(&self) -> String {
        eventually("the window", || Some(self.xdotool("search --name ^Dungeon.Delvers$")).filter(|id| !id.is_empty()))
    }

    /// Nothing unless every pixel of the canvas is a sharp square of `scale` at `origin`.
    fn look(&self, origin: (usize, usize), scale: usize) -> Option<Picture> {
        let dump = std::fs::read(self.sandbox.path("Xvfb_screen0")).unwrap();
        let screen = &dump[dump.len() - Self::WIDTH * 1000 * 4..];
        let pixel = |x: usize, y: usize| {
            [2, 1, 0].map(|channel| screen[((origin.1 + y) * Self::WIDTH + origin.0 + x) * 4 + channel])
        };
        let square = |x, y| Some(pixel(x, y)).filter(|&corner| corner == pixel(x + scale - 1, y + scale - 1));
        (0..270)
            .flat_map(|y| (0..480).map(move |x| (x * scale, y * scale)))
            .map(|(x, y)| square(x, y))
            .collect::<Option<_>>()
            .map(Picture)
    }

    /// Where the canvas of the main menu starts, found by the gold edge of its first button, if that is `scale` times as wide as drawn.
    fn find_menu(&self, scale: usize) -> Option<(usize, usize)> {
        let dump = std::fs::read(self.sandbox.path("Xvfb_screen0")).unwrap();
        let pixels: Vec<&[u8]> = dump[dump.len() - Self::WIDTH * 1000 * 4..].chunks(4).map(|it| &it[..3]).collect();
        let edge = pixels.windows(100 * scale).position(|run| run.iter().all(|it| *it == [0x3d, 0xc8, 0xff]))?;
        (edge % Self::WIDTH).checked_sub(190 * scale).zip((edge / Self::WIDTH).checked_sub(128 * scale))
    }

    /// Weston, as large as the screen, and the game within it.
    fn game_under_wayland(&self, arguments: &[&str]) -> [Running; 2] {
        // From the middle of the screen, the pointer would move the focus off the first button.
        self.xdotool("mousemove 0 0");
        let runtime = self.sandbox.path("");
        self.sandbox.write(
            "weston.ini",
            "[shell]\npanel-position=none\nstartup-animation=none\nlocking=false\n[input-method]\npath=",
        );
        let mut weston = Command::new("weston");
        weston.args("-B x11-backend.so --use-pixman --width=1600 --height=1000 -S wayland".split(' '));
        weston.arg("--config").arg(self.sandbox.path("weston.ini")).stderr(Stdio::null());
        let weston = Running(
            weston.env("DISPLAY", &self.display).env("XDG_RUNTIME_DIR", &runtime).spawn().expect("Weston is needed"),
        );
        eventually("Weston", || self.sandbox.path("wayland").exists().then_some(()));
        let mut game = self.sandbox.command(arguments);
        [Running(game.env("WAYLAND_DISPLAY", "wayland").env("XDG_RUNTIME_DIR", &runtime).spawn().unwrap()), weston]
    }

    /// Weston follows the pointer by its movements, so a sweep into a corner first makes the two agree on where it is.
    fn click_in_weston(&self, x: usize, y: usize) {
        self.xdotool(&format!(
            "mousemove 1599 999 sleep 0.1 mousemove 0 0 sleep 0.1 mousemove {x} {y} sleep 0.3 click 1 sleep 0.5"
        ));
    }

    /// Starts a run for the profile `bo` from the main menu.
    fn begin_as_bo(&self) {
        let window = self.window();
        eventually("the main menu", || {
            self.xdotool(&format!("windowmove {window} 0 0 windowsize {window} 1500 840 windowfocus {window}"));
            self.find_menu(3).filter(|origin| *origin == (30, 15))
        });
        self.xdotool("mousemove 751 421 click 1");
        self.xdotool("key b o Return");
    }

    fn has_recorded_a_step(&self) -> bool {
        let has_step =
            |path: &std::path::PathBuf| std::fs::read_to_string(path).is_ok_and(|it| it.contains("\"step\""));
        let replays = self.sandbox.path("home/replays");
        replays.exists() && files_under(&replays).iter().any(has_step)
    }

    /// As the last save of `bo` has it.
    fn saved_run(&self) -> Option<serde_json::Value> {
        let folder = self.sandbox.path("home/saves");
        let files = if folder.exists() { files_under(&folder) } else { Vec::new() };
        let text =
            std::fs::read_to_string(files.iter().find(|it| it.extension().is_some_and(|it| it == "save"))?).ok()?;
        Some(serde_json::from_str::<serde_json::Value>(text.lines().nth(1)?).ok()?["run"].take())
    }

    /// What `drive` shows after the same input, in a folder of its own.
    fn expected(arguments: &[&str], commands: &[&str]) -> Picture {
        let elsewhere = Sandbox::new();
        elsewhere.add_mod("arena", "arena", ARENA);
        let mut drive = elsewhere.drive(arguments);
        commands
            .iter()
            .chain(&["shot expected.png"])
            .for_each(|command| assert_eq!(drive.send(command)["ok"], true, "{command}"));
        let image =
            image::load_from_memory(&std::fs::read(elsewhere.path("expected.png")).unwrap()).unwrap().into_rgb8();
        Picture(image.pixels().map(|pixel| pixel.0).collect())
    }
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn the_window_plays_by_key_and_click_and_shows_edits() {
    let desktop = Desktop::start();
    desktop.sandbox.add_mod("arena", "arena", ARENA);
    let arguments = ["--mod", "arena", "--seed", "5"];
    let mut game = Running(desktop.game(&arguments).spawn().unwrap());
    let window = desktop.window();
    let arrange = |size: &str| {
        desktop.xdotool(&format!("windowmove {window} 0 0 windowsize {window} {size} windowfocus {window}"))
    };

    // Three times the canvas, with a margin of 30 by 15.
    let look = || desktop.look((30, 15), 3);
    let click = |x: usize, y: usize| desktop.xdotool(&format!("mousemove {} {} click 1", 31 + 3 * x, 16 + 3 * y));
    eventually("the main menu", || {
        arrange("1500 840");
        look().filter(|picture| picture.area(190, 128, 1, 1) == [[0xff, 0xc8, 0x3d]])
    });
    click(240, 135);
    // Typed for real, so that Shift is tried too. `drive` shows the same name once it has the same profile.
    desktop.xdotool("key shift+a d a Return");
    desktop.xdotool("mousemove 754 421");
    let mut played = vec!["hover 241 135"];
    let await_same_as_drive = |played: &[&str], look: &dyn Fn() -> Option<Picture>| {
        let expected = Desktop::expected(&[&arguments[..], &["--profile", "Ada"]].concat(), played);
        eventually(&format!("the picture after {played:?}"), || look().filter(|picture| *picture == expected))
    };
    await_same_as_drive(&played, &look);
    desktop.xdotool("key Right d space");
    played.extend(["key right", "key d", "key space"]);
    await_same_as_drive(&played, &look);
    click(256, 135);
    played.push("click 256 135");
    let wounded = await_same_as_drive(&played, &look);

    let above_goblin = |picture: &Picture| picture.area(244, 122, 24, 4);
    desktop.sandbox.replace("base_game/caves/goblins.yaml", "hp: 3,", "hp: 6,");
    let stronger = eventually("the goblin's new health", || {
        look().filter(|picture| above_goblin(picture) != above_goblin(&wounded))
    });
    let banner = |picture: &Picture| picture.area(120, 10, 240, 1);
    desktop.sandbox.replace("base_game/caves/goblins.yaml", "hp: 6,", "hp: six,");
    let broken = eventually("the error", || look().filter(|picture| banner(picture) != banner(&stronger)));
    assert!(above_goblin(&broken) == above_goblin(&stronger), "play must go on with the last good content");
    desktop.sandbox.replace("base_game/caves/goblins.yaml", "hp: six,", "hp: 3,");

    arrange("960 540");
    desktop.xdotool("mousemove 112 506 click 1");
    played.push("click 56 253");
    await_same_as_drive(&played, &|| desktop.look((0, 0), 2));
    assert!(game.0.try_wait().unwrap().is_none());
}

#[test]
#[ignore = "needs Xvfb, xdotool and ALSA; tests/run runs it"]
fn on_a_scaled_display_in_portuguese_clicks_land_settings_apply_and_sound_reaches_alsa() {
    let desktop = Desktop::start();
    let (sandbox, tape) = (&desktop.sandbox, desktop.sandbox.path("tape.raw"));
    sandbox.write("home/settings.yaml", "reduced_motion: true\nscale: 2");
    sandbox.write(
        "alsa.conf",
        format!("pcm.default {{ type file; slave.pcm {{ type null }}; file \"{}\"; format raw }}", tape.display()),
    );
    let mut game = desktop.game(&["--level", "camp", "--seed", "5"]);
    let _game = Running(game.env("WINIT_X11_SCALE_FACTOR", "1.5").env("LANGUAGE", "pt_BR").spawn().unwrap());
    let window = desktop.window();
    let mut played = Vec::new();
    let mut click = |scale: usize, x: usize, y: usize, scale_after: usize| {
        desktop.xdotool(&format!("mousemove {} {} click 1", scale * x + 1, scale * y + 1));
        played.push(format!("click {x} {y}"));
        let commands: Vec<&str> = played.iter().map(String::as_str).collect();
        let expected = Desktop::expected(&["--level", "camp", "--seed", "5", "--language", "pt-BR"], &commands);
        // The settings that the two show differ, and the pointer is elsewhere once the window has grown.
        let top = |picture: &Picture| picture.area(0, 0, 480, if played.len() > 2 { 70 } else { 270 });
        eventually(&format!("the picture after {played:?}"), || {
            desktop.look((0, 0), scale_after).filter(|it| top(it) == top(&expected))
        });
    };
    eventually("the camp", || {
        desktop.xdotool(&format!("windowmove {window} 0 0 windowfocus {window}"));
        desktop.look((0, 0), 2).filter(|picture| picture.area(0, 0, 9, 9) != [[0; 3]; 81])
    });
    click(2, 240, 119, 2);
    click(2, 424, 253, 2);
    click(2, 240, 137, 2);
    click(2, 330, 148, 3);
    assert!(std::fs::read_to_string(sandbox.path("home/settings.yaml")).unwrap().contains("scale: 3"));
    eventually("the music", || {
        let samples = std::fs::read(&tape).ok()?;
        let loud = samples.chunks_exact(2).filter(|it| i16::from_ne_bytes([it[0], it[1]]).unsigned_abs() > 1_000);
        (loud.count() > 44_100).then_some(())
    });
}

#[test]
#[ignore = "needs Xvfb; tests/run runs it"]
fn without_a_graphics_adapter_play_says_what_to_do() {
    let desktop = Desktop::start();
    let mut game = desktop.game(&[]);
    game.env("WGPU_BACKEND", "metal");
    let output = finish(game);
    assert!(
        output.code == 1 && output.stderr.contains("no graphics adapter") && output.stderr.contains("apt install"),
        "{}",
        output.stderr
    );
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn a_signal_saves_the_run_in_a_window() {
    let desktop = Desktop::start();
    let mut game = Running(desktop.game(&[]).spawn().unwrap());
    desktop.begin_as_bo();
    desktop.xdotool("key space");
    // A replay is written at once, and a save only after a pause.
    eventually("the wait", || desktop.has_recorded_a_step().then_some(()));
    game.signal("INT");
    assert!(eventually("the end", || game.0.try_wait().unwrap()).success());
    assert_eq!(desktop.sandbox.drive(&["--profile", "bo"]).send("state")["turn"], 1);
}

#[test]
#[ignore = "needs Xvfb and xdotool; tests/run runs it"]
fn the_run_outlives_the_display_server() {
    let desktop = Desktop::start();
    let mut game = Running(desktop.game(&[]).stderr(Stdio::null()).spawn().unwrap());
    desktop.begin_as_bo();
    desktop.xdotool("key space space space");
    eventually("the save after a pause", || desktop.saved_run().filter(|run| run["turn"] == 3));
    desktop.server.signal("KILL");
    eventually("the end", || game.0.try_wait().unwrap());
    assert_eq!(desktop.sandbox.drive(&["--profile", "bo"]).send("state")["turn"], 3);
}

#[test]
#[ignore = "needs Xvfb, xdotool and setxkbmap; tests/run runs it"]
fn keys_work_by_their_place_under_russian_and_greek_and_a_shifted_sign_can_be_bound() {
    let desktop = Desktop::start();
    desktop.sandbox.add_mod("m", "m", "patch: { screens: { base:hud: { keys: { '!': move left, q: move left } } } }");
    let _game = Running(desktop.game(&["--mod", "m"]).spawn().unwrap());
    desktop.begin_as_bo();
    let (mut turn, mut column) = (0, 6);
    // By their X key codes: A, D, Q, and Shift with 1. Greek has `;` in Q's place.
    for (layout, keys, step) in
        [("ru", "38", -1), ("ru", "40", 1), ("gr", "24", -1), ("gr", "40", 1), ("us", "50+10", -1)]
    {
        assert!(Command::new("setxkbmap").args(["-display", &desktop.display, layout]).status().unwrap().success());
        desktop.xdotool(&format!("key {keys}"));
        (turn, column) = (turn + 1, column + step);
        let run =
            eventually(&format!("{keys} under {layout}"), || desktop.saved_run().filter(|run| run["turn"] == turn));
        assert!(run.to_string().contains(&format!("\"at\":[{column},8]")), "{layout} {keys}");
    }
}

#[test]
#[ignore = "needs Xvfb, xdotool and Weston; tests/run runs it"]
fn under_wayland_the_window_fits_the_monitor_and_plays_on_while_minimised() {
    let desktop = Desktop::start();
    desktop.sandbox.add_mod("m", "m", "");
    let [mut game, _weston] = desktop.game_under_wayland(&["--mod", "m"]);
    let (x, y) = eventually("a menu of three times the canvas", || desktop.find_menu(3));
    // The button is in the title bar that winit draws, which shows a moment after the picture.
    eventually("the window to be minimised", || {
        desktop.click_in_weston(x + 1347, y - 18);
        desktop.find_menu(3).is_none().then_some(())
    });
    // Each error changes the picture. A window that presented it would wait for ever.
    for broken in ["actors: 1", "actors: 2", "actors: 3"] {
        desktop.sandbox.save("m/a.yaml", broken);
        std::thread::sleep(Duration::from_millis(500));
    }
    game.signal("TERM");
    assert!(eventually("the end", || game.0.try_wait().unwrap()).success());
}

#[test]
#[ignore = "needs Xvfb and Weston; tests/run runs it"]
fn the_run_is_saved_as_a_compositor_ends() {
    let desktop = Desktop::start();
    let [mut game, weston] = desktop.game_under_wayland(&[]);
    let (x, y) = eventually("the main menu", || desktop.find_menu(3));
    desktop.click_in_weston(x + 720, y + 405);
    desktop.xdotool("key b o Return");
    eventually("the new profile", || desktop.saved_run());
    desktop.xdotool("key space");
    eventually("the wait", || desktop.has_recorded_a_step().then_some(()));
    weston.signal("KILL");
    eventually("the end", || game.0.try_wait().unwrap());
    assert_eq!(desktop.saved_run().unwrap()["turn"], 1);
}

#[test]
#[ignore = "needs Xvfb and ALSA; tests/run runs it"]
fn sound_starts_when_a_device_appears() {
    let desktop = Desktop::start();
    let tape = desktop.sandbox.path("tape.raw");

    let device =
        format!("pcm.default {{ type file; slave.pcm {{ type null }}; file \"{}\"; format raw }}", tape.display());
    let _game = Running(desktop.game(&[]).stderr(Stdio::null()).spawn().unwrap());
    eventually("the main menu", || desktop.find_menu(3));

    desktop.sandbox.write("alsa.conf", device);
    eventually("the music", || std::fs::read(&tape).ok().filter(|samples| samples.iter().any(|&byte| byte != 0)));
}

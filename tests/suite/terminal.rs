//! The real binary in a real pseudo-terminal.
#![cfg(unix)]

use crate::{cells::find, support::*};
use delvers_grid::Pos;
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use std::{
    io::{Read, Write},
    path::Path,
    sync::mpsc::{Receiver, channel},
};

const HUD: &str = "base_game/screens/hud.yaml";

struct Pty {
    master: Box<dyn MasterPty + Send>,
    child: Box<dyn Child + Send + Sync>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<Vec<u8>>,
    emulator: vt100::Parser,
    /// Its modes before the program started.
    modes: String,
}

fn size(cols: u16, rows: u16) -> PtySize {
    PtySize { rows, cols, pixel_width: 0, pixel_height: 0 }
}

fn command(sandbox: &Sandbox, binary: &Path, arguments: &str) -> CommandBuilder {
    let mut command = CommandBuilder::new(binary);
    command.args(arguments.split_whitespace());
    command.cwd(sandbox.path("."));
    for (name, value) in sandbox.command(&[]).get_envs().chain([("NO_COLOR".as_ref(), None)]) {
        match value {
            Some(value) => command.env(name, value),
            None => command.env_remove(name),
        }
    }
    command.env("TERM", "xterm-256color");
    command
}

impl Pty {
    fn playing(sandbox: &Sandbox, arguments: &str) -> Self {
        Self::running(sandbox, env!("CARGO_BIN_EXE_delvers").as_ref(), arguments)
    }

    fn running(sandbox: &Sandbox, binary: &Path, arguments: &str) -> Self {
        let (pair, command) = (native_pty_system().openpty(size(80, 24)).unwrap(), command(sandbox, binary, arguments));
        let modes = format!("{:?}", pair.master.get_termios());
        let (child, (sender, output)) = (pair.slave.spawn_command(command).unwrap(), channel());
        let (mut reader, mut chunk) = (pair.master.try_clone_reader().unwrap(), [0; 8192]);
        std::thread::spawn(move || {
            // Whole frames, as a terminal shows them.
            let mut frame = Vec::new();
            while let Ok(length @ 1..) = reader.read(&mut chunk) {
                for &byte in &chunk[..length] {
                    frame.push(byte);
                    if frame.ends_with(b"\x1b[?2026l") {
                        _ = sender.send(std::mem::take(&mut frame));
                    }
                }
            }
            _ = sender.send(frame);
        });
        let keyboard = pair.master.take_writer().unwrap();
        Self { master: pair.master, child, keyboard, output, emulator: vt100::Parser::new(24, 80, 0), modes }
    }

    fn screen(&self) -> String {
        self.emulator.screen().rows(0, self.emulator.screen().size().1).map(|row| row + "\n").collect()
    }

    #[track_caller]
    fn wait_for(&mut self, words: &str) -> Pos {
        let start = std::time::Instant::now();
        loop {
            if let Some(at) = find(&self.screen(), words) {
                return at;
            }
            match self
                .output
                .recv_timeout(PATIENCE.saturating_sub(start.elapsed()))
                .ok()
                .filter(|_| start.elapsed() < PATIENCE)
            {
                Some(bytes) => self.emulator.process(&bytes),
                None => panic!("`{words}` never showed:\n{}", self.screen()),
            }
        }
    }

    fn send(&mut self, bytes: &str) {
        self.keyboard.write_all(bytes.as_bytes()).unwrap();
    }

    #[track_caller]
    fn click(&mut self, words: &str) {
        let Pos { x, y } = self.wait_for(words).offset(1, 1);
        self.send(&format!("\x1b[<0;{x};{y}M\x1b[<0;{x};{y}m"));
    }

    fn resize(&mut self, columns: u16, rows: u16) {
        self.emulator.screen_mut().set_size(rows, columns);
        self.master.resize(size(columns, rows)).unwrap();
    }

    /// Returns its exit status, having made sure that it left the terminal as it found it.
    #[track_caller]
    fn wait_for_exit(&mut self) -> u32 {
        while let Ok(bytes) = self.output.recv_timeout(PATIENCE) {
            self.emulator.process(&bytes);
        }
        let (screen, modes) = (self.emulator.screen(), format!("{:?}", self.master.get_termios()));
        assert!(!screen.alternate_screen() && !screen.hide_cursor(), "{}", self.screen());
        assert_eq!((screen.mouse_protocol_mode(), &modes), (vt100::MouseProtocolMode::None, &self.modes));
        self.child.wait().unwrap().exit_code()
    }
}

impl Drop for Pty {
    fn drop(&mut self) {
        _ = self.child.kill();
    }
}

#[test]
fn it_plays_by_key_and_mouse_resizes_reloads_and_shares_its_saves() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::playing(&sandbox, "--terminal --seed 3");
    pty.click("New game");
    pty.wait_for("Wren");
    pty.send("Ada\r");
    pty.wait_for("Turn 0");
    let screen = pty.emulator.screen();
    assert!(screen.alternate_screen() && screen.cell(0, 0).unwrap().fgcolor() != vt100::Color::Default);
    pty.send("..");
    pty.wait_for("Turn 2");
    pty.click("Bag [I]");
    pty.wait_for("Carried");
    // A terminal that is too small takes no keys, so these must have arrived before it shrinks.
    pty.send("i.");
    pty.wait_for("Turn 3");

    pty.resize(60, 20);
    pty.wait_for("needs 80 by 24");
    pty.resize(120, 40);
    assert!(pty.wait_for("Menu [Esc]").y > 30);
    let edit = |old, new| sandbox.save(HUD, sandbox.read(HUD).replace(old, new));
    edit("Turn {turn}", "Round {turn}");
    pty.wait_for("Round 3");
    edit("Round {turn}", "Round {trun}");
    pty.wait_for("did you mean `turn`");
    edit("Round {trun}", "Round {turn}");

    pty.send(".\x03");
    assert_eq!(pty.wait_for_exit(), 0);
    assert_eq!(sandbox.drive(&["--profile", "Ada"]).send("state")["turn"], 4);
}

#[test]
fn with_no_display_it_says_so_plays_there_and_goes_from_game_to_game() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::playing(&sandbox, "");
    pty.wait_for("There is no display");
    for game in ["Field Ops", "Save Christmas", "Dungeon Delvers"] {
        pty.click("Games");
        pty.wait_for("Playing");
        pty.click(game);
        pty.wait_for("New game");
        pty.click("Games");
        let (marked, named) = (pty.wait_for("Playing"), pty.screen());
        assert!(named.lines().nth(marked.y as usize).unwrap().contains(game), "{named}");
        pty.click("Playing");
        pty.wait_for("New game");
    }
    pty.click("Quit");
    assert_eq!(pty.wait_for_exit(), 0);
}

#[test]
fn a_signal_saves_the_run_and_restores_the_terminal() {
    let sandbox = Sandbox::new();
    let mut pty = Pty::playing(&sandbox, "--terminal");
    pty.wait_for("New game");
    pty.send("\rBo\r.");
    pty.wait_for("Turn 1");
    let id = pty.child.process_id().unwrap();
    assert!(std::process::Command::new("sh").args(["-c", &format!("kill -TERM {id}")]).status().unwrap().success());
    assert_eq!(pty.wait_for_exit(), 0);
    assert_eq!(sandbox.drive(&["--profile", "Bo"]).send("state")["turn"], 1);
}

#[test]
fn closing_the_terminal_saves_the_run() {
    let sandbox = Sandbox::new();
    let pair = native_pty_system().openpty(size(80, 24)).unwrap();
    let mut child =
        pair.slave.spawn_command(command(&sandbox, env!("CARGO_BIN_EXE_delvers").as_ref(), "--terminal")).unwrap();
    let (mut screen, mut keyboard) = (pair.master.try_clone_reader().unwrap(), pair.master.take_writer().unwrap());
    let (mut emulator, mut chunk) = (vt100::Parser::new(24, 80, 0), [0; 8192]);
    for (keys, words) in [("", "New game"), ("\rBo\r.", "Turn 1")] {
        keyboard.write_all(keys.as_bytes()).unwrap();
        while !emulator.screen().contents().contains(words) {
            let length = screen.read(&mut chunk).unwrap();
            assert!(length > 0 && child.try_wait().unwrap().is_none());
            emulator.process(&chunk[..length]);
        }
    }
    drop((screen, keyboard, pair));
    child.wait().unwrap();
    assert_eq!(sandbox.drive(&["--profile", "Bo"]).send("state")["turn"], 1);
}

#[test]
#[ignore = "it panics on purpose, inside the next test's terminal"]
fn panics_in_a_terminal() {
    let terminal = delvers_terminal::Terminal::open().unwrap();
    let mut app = crate::player::Player::at_the_menu().0;
    _ = terminal.run(&mut app, &mut |app| {
        assert!(app.needs_painting(), "on purpose");
        std::ops::ControlFlow::Continue(())
    });
}

#[test]
fn a_panic_restores_the_terminal_and_its_message_stays() {
    let (sandbox, tests) = (Sandbox::empty(), std::env::current_exe().unwrap());
    let mut pty = Pty::running(&sandbox, &tests, "--ignored --exact terminal::panics_in_a_terminal --nocapture");
    pty.wait_for("New game");
    pty.send("\x1b[O");
    assert_ne!(pty.wait_for_exit(), 0);
    assert!(pty.screen().contains("on purpose"), "{}", pty.screen());
}

#[test]
fn without_a_terminal_it_says_what_it_needs() {
    Sandbox::new().call("--terminal").must(1, &["must both be a terminal"]);
    Sandbox::new().call("--terminal --game bse").must(2, &["did you mean `base`"]);
}

//! The resident memory of the real binary, without a window, over a thousand reloads and a million rounds.

mod common;

use common::{megabytes, write_base_game};
use serde_json::Value;
use std::{
    fs,
    io::{self, BufRead, BufReader, Lines, Write},
    path::Path,
    process::{Child, ChildStdout, Command, Stdio},
};

struct Drive {
    process: Child,
    answers: Lines<BufReader<ChildStdout>>,
}

impl Drive {
    fn start(game: &Path) -> io::Result<Self> {
        let mut command = Command::new(env!("CARGO_BIN_EXE_delvers"));
        let mut process =
            command.args(["drive", "--mod"]).arg(game).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let answers = BufReader::new(process.stdout.take().expect("it is piped")).lines();
        Ok(Self { process, answers })
    }

    fn next_answer(&mut self) -> io::Result<Value> {
        Ok(serde_json::from_str(&self.answers.next().expect("it answers")?)?)
    }

    fn send(&mut self, command: &str) -> io::Result<Value> {
        writeln!(self.process.stdin.as_ref().expect("it is piped"), "{command}")?;
        self.next_answer()
    }

    /// Repeats `step`, which returns how far it got, and prints the memory at each fifth of the way.
    fn measure(mut self, what: &str, goal: u64, mut step: impl FnMut(&mut Self) -> io::Result<u64>) -> io::Result<()> {
        let (mut done, mut readings) = (0, Vec::new());
        let read = |drive: &Self, field| format!("{:.1}", megabytes(drive.process.id(), field).unwrap_or(0.0));
        for mark in (1..=5).map(|fifths| goal * fifths / 5) {
            while done < mark {
                done += step(&mut self)?;
            }
            readings.push(read(&self, "VmRSS"));
        }
        println!("MB at each fifth of {goal} {what}: {}; peak {}", readings.join(", "), read(&self, "VmHWM"));
        drop(self.process.stdin.take());
        self.process.wait().map(drop)
    }
}

fn main() -> io::Result<()> {
    let folder = tempfile::tempdir()?;
    write_base_game(folder.path())?;
    let [definitions, script] = ["caves/goblins.yaml", "rules/combat.rhai"].map(|name| folder.path().join(name));
    let (originals, mut edits) = ([fs::read_to_string(&definitions)?, fs::read_to_string(&script)?], 0);
    let mut drive = Drive::start(folder.path())?;
    drive.send("bot 100")?;
    drive.measure("reloads", 1_000, |drive| {
        edits += 1;
        match edits % 2 {
            0 => fs::write(&definitions, originals[0].replacen("hp: 3,", &format!("hp: {},", 3 + edits), 1))?,
            _ => fs::write(&script, format!("{}// {edits}", originals[1]))?,
        }
        assert_eq!(drive.next_answer()?["reload"], "applied");
        drive.send("bot 1").map(|_| 1)
    })?;

    write_base_game(folder.path())?;
    let mut turn = 0;
    Drive::start(folder.path())?.measure("rounds", 1_000_000, |drive| {
        let answer = drive.send("bot 100")?;
        let before = std::mem::replace(&mut turn, answer["turn"].as_u64().unwrap_or(0));
        let played = turn.saturating_sub(before);
        if !answer["outcome"].is_null() {
            // This starts the next run, in the same profile.
            turn = drive.send("random 1").map(|_| 0)?;
        }
        Ok(played)
    })
}

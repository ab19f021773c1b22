//! Whole runs by the real binary: a thousand on two cores, and two cores beside one.

mod common;

use std::{
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

/// Seconds, rounds played, and peak megabytes.
fn sim(runs: u32, jobs: u32) -> std::io::Result<(f64, f64, f64)> {
    let mut command = Command::new(env!("CARGO_BIN_EXE_delvers"));
    command.args(format!("sim --runs {runs} --jobs {jobs} --json").split(' ')).stdout(Stdio::piped());
    let (start, child) = (Instant::now(), command.spawn()?);
    let process = child.id();
    let gauge = thread::spawn(move || {
        let peak = || {
            thread::sleep(Duration::from_millis(200));
            common::megabytes(process, "VmHWM")
        };
        std::iter::from_fn(peak).fold(0.0, f64::max)
    });
    let report: serde_json::Value = serde_json::from_slice(&child.wait_with_output()?.stdout)?;
    Ok((start.elapsed().as_secs_f64(), report["turns"].as_f64().unwrap_or(0.0), gauge.join().unwrap_or(0.0)))
}

fn main() -> std::io::Result<()> {
    let ((one, rounds, _), (two, ..)) = (sim(100, 1)?, sim(100, 2)?);
    println!("100 runs: {:.0} rounds a second on one core; two are {:.2} times as fast", rounds / one, one / two);
    let (seconds, _, megabytes) = sim(1_000, 2)?;
    println!("1,000 runs on two cores: {seconds:.0} s, {megabytes:.0} MB");
    Ok(())
}

//! Whole runs by the real binary: a thousand on two cores, and two cores beside one.
//! `DELVERS_BENCH_BINARY` names another build to measure.

mod common;

use std::{
    env,
    process::{Command, Stdio},
    thread,
    time::{Duration, Instant},
};

/// Seconds, rounds played, and peak megabytes.
fn sim(runs: u32, jobs: u32) -> std::io::Result<(f64, f64, f64)> {
    let binary = env::var_os("DELVERS_BENCH_BINARY").unwrap_or_else(|| env!("CARGO_BIN_EXE_delvers").into());
    let mut command = Command::new(binary);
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
    let rate = |jobs| sim(100, jobs).map(|(seconds, rounds, _)| rounds / seconds).expect("the binary runs");
    let [one, two] = common::side_by_side(5, [&mut || rate(1), &mut || rate(2)]);
    println!("100 runs: {one:.0} rounds a second on one core; two are {:.2} times as fast", two / one);
    let (seconds, _, megabytes) = sim(1_000, 2)?;
    println!("1,000 runs on two cores: {seconds:.0} s, {megabytes:.0} MB");
    Ok(())
}

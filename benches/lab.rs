//! The lab's long jobs, by the real binary on two cores. `DELVERS_BENCH_BINARY` names another build to measure.

use std::{env, io, process::Command, time::Instant};

/// Returns the seconds that `sim` took, and its report.
fn sim(flags: &str) -> io::Result<(f64, serde_json::Value)> {
    let binary = env::var_os("DELVERS_BENCH_BINARY").unwrap_or_else(|| env!("CARGO_BIN_EXE_delvers").into());
    let start = Instant::now();
    let output = Command::new(binary).args(["sim", "--json"]).args(flags.split(' ')).output()?;
    Ok((start.elapsed().as_secs_f64(), serde_json::from_slice(&output.stdout)?))
}

fn main() -> io::Result<()> {
    for level in [1, 3, 5, 9] {
        let flags = format!("--level labyrinth_{level} --sweep actors.hero.stats.atk=1..5");
        let ((seconds, on_two), (_, on_three)) =
            (sim(&format!("{flags} --jobs 2"))?, sim(&format!("{flags} --jobs 3"))?);
        let likeness = if on_two == on_three { "the same" } else { "ANOTHER" };
        println!("A sweep of five values over labyrinth {level}: {seconds:.1} s; three threads give {likeness} report");
    }
    let (seconds, report) = sim("--bot tactician --runs 200 --jobs 2")?;
    let [wins, stalls, turns] = ["wins", "stalls", "turns"].map(|key| &report[key]);
    println!("200 runs of the tactician: {seconds:.0} s for {turns} rounds, with {wins} wins and {stalls} stalls");
    Ok(())
}

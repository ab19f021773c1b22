//! What the benchmarks share.
// Each of them uses only a part.
#![allow(dead_code)]

use delvers_content::{Location, Search};
use std::{fs, io, path::Path, time::Instant};

use delvers_allocator as _;

pub fn base_game_with(mods: Vec<Location>) -> Search {
    let built_in = vec![Location::in_memory("base", delvers_base_game::FILES.iter().copied())];
    Search { built_in, ..Search::for_game("base", mods) }
}

pub fn write(path: &Path, bytes: impl AsRef<[u8]>) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(path, bytes))
}

pub fn write_base_game(folder: &Path) -> io::Result<()> {
    delvers_base_game::FILES.iter().try_for_each(|(path, bytes)| write(&folder.join(path), bytes))
}

pub fn seconds<T>(work: impl FnOnce() -> T) -> f64 {
    let start = Instant::now();
    std::hint::black_box(work());
    start.elapsed().as_secs_f64()
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<f64> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The median of each. They take turns, so that a busy moment of the machine falls on all alike.
pub fn side_by_side<const N: usize>(turns: usize, mut rivals: [&mut dyn FnMut() -> f64; N]) -> [f64; N] {
    let results: Vec<[f64; N]> = (0..turns).map(|_| rivals.each_mut().map(|rival| rival())).collect();
    std::array::from_fn(|rival| median(results.iter().map(|turn| turn[rival])))
}

/// `VmRSS` is the resident memory now, and `VmHWM` its peak. Only Linux reports them.
pub fn megabytes(process: u32, field: &str) -> Option<f64> {
    let status = fs::read_to_string(format!("/proc/{process}/status")).ok()?;
    let kilobytes = status.lines().find_map(|line| line.strip_prefix(field)?.split_whitespace().nth(1)?.parse().ok());
    kilobytes.map(|kilobytes: f64| kilobytes / 1024.0)
}

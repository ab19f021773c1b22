//! Simulation: bots play many seeds, and the results are summed into studies and compared.
//!
//! A [`Lab`] plays the same seeds in any number of [`Study`]s, each with its own rules and [`Setup`]. [`Sweep`],
//! [`Worth`] and [`Tuning`] are experiments that are made of such studies.

mod charts;
mod compare;
mod field;
mod findings;
mod intervals;
mod lab;
mod levels;
mod page;
mod parallel;
mod player;
mod report;
mod run;
mod scope;
mod setup;
mod study;
mod subjects;
mod summary;
mod sweep;
mod tally;
mod tune;
mod values;
mod worth;

pub use compare::{Change, Comparison, Verdict};
pub use field::{Assignment, FieldPath};
pub use findings::{Finding, FindingKind};
pub use lab::{Lab, Progress};
pub use levels::LevelFigures;
pub use report::{Experiment, Report, Side};
pub use run::record;
pub use scope::SimScope;
pub use setup::Setup;
pub use study::Study;
pub use subjects::Subjects;
pub use summary::{Death, Summary};
pub use sweep::{Point, Sweep};
pub use tune::{Goal, Tuning};
pub use values::Values;
pub use worth::{Worth, WorthRow};

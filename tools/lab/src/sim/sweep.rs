//! Plays the same seeds for each of several values.

use super::{compare::Change, intervals::Risk, lab::Lab, run::Run, study::Study};
use serde::Serialize;
use serde_json::Value;
use std::io;

pub(super) const WHY_NO_EFFECT: &str =
    "The field may not matter in these runs, or the definitions that extend this one may set it again.";

/// The result for one value.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Point {
    pub value: Value,
    pub runs: u64,
    pub wins: u64,
    /// The interval of the share of wins. All the points' intervals hold at once, 19 times in 20.
    pub interval: [f64; 2],
    /// The damage that the hero takes in an average run.
    pub damage: f64,
    /// The change in wins from the game as it is. A tuning has none.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub comparison: Option<Change>,
}

impl Point {
    pub(super) fn of(value: &str, study: &Study, risk: Risk) -> Self {
        Self {
            value: serde_json::from_str(value).unwrap_or_else(|_| value.into()),
            runs: study.summary.runs,
            wins: study.summary.wins,
            interval: study.interval(risk, Run::is_won),
            damage: study.runs.iter().map(|run| run.damage as f64).sum::<f64>() / study.runs.len().max(1) as f64,
            comparison: None,
        }
    }

    pub fn label(&self) -> String {
        self.value.as_str().map_or_else(|| self.value.to_string(), str::to_owned)
    }

    pub fn win_rate(&self) -> f64 {
        self.wins as f64 / self.runs.max(1) as f64
    }

    /// Formats the number of runs, the share of wins, its interval, and the damage.
    pub fn figures(&self) -> [String; 4] {
        let [share, low, high] = [self.win_rate(), self.interval[0], self.interval[1]].map(|it| it * 100.0);
        [
            self.runs.to_string(),
            format!("{share:.1}%"),
            format!("{low:.1}% to {high:.1}%"),
            format!("{:.1}", self.damage),
        ]
    }
}

pub struct Sweep {
    /// What the values are of.
    pub path: String,
    pub points: Vec<Point>,
    /// The index of the point that is the game as it is.
    pub present: Option<usize>,
    /// The studies of the other points.
    pub studies: Vec<Study>,
    /// Whether any value changed any run at all.
    has_effect: bool,
}

impl Sweep {
    /// Plays `as_it_is` and each value's study. A value without a study is the one that `as_it_is` has.
    pub fn play(
        lab: &Lab<'_>,
        path: String,
        as_it_is: &mut Study,
        mut values: Vec<(String, Option<Study>)>,
        runs: u64,
    ) -> io::Result<Self> {
        lab.play([&mut *as_it_is].into_iter().chain(values.iter_mut().filter_map(|it| it.1.as_mut())), runs)?;
        let risk = Risk::USUAL.shared_by(values.len());
        let point = |(value, study): &(String, Option<Study>)| {
            let study = study.as_ref().unwrap_or(as_it_is);
            Point {
                comparison: Some(Change::between(as_it_is, study, risk, Run::is_won)),
                ..Point::of(value, study, risk)
            }
        };
        let (points, present) = (values.iter().map(point).collect(), values.iter().position(|it| it.1.is_none()));
        let studies: Vec<Study> = values.into_iter().filter_map(|(_, study)| study).collect();
        let has_effect = studies.iter().any(|study| study.differs_from(as_it_is));
        Ok(Self { path, points, present, studies, has_effect })
    }

    /// Returns the answer in words. `won` is the word for a win.
    pub fn conclusion(&self, won: &str) -> String {
        let (Some(first), Some(last), path) = (self.points.first(), self.points.last(), &self.path) else {
            return String::new();
        };
        if !self.has_effect && !self.studies.is_empty() {
            return format!("No value of {path} changed any run. {WHY_NO_EFFECT}");
        }
        let clear = self.points.iter().filter(|it| it.comparison.is_some_and(|it| it.is_clear())).map(Point::label);
        let verdict = match clear.collect::<Vec<_>>() {
            clear if clear.is_empty() => "No value differs clearly from the game as it is.".into(),
            clear => format!("Clearly different from the game as it is: {}.", clear.join(", ")),
        };
        let ([from, to], [before, after]) =
            ([first, last].map(Point::label), [first, last].map(|it| it.figures()[1].clone()));
        format!("As {path} goes from {from} to {to}, the runs that are {won} go from {before} to {after}. {verdict}")
    }
}

//! Finds the value whose share of wins is nearest to a target.
//!
//! It tries a few values that are spread over the range, and goes on between the two that lie either side of the target.
//! A value is played only until its interval leaves the target out, unless it turns out to be the nearest.

use super::{
    intervals::Risk,
    lab::{Lab, stages},
    run::Run,
    setup::Setup,
    study::Study,
    sweep::{Point, WHY_NO_EFFECT},
    values::Values,
};
use delvers_world::Rules;
use std::{
    collections::{BTreeMap, btree_map::Entry},
    io,
    ops::RangeInclusive,
    sync::Arc,
};

/// Into how many parts a range is cut at a time.
const PARTS: u64 = 4;

/// What to search for.
pub struct Goal<'a> {
    pub values: &'a Values,
    /// The index of the value that is nearest to the game's present one. It breaks ties.
    pub present: Option<u64>,
    /// From 0 to 1.
    pub win_rate: f64,
    /// The most runs for one value.
    pub runs: u64,
}

pub struct Tuning {
    /// The share of wins that was asked for, from 0 to 1.
    pub target: f64,
    /// The nearest value, as YAML.
    pub value: String,
    pub nearest: Point,
    /// Every value that was played, in the order of the range.
    pub tried: Vec<Point>,
    pub studies: Vec<Study>,
}

/// The studies so far, by the index of their value.
struct Search<'a> {
    lab: &'a Lab<'a>,
    target: f64,
    runs: u64,
    studies: BTreeMap<u64, Study>,
}

impl Search<'_> {
    fn miss(&self, index: u64) -> f64 {
        self.studies[&index].summary.win_rate() - self.target
    }

    /// Plays each study for as long as its value may be on target.
    fn play_unclear(&mut self) -> io::Result<()> {
        let (target, risk) = (self.target, Risk::USUAL.shared_by(stages(self.runs).len()));
        for runs in stages(self.runs) {
            let may_hit = |study: &&mut Study| {
                let [low, high] = study.interval(risk, Run::is_won);
                (low..=high).contains(&target)
            };
            self.lab.play(self.studies.values_mut().filter(may_hit), runs)?;
        }
        Ok(())
    }

    /// The values that have been played, the nearest first. Of equals, the one nearest to `preferred` comes first.
    fn ranked(&self, preferred: u64) -> Vec<u64> {
        let mut played: Vec<u64> = self.studies.iter().filter(|it| it.1.run_count() > 0).map(|it| *it.0).collect();
        played.sort_by_key(|index| index.abs_diff(preferred));
        played.sort_by(|&one, &other| self.miss(one).abs().total_cmp(&self.miss(other).abs()));
        played
    }

    /// Two neighbours among the values tried that lie either side of the target, and have untried values between them.
    fn gap(&self) -> Option<RangeInclusive<u64>> {
        let pairs = self.studies.keys().copied().zip(self.studies.keys().copied().skip(1));
        let crossings = pairs.filter(|&(one, next)| self.miss(one) * self.miss(next) < 0.0);
        let nearness = |&(one, next): &(u64, u64)| self.miss(one).abs().min(self.miss(next).abs());
        let (one, next) = crossings.min_by(|one, other| nearness(one).total_cmp(&nearness(other)))?;
        (next - one > 1).then_some(one..=next)
    }
}

impl Tuning {
    /// `rules_for` loads the game with a value, and its error ends the search. Returns `None` if the lab is stopped before
    /// any run has ended.
    pub fn search<E>(
        lab: &Lab<'_>,
        setup: &Setup,
        goal: &Goal<'_>,
        rules_for: impl Fn(&str) -> Result<Arc<Rules>, E>,
    ) -> io::Result<Result<Option<Self>, E>> {
        let Goal { values, present, win_rate: target, runs } = *goal;
        let mut search = Search { lab, target, runs, studies: BTreeMap::new() };
        let (mut range, preferred) = (Some(0..=values.count() - 1), present.unwrap_or(0));
        while !lab.progress.should_stop() {
            if let Some((first, last)) = range.map(RangeInclusive::into_inner) {
                for index in (0..=PARTS).map(|part| first + (last - first) * part / PARTS) {
                    if let Entry::Vacant(place) = search.studies.entry(index) {
                        match rules_for(&values.get(index)) {
                            Ok(rules) => _ = place.insert(Study::new(&rules, setup.clone())),
                            Err(fault) => return Ok(Err(fault)),
                        }
                    }
                }
                search.play_unclear()?;
            } else {
                // The two nearest get all their runs, which may move them, or the crossing.
                let best: Vec<u64> = search.ranked(preferred).into_iter().take(2).collect();
                if best.iter().all(|index| search.studies[index].run_count() == runs) {
                    break;
                }
                lab.play(search.studies.iter_mut().filter(|it| best.contains(it.0)).map(|it| it.1), runs)?;
            }
            range = search.gap();
        }
        let point = |index: u64| Point::of(&values.get(index), &search.studies[&index], Risk::USUAL);
        let Some(&best) = search.ranked(preferred).first() else { return Ok(Ok(None)) };
        let tried = search.studies.keys().map(|&index| point(index)).filter(|point| point.runs > 0).collect();
        let (value, nearest) = (values.get(best), point(best));
        Ok(Ok(Some(Self { target, value, nearest, tried, studies: search.studies.into_values().collect() })))
    }

    /// Whether the target lies within the nearest value's interval.
    pub fn is_on_target(&self) -> bool {
        (self.nearest.interval[0]..=self.nearest.interval[1]).contains(&self.target)
    }

    /// Whether there were several values, and every run went the same with all of them.
    pub fn is_in_vain(&self) -> bool {
        self.tried.len() > 1 && self.studies.iter().all(|study| !study.differs_from(&self.studies[0]))
    }

    /// Returns the answer in words. `won` is the word for a win.
    pub fn conclusion(&self, won: &str) -> String {
        let ([_, share, interval, _], value, target) = (self.nearest.figures(), &self.value, self.target * 100.0);
        let result = format!("with {value}, {share} of runs are {won} (95% interval: {interval})");
        let is_above = |point: &Point| point.win_rate() > self.target;
        match () {
            () if self.is_in_vain() => format!("No value changed any run. {WHY_NO_EFFECT}"),
            () if self.is_on_target() => format!("The nearest to {target:.0}%: {result}."),
            () if self.tried.iter().any(is_above) && !self.tried.iter().all(is_above) => {
                format!("The share jumps over {target:.0}% from one value to the next. The nearest: {result}.")
            }
            () => format!("No value in the range reaches {target:.0}%. The nearest: {result}."),
        }
    }
}

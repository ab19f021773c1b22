//! Confidence intervals for a share of runs.
//!
//! A study of one level reuses a few heroes, and the runs of one hero are correlated. Its uncertainty therefore depends
//! on how much the heroes differ, however many runs each has.

use distrs::{Normal, StudentsT};

/// The chance that an interval misses the truth.
#[derive(Clone, Copy, Debug)]
pub(super) struct Risk(pub f64);

impl Risk {
    /// That of a 95% interval.
    pub const USUAL: Self = Self(0.05);

    /// The risk for each of several intervals, so that the chance of any miss stays the same (Bonferroni's correction).
    pub fn shared_by(self, intervals: usize) -> Self {
        Self(self.0 / intervals.max(1) as f64)
    }

    /// How many standard errors an interval reaches to each side.
    pub fn z(self) -> f64 {
        Normal::ppf(1.0 - self.0 / 2.0, 0.0, 1.0)
    }
}

/// A mean and its cluster-robust standard error. Each hero's runs are one cluster.
pub(super) struct ClusteredMean {
    pub mean: f64,
    error: f64,
    groups: usize,
}

impl ClusteredMean {
    /// Computes the mean of (hero index, value) pairs. Returns `None` unless there are several heroes and some repeat.
    pub fn of(values: impl Iterator<Item = (Option<usize>, f64)>) -> Option<Self> {
        let mut sums = std::collections::BTreeMap::<usize, (f64, f64)>::new();
        for (hero, value) in values {
            let (count, sum) = sums.entry(hero?).or_default();
            (*count, *sum) = (*count + 1.0, *sum + value);
        }
        let (runs, total) = sums.values().fold((0.0, 0.0), |all, own| (all.0 + own.0, all.1 + own.1));
        let (groups, mean) = (sums.len() as f64, total / runs);
        let squares: f64 = sums.values().map(|(count, sum)| (sum - count * mean).powi(2)).sum();
        let error = (squares * groups / (groups - 1.0)).sqrt() / runs;
        (groups > 1.0 && runs > groups).then_some(Self { mean, error, groups: sums.len() })
    }

    /// Returns half the width of the interval.
    pub fn margin(&self, risk: Risk) -> f64 {
        StudentsT::ppf(1.0 - risk.0 / 2.0, self.groups as u32 - 1) * self.error
    }

    /// Returns the two-sided p-value for the hypothesis that the true mean is 0.
    pub fn p_value(&self) -> f64 {
        match self.error > 0.0 {
            true => 2.0 * StudentsT::cdf(-self.mean.abs() / self.error, self.groups as u32 - 1),
            false => f64::from(u8::from(self.mean == 0.0)),
        }
    }
}

/// Returns Wilson's interval for the share of runs that are `true`.
/// If heroes repeat, it uses the effective sample size.
pub(super) fn interval_of(runs: impl Iterator<Item = (Option<usize>, bool)> + Clone, risk: Risk) -> [f64; 2] {
    let count = runs.clone().count() as f64;
    let share = runs.clone().filter(|(_, holds)| *holds).count() as f64 / count;
    let clustered = ClusteredMean::of(runs.map(|(hero, holds)| (hero, f64::from(u8::from(holds)))));
    // If all runs agree, the correlation within a hero cannot be estimated, so each hero counts once.
    let effective = clustered.map_or(count, |it| match share * (1.0 - share) {
        0.0 => it.groups as f64,
        spread => (spread * (risk.z() / it.margin(risk)).powi(2)).min(count),
    });
    wilson(share, effective, risk)
}

/// Returns Wilson's interval for a share of `count` independent trials.
pub(super) fn wilson(share: f64, count: f64, risk: Risk) -> [f64; 2] {
    if count == 0.0 {
        return [0.0, 1.0];
    }
    let z = risk.z();
    let margin = z * (count * share * (1.0 - share) + z * z / 4.0).sqrt();
    [-margin, margin].map(|margin| ((share * count + z * z / 2.0 + margin) / (count + z * z)).clamp(0.0, 1.0))
}

#[cfg(test)]
mod tests {
    use super::*;
    use delvers_grid::Random;

    #[test]
    fn independent_runs_get_wilsons_interval() {
        let [low, high] = interval_of((0..100).map(|run| (None, run < 20)), Risk::USUAL);
        assert!((low - 0.133_37).abs() < 1e-4 && (high - 0.288_83).abs() < 1e-4, "{low} {high}");
    }

    #[test]
    fn an_interval_over_heroes_holds_the_truth_19_times_in_20() {
        // Heroes win from 30% to 90% of their runs, so 60% on the whole.
        let mut random = Random::stream(1, "heroes");
        let (mut misses, mut naive_misses) = (0, 0);
        for _ in 0..1_000 {
            let skills: Vec<i32> = (0..16).map(|_| random.within(30..=90)).collect();
            let runs: Vec<_> = (0..800).map(|run| (Some(run % 16), random.chance(skills[run % 16]))).collect();
            let misses_truth = |[low, high]: [f64; 2]| usize::from(low > 0.6 || high < 0.6);
            misses += misses_truth(interval_of(runs.iter().copied(), Risk::USUAL));
            naive_misses += misses_truth(interval_of(runs.iter().map(|&(_, won)| (None, won)), Risk::USUAL));
        }
        assert!((25..=75).contains(&misses) && naive_misses > 300, "{misses} {naive_misses}");
    }
}

//! Tests whether two studies of the same seeds differ by more than chance.
//!
//! Runs are paired by seed, so only the seeds whose results differ carry any evidence.

use super::{
    intervals::{ClusteredMean, Risk},
    run::Run,
    study::Study,
};
use indexmap::IndexMap;
use serde::Serialize;
use std::fmt;

/// Whether a change is statistically significant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// Every seed gave the same result in both studies.
    Same,
    /// The change is not significant.
    Noise,
    /// The change is significant.
    Clear,
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Same => "no change",
            Self::Noise => "could be noise",
            Self::Clear => "clear",
        })
    }
}

/// The change in the share of runs in which something happened. All values are fractions of 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Change {
    pub before: f64,
    pub after: f64,
    pub change: f64,
    /// By Agresti and Min's method for pairs, widened if runs share heroes. It leaves out 0 only if the change is clear.
    pub interval: [f64; 2],
    pub verdict: Verdict,
}

impl Change {
    /// Compares the seeds that both studies have played.
    pub(super) fn between(before: &Study, after: &Study, risk: Risk, holds: impl Fn(&Run) -> bool) -> Self {
        let pairs = || before.runs.iter().zip(&after.runs).map(|(a, b)| (a.hero, holds(a), holds(b)));
        let gains = pairs().map(|(hero, a, b)| (hero, f64::from(i8::from(b) - i8::from(a))));
        Self::from_pairs(risk, pairs().map(|(_, a, b)| (a, b))).adjusted_for(ClusteredMean::of(gains), risk).coherent()
    }

    /// The interval and the test are different approximations, so this takes the more cautious of the two for both.
    fn coherent(self) -> Self {
        let [low, high] = self.interval;
        match self.verdict {
            Verdict::Clear if low > 0.0 || high < 0.0 => self,
            Verdict::Clear => Self { verdict: Verdict::Noise, ..self },
            Verdict::Same | Verdict::Noise => Self { interval: [low.min(0.0), high.max(0.0)], ..self },
        }
    }

    fn from_pairs(risk: Risk, pairs: impl Iterator<Item = (bool, bool)>) -> Self {
        let mut counts = [[0_u64; 2]; 2];
        pairs.for_each(|(before, after)| counts[usize::from(before)][usize::from(after)] += 1);
        let [[neither, gained], [lost, both]] = counts;
        let runs = (neither + gained + lost + both) as f64;
        let (gap, padded) = (gained as f64 - lost as f64, runs + 2.0);
        let margin = risk.z() * ((gained + lost + 1) as f64 - gap * gap / padded).sqrt() / padded;
        let verdict = match gained + lost {
            0 => Verdict::Same,
            flips if mcnemar_p_value(gained.min(lost), flips) < risk.0 => Verdict::Clear,
            _ => Verdict::Noise,
        };
        Self {
            before: (lost + both) as f64 / runs.max(1.0),
            after: (gained + both) as f64 / runs.max(1.0),
            change: gap / runs.max(1.0),
            interval: [(gap / padded - margin).max(-1.0), (gap / padded + margin).min(1.0)],
            verdict,
        }
    }

    /// Widens the interval and rechecks the verdict by hero, since a change that affects few heroes is less certain.
    fn adjusted_for(self, heroes: Option<ClusteredMean>, risk: Risk) -> Self {
        let Some(heroes) = heroes else { return self };
        let ([low, high], margin) = (self.interval, heroes.margin(risk));
        let is_doubtful = self.verdict == Verdict::Clear && heroes.p_value() >= risk.0;
        Self {
            interval: [low.min(heroes.mean - margin).max(-1.0), high.max(heroes.mean + margin).min(1.0)],
            verdict: if is_doubtful { Verdict::Noise } else { self.verdict },
            ..self
        }
    }

    pub fn is_clear(&self) -> bool {
        self.verdict == Verdict::Clear
    }

    /// Formats the shares before and after, the change in percentage points, and its interval.
    pub fn figures(&self) -> [String; 4] {
        let [before, after, change, low, high] =
            [self.before, self.after, self.change, self.interval[0], self.interval[1]].map(|share| share * 100.0);
        [format!("{before:.1}%"), format!("{after:.1}%"), format!("{change:+.1}"), format!("{low:+.1} to {high:+.1}")]
    }
}

/// McNemar's exact test: returns the chance that a fair coin shows either side at most `fewer` times in `flips`.
fn mcnemar_p_value(fewer: u64, flips: u64) -> f64 {
    // Use logarithms, since 0.5 to the power of thousands underflows.
    let (mut term, mut sum) = (-(flips as f64) * 2_f64.ln(), 0.0);
    for count in 0..=fewer {
        sum += term.exp();
        term += ((flips - count) as f64 / (count + 1) as f64).ln();
    }
    (2.0 * sum).min(1.0)
}

/// The differences between two studies of the same seeds.
#[derive(Debug, PartialEq, Serialize)]
pub struct Comparison {
    /// The number of seeds whose outcome, last turn, last level or killer changed.
    pub runs_changed: usize,
    pub wins: Change,
    /// The change in the clear rate of each level that both studies have, in play order.
    pub cleared: IndexMap<String, Change>,
    /// The change in each killer's share of runs, largest first.
    pub slain_by: IndexMap<String, Change>,
}

impl Comparison {
    pub fn between(before: &Study, after: &Study) -> Self {
        let pairs = || before.runs.iter().zip(&after.runs);
        let change =
            |rows, holds: &dyn Fn(&Run) -> bool| Change::between(before, after, Risk::USUAL.shared_by(rows), holds);
        let (old, new) = (&before.summary, &after.summary);
        let levels: Vec<&String> = new.cleared.keys().filter(|level| old.cleared.contains_key(*level)).collect();
        let cleared = |level: &&String| ((*level).clone(), change(levels.len(), &|run| run.has_cleared(level)));
        let killers: std::collections::BTreeSet<&String> = old.slain_by.keys().chain(new.slain_by.keys()).collect();
        let slain = |it: &&String| ((*it).clone(), change(killers.len(), &|run| run.killer() == Some(it.as_str())));
        let mut slain_by: IndexMap<String, Change> = killers.iter().map(slain).collect();
        slain_by.sort_by(|_, a, _, b| b.change.abs().total_cmp(&a.change.abs()).then(b.after.total_cmp(&a.after)));
        let end = |run: &Run| (run.outcome, run.turns, run.level.clone(), run.slain_by.clone());
        Self {
            runs_changed: pairs().filter(|(a, b)| end(a) != end(b)).count(),
            wins: change(1, &Run::is_won),
            cleared: levels.iter().map(cleared).collect(),
            slain_by,
        }
    }

    /// Returns the comparison's conclusion in words. `won` is the word for a win.
    pub fn conclusion(&self, won: &str) -> String {
        let [before, after, _, interval] = self.wins.figures();
        let way = if self.wins.change > 0.0 { "easier" } else { "harder" };
        let clear =
            self.cleared.values().chain(self.slain_by.values()).filter(|it| it.verdict == Verdict::Clear).count();
        let others = match clear {
            0 => "Nothing else differs clearly either.".into(),
            1 => "One other figure does differ clearly.".into(),
            _ => format!("{clear} other figures do differ clearly."),
        };
        match self.wins.verdict {
            _ if self.runs_changed == 0 => "No change: every run ended exactly as before.".into(),
            Verdict::Clear => {
                format!("Clearly {way}: {after} of runs are {won}, against {before} ({interval} points).")
            }
            Verdict::Same => format!("No change in which runs are {won}: {after} on both sides. {others}"),
            Verdict::Noise => format!(
                "{after} of runs are {won}, against {before}: that could be noise ({interval} points). {others} More runs would narrow it."
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use delvers_grid::Random;

    fn pairs(both: usize, lost: usize, gained: usize, neither: usize) -> impl Iterator<Item = (bool, bool)> {
        let kinds = [((true, true), both), ((true, false), lost), ((false, true), gained), ((false, false), neither)];
        kinds.into_iter().flat_map(|(pair, count)| std::iter::repeat_n(pair, count))
    }

    #[test]
    fn the_figures_match_independent_calculations() {
        let near = |a: f64, b: f64| assert!((a - b).abs() < 1e-4, "{a} is not {b}");
        near(mcnemar_p_value(1, 10), 22.0 / 1024.0);
        near(mcnemar_p_value(2_430, 5_000), 0.049_31);
        let change = Change::from_pairs(Risk::USUAL, pairs(50, 5, 15, 30));
        near(change.interval[0], 0.012_06);
        near(change.interval[1], 0.184_02);
        assert_eq!(
            (change.verdict, Change::from_pairs(Risk::USUAL.shared_by(10), pairs(50, 5, 15, 30)).verdict),
            (Verdict::Clear, Verdict::Noise)
        );
    }

    #[test]
    fn a_change_that_only_two_heroes_of_sixteen_feel_could_be_noise() {
        let gains = |felt_by: usize| {
            ClusteredMean::of((0..800).map(|run| (Some(run % 16), f64::from(u8::from(run % 16 < felt_by)))))
        };
        let of_two = Change::from_pairs(Risk::USUAL, pairs(0, 0, 100, 700));
        assert_eq!(
            (of_two.verdict, of_two.adjusted_for(gains(2), Risk::USUAL).verdict),
            (Verdict::Clear, Verdict::Noise)
        );
        assert!(of_two.adjusted_for(gains(2), Risk::USUAL).interval[0] < 0.0);
        assert_eq!(
            Change::from_pairs(Risk::USUAL, pairs(0, 0, 400, 400)).adjusted_for(gains(8), Risk::USUAL).verdict,
            Verdict::Clear
        );
    }

    #[test]
    fn chance_alone_is_seldom_called_clear() {
        let mut random = Random::stream(1, "coins");
        let trials: Vec<Change> = (0..2_000)
            .map(|_| Change::from_pairs(Risk::USUAL, (0..200).map(|_| (random.chance(20), random.chance(20)))))
            .collect();
        let alarms = trials.iter().filter(|it| it.verdict == Verdict::Clear).count();
        let misses = trials.iter().filter(|it| it.interval[0] > 0.0 || it.interval[1] < 0.0).count();
        assert!((30..=100).contains(&alarms) && (60..=130).contains(&misses), "{alarms} {misses}");
    }
}

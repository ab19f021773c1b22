//! Whether two studies of the same seeds differ by more than chance.
//!
//! Each seed is a pair, so only the seeds that came out differently carry any evidence.

use super::{
    Study,
    intervals::{Grouped, Z},
    run::Run,
};
use indexmap::IndexMap;
use serde::Serialize;
use std::fmt;

/// The chance of a false alarm that goes with a 95% interval.
const FALSE_ALARM: f64 = 0.05;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// Every seed came out as before.
    Same,
    Noise,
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

/// Of the share of runs in which something happened. All are fractions of 1.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Change {
    pub before: f64,
    pub after: f64,
    pub change: f64,
    /// 95%, by Agresti and Min's method for pairs. Where heroes are reused, it is widened to that over heroes.
    pub interval: [f64; 2],
    pub verdict: Verdict,
}

impl Change {
    /// The more `rows` are read together, the stronger the evidence that each needs.
    fn among(rows: usize, pairs: impl Iterator<Item = (bool, bool)>) -> Self {
        let mut counts = [[0_u64; 2]; 2];
        pairs.for_each(|(before, after)| counts[usize::from(before)][usize::from(after)] += 1);
        let [[neither, gained], [lost, both]] = counts;
        let runs = (neither + gained + lost + both) as f64;
        let (gap, padded) = (gained as f64 - lost as f64, runs + 2.0);
        let margin = Z * ((gained + lost + 1) as f64 - gap * gap / padded).sqrt() / padded;
        let verdict = match gained + lost {
            0 => Verdict::Same,
            flips if chance_of_so_lopsided(gained.min(lost), flips) < FALSE_ALARM / rows as f64 => Verdict::Clear,
            _ => Verdict::Noise,
        };
        Self {
            before: (lost + both) as f64 / runs,
            after: (gained + both) as f64 / runs,
            change: gap / runs,
            interval: [(gap / padded - margin).max(-1.0), (gap / padded + margin).min(1.0)],
            verdict,
        }
    }

    /// A change that rests on a few of the heroes is less sure than its runs make it look.
    fn allowing_for(self, heroes: Option<Grouped>, rows: usize) -> Self {
        let Some(heroes) = heroes else { return self };
        let ([low, high], margin) = (self.interval, heroes.margin());
        let is_doubtful = self.verdict == Verdict::Clear && heroes.chance_if_zero() >= FALSE_ALARM / rows as f64;
        Self {
            interval: [low.min(heroes.mean - margin).max(-1.0), high.max(heroes.mean + margin).min(1.0)],
            verdict: if is_doubtful { Verdict::Noise } else { self.verdict },
            ..self
        }
    }

    /// Before, after, the change in points, and its interval.
    pub fn figures(&self) -> [String; 4] {
        let [before, after, change, low, high] =
            [self.before, self.after, self.change, self.interval[0], self.interval[1]].map(|share| share * 100.0);
        [format!("{before:.1}%"), format!("{after:.1}%"), format!("{change:+.1}"), format!("{low:+.1} to {high:+.1}")]
    }
}

/// That a fair coin, in so many flips, shows one side or the other at most `fewer` times: McNemar's exact test.
fn chance_of_so_lopsided(fewer: u64, flips: u64) -> f64 {
    // In logarithms, since a half to the power of thousands is too small to hold.
    let (mut term, mut sum) = (-(flips as f64) * 2_f64.ln(), 0.0);
    for count in 0..=fewer {
        sum += term.exp();
        term += ((flips - count) as f64 / (count + 1) as f64).ln();
    }
    (2.0 * sum).min(1.0)
}

#[derive(Debug, PartialEq, Serialize)]
pub struct Comparison {
    /// How many seeds ended otherwise, in their outcome, turn, level or killer.
    pub runs_changed: usize,
    pub wins: Change,
    /// The levels that both have, in the order of the descent.
    pub cleared: IndexMap<String, Change>,
    /// The largest change first.
    pub slain_by: IndexMap<String, Change>,
}

impl Comparison {
    pub fn between(before: &Study, after: &Study) -> Self {
        let pairs = || before.runs.iter().zip(&after.runs);
        let change = |rows, holds: &dyn Fn(&Run) -> bool| {
            let gains = pairs().map(|(a, b)| (a.hero, f64::from(i8::from(holds(b)) - i8::from(holds(a)))));
            Change::among(rows, pairs().map(|(a, b)| (holds(a), holds(b)))).allowing_for(Grouped::of(gains), rows)
        };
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

    /// The answer, in plain words. `won` is what a win is called.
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
    fn the_figures_match_sums_done_apart() {
        let near = |a: f64, b: f64| assert!((a - b).abs() < 1e-4, "{a} is not {b}");
        near(chance_of_so_lopsided(1, 10), 22.0 / 1024.0);
        near(chance_of_so_lopsided(2_430, 5_000), 0.049_31);
        let change = Change::among(1, pairs(50, 5, 15, 30));
        near(change.interval[0], 0.012_06);
        near(change.interval[1], 0.184_02);
        assert_eq!((change.verdict, Change::among(10, pairs(50, 5, 15, 30)).verdict), (Verdict::Clear, Verdict::Noise));
    }

    #[test]
    fn a_change_that_only_two_heroes_of_sixteen_feel_could_be_noise() {
        let gains =
            |felt_by: usize| Grouped::of((0..800).map(|run| (Some(run % 16), f64::from(u8::from(run % 16 < felt_by)))));
        let of_two = Change::among(1, pairs(0, 0, 100, 700));
        assert_eq!((of_two.verdict, of_two.allowing_for(gains(2), 1).verdict), (Verdict::Clear, Verdict::Noise));
        assert!(of_two.allowing_for(gains(2), 1).interval[0] < 0.0);
        assert_eq!(Change::among(1, pairs(0, 0, 400, 400)).allowing_for(gains(8), 1).verdict, Verdict::Clear);
    }

    #[test]
    fn chance_alone_is_seldom_called_clear() {
        let mut random = Random::stream(1, "coins");
        let trials: Vec<Change> =
            (0..2_000).map(|_| Change::among(1, (0..200).map(|_| (random.chance(20), random.chance(20))))).collect();
        let alarms = trials.iter().filter(|it| it.verdict == Verdict::Clear).count();
        let misses = trials.iter().filter(|it| it.interval[0] > 0.0 || it.interval[1] < 0.0).count();
        assert!((30..=100).contains(&alarms) && (60..=130).contains(&misses), "{alarms} {misses}");
    }
}

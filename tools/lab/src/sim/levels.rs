//! What happened on one level, summed over runs.

use serde::Serialize;
use std::{collections::BTreeMap, ops::RangeInclusive};

/// Its fields are the JSON of one entry of `levels`.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct LevelFigures {
    /// The number of runs that came to the level, however often.
    pub arrived: u64,
    pub died: u64,
    pub rounds: u64,
    /// The rounds that began with no enemy awake.
    pub quiet_rounds: u64,
    /// For each amount of damage, how often another actor dealt it to the hero.
    pub hits: BTreeMap<u64, u64>,
    /// The number of enemies that died.
    pub kills: u64,
    pub ground_kills: u64,
    /// How often the hero left the level after its boss had died, and how many rounds that took in all.
    pub bosses_slain: u64,
    pub rounds_after_boss: u64,
}

fn percent(part: u64, whole: u64) -> String {
    if whole == 0 { "-".into() } else { format!("{:.1}%", part as f64 * 100.0 / whole as f64) }
}

impl LevelFigures {
    /// The headings of [`LevelFigures::columns`].
    pub const COLUMNS: [&str; 6] = ["arrived", "died", "quiet", "hits of 1", "by ground", "after boss"];

    pub(super) fn add(&mut self, other: &Self) {
        let Self { arrived, died, rounds, quiet_rounds, hits, kills, ground_kills, bosses_slain, rounds_after_boss } =
            other;
        self.arrived += arrived;
        self.died += died;
        self.rounds += rounds;
        self.quiet_rounds += quiet_rounds;
        hits.iter().for_each(|(&amount, count)| *self.hits.entry(amount).or_default() += count);
        self.kills += kills;
        self.ground_kills += ground_kills;
        self.bosses_slain += bosses_slain;
        self.rounds_after_boss += rounds_after_boss;
    }

    /// The sum over levels.
    pub fn sum<'a>(levels: impl IntoIterator<Item = &'a Self>) -> Self {
        let mut sum = Self::default();
        levels.into_iter().for_each(|level| sum.add(level));
        sum
    }

    /// The number of hits that dealt one of these amounts.
    pub fn hits_of(&self, amounts: RangeInclusive<u64>) -> u64 {
        self.hits.range(amounts).map(|(_, count)| count).sum()
    }

    /// Ranges of damage that cover all the hits: 0, 1, 2, 3 to 4, 5 to 8 and so on. Each comes with its label.
    pub fn hit_ranges(&self) -> Vec<(String, RangeInclusive<u64>)> {
        let next = |last: &RangeInclusive<u64>| Some(last.end() + 1..=(last.end() * 2).max(1));
        let (least, most) = (self.hits.keys().min().copied().unwrap_or(0), self.hits.keys().max().copied());
        let ranges = std::iter::successors(Some(0..=0), next).take_while(|range| Some(*range.start()) <= most);
        let label = |range: &RangeInclusive<u64>| match (range.start(), range.end()) {
            (first, last) if first == last => first.to_string(),
            (first, last) => format!("{first}-{last}"),
        };
        ranges.filter(|range| *range.end() >= least).map(|range| (label(&range), range)).collect()
    }

    /// The figures as a report's table shows them.
    pub fn columns(&self) -> [String; 6] {
        [
            self.arrived.to_string(),
            percent(self.died, self.arrived),
            percent(self.quiet_rounds, self.rounds),
            percent(self.hits_of(1..=1), self.hits_of(1..=u64::MAX)),
            percent(self.ground_kills, self.kills),
            self.rounds_after_boss.checked_div(self.bosses_slain).map_or("-".into(), |rounds| rounds.to_string()),
        ]
    }
}

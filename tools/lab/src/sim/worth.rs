//! What each item, affix, ability, enemy or option does to the share of wins, on paired seeds.
//!
//! The runs are played in stages, and a thing whose answer is plain gets no more. The risk of a wrong interval is shared
//! among all things and all stages, so looking early and often does not make chance pass for a difference.

use super::{
    compare::Change,
    intervals::Risk,
    lab::{Lab, stages},
    run::Run,
    setup::Setup,
    study::Study,
    subjects::Subjects,
};
use serde::Serialize;
use std::io;

/// A thing that changes the result of fewer seeds than this share needs fewer runs than the others for the same precision.
const FEW_CHANGED: f64 = 0.1;

/// Its fields are the JSON of one entry of `worth`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct WorthRow {
    pub id: String,
    #[serde(skip)]
    pub name: String,
    #[serde(flatten)]
    pub wins: Change,
    pub runs: u64,
    /// The change in the damage that the hero takes in an average run.
    pub damage: f64,
    /// Whether the thing can be used or worn, and the bot never did that.
    pub never_used: bool,
    /// The change in the number of levels that an average run clears.
    #[serde(skip)]
    levels: f64,
}

impl WorthRow {
    pub fn verdict(&self) -> String {
        if self.never_used && !self.wins.is_clear() { "never used".into() } else { self.wins.verdict.to_string() }
    }

    /// Formats the change in damage, with a sign.
    pub fn damage_figure(&self) -> String {
        // Adding 0 turns -0 into 0.
        format!("{:+.1}", (self.damage * 10.0).round() / 10.0 + 0.0)
    }
}

pub struct Worth {
    pub subjects: Subjects,
    /// The largest change comes first.
    pub rows: Vec<WorthRow>,
    /// The studies that were played besides that of the game as it is.
    pub studies: Vec<Study>,
}

/// A thing that is being weighed, with the indices of its two studies.
struct Pair {
    id: String,
    name: String,
    before: usize,
    after: usize,
}

fn row_of(pair: &Pair, studies: &[&mut Study], risk: Risk) -> WorthRow {
    let (before, after) = (&*studies[pair.before], &*studies[pair.after]);
    let runs = before.run_count().min(after.run_count());
    let mean_change = |measure: fn(&Run) -> f64| {
        before.runs.iter().zip(&after.runs).map(|(a, b)| measure(b) - measure(a)).sum::<f64>() / runs.max(1) as f64
    };
    WorthRow {
        id: pair.id.clone(),
        name: pair.name.clone(),
        wins: Change::between(before, after, risk, Run::is_won),
        runs,
        never_used: after.unused_gifts().any(|id| id.as_str() == pair.id),
        damage: mean_change(|run| run.damage as f64),
        levels: mean_change(|run| run.cleared.len() as f64),
    }
}

/// Whether more runs would tell more: whether a row matters at all or, if it may be the first, how much.
fn is_unclear(row: &WorthRow, all: &[WorthRow], narrow: f64) -> bool {
    let [low, high] = row.wins.interval;
    let is_beaten = all.iter().any(|other| other.wins.interval[0] > high);
    high - low > 2.0 * narrow && !(row.wins.is_clear() && is_beaten)
}

impl Worth {
    /// Plays `as_it_is` in full, to see what the levels hold, and then each thing for at most `runs` runs.
    pub fn play(lab: &Lab<'_>, subjects: Subjects, as_it_is: &mut Study, runs: u64) -> io::Result<Self> {
        lab.play([&mut *as_it_is], runs)?;
        let mut others: Vec<Study> = Vec::new();
        let mut index_of = |setup: Setup| {
            let known = [&*as_it_is].into_iter().chain(&others).position(|study| study.setup == setup);
            known.unwrap_or_else(|| {
                others.push(Study::new(&as_it_is.rules, setup));
                others.len()
            })
        };
        let pairs: Vec<Pair> = (subjects.trials(as_it_is).into_iter())
            .map(|it| Pair { id: it.id, name: it.name, before: index_of(it.before), after: index_of(it.after) })
            .collect();

        let mut studies: Vec<&mut Study> = [as_it_is].into_iter().chain(&mut others).collect();
        let risk = Risk::USUAL.shared_by(pairs.len() * stages(runs).len());
        let narrow = risk.z() * (FEW_CHANGED / runs as f64).sqrt();
        let mut rows: Vec<WorthRow> = pairs.iter().map(|pair| row_of(pair, &studies, risk)).collect();
        for stage in stages(runs) {
            let unclear = pairs.iter().zip(&rows).filter(|(_, row)| row.runs == 0 || is_unclear(row, &rows, narrow));
            let wanted: Vec<usize> = unclear.flat_map(|(pair, _)| [pair.before, pair.after]).collect();
            let playing = studies.iter_mut().enumerate().filter(|(index, _)| wanted.contains(index));
            lab.play(playing.map(|(_, study)| &mut **study), stage)?;
            rows = pairs.iter().map(|pair| row_of(pair, &studies, risk)).collect();
        }
        rows.retain(|row| row.runs > 0);
        // Where nearly every run is won, or none, many things tie.
        let rank = |row: &WorthRow| [row.wins.change, row.levels, -row.damage];
        rows.sort_by(|one, other| rank(other).partial_cmp(&rank(one)).unwrap_or(std::cmp::Ordering::Equal));
        Ok(Self { subjects, rows, studies: others })
    }

    /// Returns the answer in words.
    pub(super) fn conclusion(&self, as_it_is: &Study) -> String {
        let (kinds, win_rate) = (self.subjects.name(), as_it_is.summary.win_rate());
        let Some(best) = self.rows.first() else { return format!("These runs have no {kinds} to weigh.") };
        let clear = self.rows.iter().filter(|row| row.wins.is_clear()).count();
        let advice = match () {
            () if win_rate > 0.6 && best.wins.after > 0.85 => {
                " So many runs are won that little can be gained; a harder level or a weaker bot shows more."
            }
            () if win_rate < 0.02 && clear == 0 => {
                " Hardly a run is won; an easier level or a stronger bot shows more."
            }
            () if clear == 0 => " More runs would narrow the intervals.",
            () => "",
        };
        let unused = match self.rows.iter().filter(|row| row.never_used).count() {
            0 => String::new(),
            count => format!(" The bot never used {count} of them{}.", as_it_is.setup.advice_on_unused()),
        };
        format!("The {kinds} that clearly change the share of wins: {clear} of {}.{advice}{unused}", self.rows.len())
    }
}

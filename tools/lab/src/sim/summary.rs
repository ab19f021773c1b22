//! The totals of a study.

use super::{
    levels::LevelFigures,
    run::{NOBODY, Run},
    scope::SimScope,
    tally::Tally,
};
use crate::Choice;
use delvers_content::{
    Diagnostics, Id,
    defs::{ItemDef, PromptDef},
};
use delvers_world::{Outcome, Rules};
use indexmap::IndexMap;
use serde::Serialize;
use std::collections::BTreeMap;

type Counts = BTreeMap<String, u64>;

/// The totals over a study's runs. Its fields are the JSON output of `delvers sim`.
#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Summary {
    pub runs: u64,
    pub wins: u64,
    pub deaths: u64,
    pub stalls: u64,
    pub script_errors: u64,
    /// The total number of turns in all runs.
    pub turns: u64,
    /// How many runs cleared each level, in play order.
    pub cleared: IndexMap<String, u64>,
    /// The figures of each level, in play order.
    pub levels: IndexMap<String, LevelFigures>,
    pub died_in: Counts,
    pub slain_by: Counts,
    /// How many heroes died with each effect on them.
    pub died_with: Counts,
    /// How many won runs ended on each screen.
    pub endings: Counts,
    /// The total damage that the hero took from each kind of actor, in all runs.
    pub damage_from: Counts,
    pub item_use: Counts,
    /// Items that were never used or worn, and options that were never chosen.
    pub never_used: Vec<String>,
    pub fallen: Vec<Death>,
    pub stalled_seeds: Vec<u64>,
    /// The script errors, one for each source location.
    pub errors: Diagnostics,
}

/// One run that ended in death.
#[derive(Debug, PartialEq, Serialize)]
pub struct Death {
    pub seed: u64,
    pub level: Id,
    pub turn: u64,
    pub slain_by: String,
}

fn add(counts: &mut Counts, name: impl ToString, amount: u64) {
    let total = counts.entry(name.to_string()).or_default();
    *total = total.saturating_add(amount);
}

fn never_used(tally: &Tally, rules: &Rules) -> Vec<String> {
    let items = rules.content().all::<ItemDef>().iter();
    let items = items.filter(|(id, def)| def.slot.is_some() || rules.is_usable(&(*id).clone().into()));
    let items =
        items.map(|(id, _)| id.id()).filter(|id| !tally.item_use.contains_key(*id) && !tally.equipped.contains(*id));
    let prompts = rules.content().all::<PromptDef>().iter();
    let choices = prompts
        .flat_map(|(id, def)| def.options.keys().map(|option| Choice { prompt: id.clone(), option: option.clone() }));
    let choices = choices.filter(|it| !tally.chosen.contains(it)).map(|it| format!("{} {}", it.prompt, it.option));
    items.map(Id::to_string).chain(choices).collect()
}

impl Summary {
    pub(super) fn of(runs: &[Run], tally: &Tally, rules: &Rules, scope: &SimScope) -> Self {
        let content = rules.content();
        let levels = scope.level().map_or_else(|| content.levels_in_order().collect(), |level| vec![level]);
        let mut summary = Self {
            cleared: levels.iter().map(|it| (it.to_string(), 0)).collect(),
            levels: levels.iter().map(|it| (it.to_string(), LevelFigures::default())).collect(),
            ..Self::default()
        };
        summary.levels.extend(tally.levels.iter().map(|(id, figures)| (id.to_string(), figures.clone())));
        runs.iter().for_each(|run| summary.count(run));
        tally.item_use.iter().for_each(|(item, &count)| add(&mut summary.item_use, item, count));
        for (source, &amount) in &tally.damage_from {
            add(&mut summary.damage_from, source.as_ref().map_or(NOBODY, Id::as_str), amount);
        }
        Self { never_used: never_used(tally, rules), ..summary }
    }

    /// The share of runs that were won, from 0 to 1.
    pub fn win_rate(&self) -> f64 {
        self.wins as f64 / self.runs.max(1) as f64
    }

    fn count(&mut self, run: &Run) {
        self.runs += 1;
        self.turns += run.turns;
        run.cleared.iter().for_each(|level| *self.cleared.entry(level.to_string()).or_default() += 1);
        if let Some(killer) = run.killer() {
            self.deaths += 1;
            run.last_effects.iter().for_each(|effect| add(&mut self.died_with, effect, 1));
            add(&mut self.died_in, &run.level, 1);
            self.levels.entry(run.level.to_string()).or_default().died += 1;
            add(&mut self.slain_by, killer, 1);
            self.fallen.push(Death {
                seed: run.seed,
                level: run.level.clone(),
                turn: run.turns,
                slain_by: killer.into(),
            });
        } else if run.outcome == Some(Outcome::Won) {
            self.wins += 1;
            run.ending.iter().for_each(|ending| add(&mut self.endings, ending, 1));
        } else {
            self.stalls += 1;
            self.stalled_seeds.push(run.seed);
        }
        self.script_errors += run.faults.len() as u64;
        for fault in &run.faults {
            if self.errors.iter().all(|known| known.place() != fault.place()) {
                self.errors.push(fault.clone());
            }
        }
    }
}

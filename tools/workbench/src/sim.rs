//! Letting a bot play whole runs, and adding up how they went.

use crate::{Bot, Style};
use delvers_content::{
    Diagnostic, Diagnostics, Name,
    defs::{ItemDef, PromptDef},
};
use delvers_world::{Command, Event, Outcome, Rules, Start, World};
use indexmap::IndexMap;
use serde::Serialize;
use std::{
    collections::{BTreeMap, BTreeSet},
    sync::{
        Arc,
        atomic::{AtomicU64, Ordering},
    },
    thread,
};

/// This many commands in a row without a kill, a find or a new level are a stall. Crossing a level takes about 200.
const STALL: u32 = 2_000;
/// So are this many in all, since endless summons would pass for progress.
const LONGEST_RUN: u32 = 100_000;
/// Deep enough that scripts never need a stack of their own.
const STACK: usize = 64 << 20;

pub struct Plan {
    pub runs: u64,
    /// Each run has the next.
    pub first_seed: u64,
    pub style: Style,
    /// The stat that the bot builds its hero on, if any.
    pub favourite: Option<Name>,
    pub jobs: usize,
}

/// The same for any number of jobs.
#[derive(Debug, Default, PartialEq, Serialize)]
pub struct Summary {
    pub runs: u64,
    pub wins: u64,
    pub deaths: u64,
    pub stalls: u64,
    pub script_errors: u64,
    /// In all the runs together.
    pub turns: u64,
    /// In the order of the descent.
    pub cleared: IndexMap<String, u64>,
    pub died_in: BTreeMap<String, u64>,
    pub slain_by: BTreeMap<String, u64>,
    /// The effects that were on the hero as it died.
    pub died_with: BTreeMap<String, u64>,
    /// The last screens of the runs that were won.
    pub endings: BTreeMap<String, u64>,
    /// Items that were never used or worn, and options that were never chosen.
    pub never_used: Vec<String>,
    pub stalled_seeds: Vec<u64>,
    /// Each script error, once.
    pub errors: Diagnostics,
}

struct Run {
    seed: u64,
    outcome: Option<Outcome>,
    turns: u64,
    level: String,
    slain_by: Option<String>,
    last_effects: Vec<String>,
    ending: Option<String>,
    cleared: BTreeSet<String>,
    used: BTreeSet<String>,
    faults: Vec<Diagnostic>,
}

fn play(rules: &Arc<Rules>, seed: u64, plan: &Plan) -> Run {
    let mut world = World::start(rules.clone(), &Start { seed, ..Start::default() });
    let mut bot = Bot::new(plan.style).favouring(plan.favourite.clone());
    let mut used: BTreeSet<String> = world.hero().equipment().map(|(_, stack)| stack.item.to_string()).collect();
    let (mut cleared, mut idle) = (BTreeSet::new(), 0);
    for _ in 0..LONGEST_RUN {
        let Some(command) = bot.decide(&mut world).filter(|_| idle < STALL) else { break };
        let (level, prompt) = (world.level().id().clone(), world.prompt().map(|prompt| prompt.def.clone()));
        match (world.play(&command), &command, prompt) {
            (Ok(()), Command::Use(item, _) | Command::Equip(item), _) => used.insert(item.to_string()),
            (Ok(()), Command::Choose(option), Some(prompt)) => used.insert(format!("{prompt} {option}")),
            _ => false,
        };
        let is_progress =
            |event: &Event| matches!(event, Event::Died { .. } | Event::PickedUp { .. } | Event::Arrived { .. });
        idle = if world.take_events().iter().any(is_progress) { 0 } else { idle + 1 };
        if *world.level().id() != level || world.outcome() == Some(Outcome::Won) {
            cleared.insert(level.to_string());
        }
    }
    let (level, slain_by) = (world.level().id().to_string(), world.slain_by().map(ToString::to_string));
    Run {
        seed,
        outcome: world.outcome(),
        turns: world.turn(),
        level,
        slain_by,
        last_effects: world.hero().effects.iter().map(|it| it.effect.to_string()).collect(),
        ending: world.ending().map(ToString::to_string),
        cleared,
        used,
        faults: world.take_faults(),
    }
}

/// `on_run` is called as each run ends, from any thread.
pub fn simulate(rules: &Arc<Rules>, plan: &Plan, on_run: impl Fn() + Sync) -> std::io::Result<Summary> {
    let next = AtomicU64::new(0);
    let work = || {
        let mut tally = Tally::default();
        for number in
            std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed)).take_while(|&number| number < plan.runs)
        {
            tally.add(play(rules, plan.first_seed.wrapping_add(number), plan));
            on_run();
        }
        tally
    };
    let tallies = thread::scope(|scope| {
        let workers: Vec<_> = (0..plan.jobs)
            .map(|_| thread::Builder::new().stack_size(STACK).spawn_scoped(scope, work))
            .collect::<Result<_, _>>()?;
        let finish = |worker: thread::ScopedJoinHandle<'_, Tally>| {
            worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        };
        Ok::<Vec<Tally>, std::io::Error>(workers.into_iter().map(finish).collect())
    })?;
    Ok(summarise(tallies, rules))
}

/// One thread's runs, with what they used pooled so that memory stays small.
#[derive(Default)]
struct Tally {
    runs: Vec<Run>,
    used: BTreeSet<String>,
}

impl Tally {
    fn add(&mut self, mut run: Run) {
        self.used.append(&mut run.used);
        self.runs.push(run);
    }
}

fn summarise(tallies: Vec<Tally>, rules: &Rules) -> Summary {
    let content = rules.content();
    let used: BTreeSet<String> = tallies.iter().flat_map(|tally| tally.used.iter().cloned()).collect();
    let mut runs: Vec<Run> = tallies.into_iter().flat_map(|tally| tally.runs).collect();
    runs.sort_by_key(|run| run.seed);
    let items = content
        .all::<ItemDef>()
        .iter()
        .filter(|(id, def)| def.slot.is_some() || rules.is_usable(id))
        .map(|(id, _)| id.to_string());
    let options = content
        .all::<PromptDef>()
        .iter()
        .flat_map(|(id, def)| def.options.keys().map(move |option| format!("{id} {option}")));
    let mut summary = Summary {
        cleared: content.descent().map(|level| (level.to_string(), 0)).collect(),
        never_used: items.chain(options).filter(|name| !used.contains(name)).collect(),
        ..Summary::default()
    };
    for run in runs {
        summary.runs += 1;
        summary.turns += run.turns;
        run.cleared.into_iter().for_each(|level| *summary.cleared.entry(level).or_default() += 1);
        match run.outcome {
            Some(Outcome::Won) => {
                summary.wins += 1;
                run.ending.into_iter().for_each(|ending| *summary.endings.entry(ending).or_default() += 1);
            }
            Some(Outcome::Lost) => {
                summary.deaths += 1;
                run.last_effects.into_iter().for_each(|effect| *summary.died_with.entry(effect).or_default() += 1);
                *summary.died_in.entry(run.level).or_default() += 1;
                *summary.slain_by.entry(run.slain_by.unwrap_or_else(|| "nobody".into())).or_default() += 1;
            }
            None => summary.stalled_seeds.push(run.seed),
        }
        summary.script_errors += run.faults.len() as u64;
        let is_new = |fault: &Diagnostic| summary.errors.iter().all(|known| known.place() != fault.place());
        let new: Vec<Diagnostic> = run.faults.into_iter().filter(is_new).collect();
        summary.errors.extend(new);
    }
    Summary { stalls: summary.stalled_seeds.len() as u64, ..summary }
}

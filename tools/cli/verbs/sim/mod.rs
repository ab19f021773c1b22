//! `delvers sim`.

mod experiments;
mod publish;
mod text;

use crate::{
    arguments::{Mods, Sim},
    output::{Failure, note, note_diagnostics, thread_error},
    patching::Patcher,
    places,
    progress::RunProgress,
};
use delvers_host::{Load, ModLoader};
use delvers_lab::sim::{SimScope, Study};
use delvers_world::Rules;
use publish::{Results, publish};
use std::sync::{
    Arc,
    atomic::{AtomicBool, Ordering},
    mpsc::channel,
};

pub fn sim(arguments: &Sim) -> Result<(), Failure> {
    if arguments.sweep.is_some() || arguments.worth.is_some() {
        return experiments::run(arguments);
    }
    arguments.bot_options.check_effort()?;
    let is_stale = Arc::new(AtomicBool::new(false));
    let mut simulator =
        Simulator { arguments, is_stale: is_stale.clone(), unpatched: None, scope: None, earlier: None };
    let sides = [Some(arguments.mods.clone()), arguments.bot_options.changed_mods(&arguments.mods)];
    let sides = sides.into_iter().flatten().map(|mods| simulator.patch(mods)).collect::<Result<Vec<_>, _>>()?;
    let loaders = sides.iter().map(|mods| ModLoader::new(places::search(mods)));
    if !arguments.watch {
        return simulator.run_studies(&loaders.map(|mut loader| loader.load()).collect::<Vec<_>>());
    }

    let (sender, reloads) = channel();
    let watch = |(side, loader): (usize, ModLoader)| {
        let (sender, is_stale) = (sender.clone(), is_stale.clone());
        loader.watch(move |load| {
            is_stale.store(true, Ordering::Relaxed);
            _ = sender.send((side, load));
        })
    };
    let (mut loads, _watches): (Vec<Load>, Vec<_>) = loaders.enumerate().map(watch).unzip();
    loop {
        match simulator.run_studies(&loads) {
            Ok(()) | Err(Failure::Reported) => note(super::WATCHING),
            Err(other) => return Err(other),
        }
        let next = reloads.recv().ok();
        is_stale.store(false, Ordering::Relaxed);
        next.into_iter().chain(reloads.try_iter()).for_each(|(side, load)| loads[side] = load);
    }
}

/// Runs studies, and holds the state that lasts between them under `--watch`.
struct Simulator<'a> {
    arguments: &'a Sim,
    /// Set when a file is saved during the current study.
    is_stale: Arc<AtomicBool>,
    /// With `--set`, the first side's rules without it.
    unpatched: Option<Arc<Rules>>,
    /// The cached scope, so that every study under `--watch` uses the same heroes.
    scope: Option<SimScope>,
    /// The baseline for `--against`, or else the previous study.
    earlier: Option<Study>,
}

impl Simulator<'_> {
    /// Adds the values of `--set` to one side's mods.
    fn patch(&mut self, mods: Mods) -> Result<Mods, Failure> {
        if self.arguments.bot_options.set.is_empty() {
            return Ok(mods);
        }
        let patcher = Patcher::new(&mods, &self.arguments.bot_options.set)?;
        self.unpatched.get_or_insert_with(|| patcher.unpatched.clone());
        Ok(patcher.load(None)?.0)
    }

    /// Runs the studies and prints the report. `loads` has the mods' load, then the load with `--against`, if given.
    fn run_studies(&mut self, loads: &[Load]) -> Result<(), Failure> {
        let (Sim { runs, batch, bot_options, watch, .. }, first) = (self.arguments, &loads[0]);
        let last = loads.iter().find(|load| load.rules.is_none()).unwrap_or(&loads[loads.len() - 1]);
        note_diagnostics(&last.diagnostics);
        let (baseline, rules) = first.rules.as_ref().zip(last.rules.as_ref()).ok_or(Failure::Reported)?;
        let study_of = |rules: &Arc<Rules>| bot_options.setup(rules.content()).map(|setup| Study::new(rules, setup));
        let mut subject = study_of(rules)?;

        let is_compared = bot_options.against.is_some();
        if is_compared && self.earlier.as_ref().is_none_or(|it| !Arc::ptr_eq(it.rules(), baseline)) {
            let on_first_side = |failure| match failure {
                Failure::Usage(fault) => Failure::Usage(format!("without --against, {fault}")),
                other => other,
            };
            self.earlier = Some(study_of(baseline).map_err(on_first_side)?);
        }
        if is_compared && baseline.content().hash() == rules.content().hash() {
            note(
                "note: both sides have the same files; --against takes a mod that is not in use, or an edited copy of one",
            );
        }
        let has_level =
            |scope: &SimScope| scope.level().is_none_or(|it| baseline.content().has(it) && rules.content().has(it));
        let sample = || bot_options.scope(self.unpatched.as_ref().unwrap_or(baseline), rules, batch.threads());
        let scope = self.scope.take().filter(has_level).map_or_else(sample, Ok)?;
        let scope = &*self.scope.insert(scope);

        let progress = if *watch { RunProgress::new(self.is_stale.clone()) } else { RunProgress::until_ctrl_c() };
        let studies = self.earlier.as_mut().filter(|_| is_compared).into_iter().chain([&mut subject]);
        batch.lab(scope, &progress).play(studies, *runs).map_err(thread_error)?;
        let is_interrupted = progress.finish();
        if is_interrupted && *watch {
            return Err(Failure::Reported);
        }
        let results =
            Results { scope, baseline: self.earlier.as_ref(), subject: &subject, experiment: None, is_interrupted };
        let published = publish(self.arguments, &results);
        if !is_compared {
            self.earlier = Some(subject);
        }
        published
    }
}

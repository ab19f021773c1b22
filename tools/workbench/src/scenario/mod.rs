//! Scenarios: a small map, some commands, and what must then be true.

mod capture;
mod expect;
mod params;
mod setup;
mod steps;

pub use capture::{scenario_of, write_current_run};
#[cfg(feature = "schemars")]
pub use setup::derive_schema;
pub use setup::{SCHEMA, Scenario};

use delvers_content::{Diagnostic, Diagnostics, Document, ModId, Place, ScenarioFile};
use delvers_content::{Ref, defs::ReactionDef};
use delvers_view::English;
use delvers_world::{Command, Event, Recorder, Rules, Start, World};
use expect::Cast;
use std::sync::Arc;

/// The result of one scenario.
pub struct Verdict {
    pub name: String,
    /// The errors. Empty if the scenario passed.
    pub faults: Diagnostics,
    pub printed: Vec<String>,
    /// The start, and the commands that were accepted. `None` if the scenario could not be read.
    played: Option<(Start, Vec<Command>)>,
}

impl Verdict {
    /// Plays the scenario again, and returns its replay. `None` if it played no command.
    pub fn replay(&self, rules: &Arc<Rules>) -> Option<String> {
        let (start, commands) = self.played.as_ref().filter(|(_, commands)| !commands.is_empty())?;
        let (mut world, mut recorder) = (World::start(rules.clone(), start), Recorder::default());
        commands.iter().for_each(|command| _ = recorder.play(&mut world, command));
        Some([Recorder::first_line(world.content()), recorder.take_text()].concat())
    }
}

/// Runs each scenario in the file, and returns their verdicts. `---` lines separate scenarios.
pub fn run_file(file: &ScenarioFile, rules: &Arc<Rules>) -> Vec<Verdict> {
    run_file_with_observer(file, rules, &mut |_| {})
}

/// Like [`run_file`], and calls `observer` with the world at the start and after each step.
pub fn run_file_with_observer(
    file: &ScenarioFile,
    rules: &Arc<Rules>,
    observer: &mut dyn FnMut(&World),
) -> Vec<Verdict> {
    let failed = |faults| Verdict { name: file.shown.clone(), faults, printed: Vec::new(), played: None };
    let documents = match Document::parse_all(&file.owner, &file.shown, &file.bytes) {
        Ok(documents) => documents,
        Err(faults) => return vec![failed(faults)],
    };
    let verdict = |document: &Document| match Scenario::read(document, &file.owner, rules.content()) {
        Err(faults) => failed(faults),
        Ok(scenario) => {
            let mut runner = Runner::start(&scenario, &file.owner, rules);
            observer(&runner.world);
            let faults = runner.run(&scenario, document, observer).err().unwrap_or_default();
            Verdict {
                name: scenario.name.unwrap_or_else(|| file.shown.clone()),
                faults,
                printed: runner.world.take_printed(),
                played: Some((scenario.start, runner.commands)),
            }
        }
    };
    documents.iter().map(verdict).collect()
}

/// The state of a scenario while its steps run.
struct Runner<'a> {
    world: World,
    cast: Cast,
    home: &'a ModId,
    commands: Vec<Command>,
    /// The log lines of the last step.
    said: Vec<String>,
    /// The sprites and poses that the last step animated.
    animated: Vec<String>,
    /// The reactions of the last step.
    reacted: Vec<Ref<ReactionDef>>,
}

impl<'a> Runner<'a> {
    fn start(scenario: &Scenario, home: &'a ModId, rules: &Arc<Rules>) -> Self {
        let world = World::start(rules.clone(), &scenario.start);
        let mut runner = Self {
            cast: Cast::of(&scenario.start, &world),
            world,
            home,
            commands: Vec::new(),
            said: Vec::new(),
            animated: Vec::new(),
            reacted: Vec::new(),
        };
        runner.collect_events();
        runner
    }

    fn run(
        &mut self,
        scenario: &Scenario,
        document: &Document,
        observer: &mut dyn FnMut(&World),
    ) -> Result<(), Diagnostics> {
        let steps = document.place_of(&["steps"]);
        if scenario.steps.is_empty() {
            return Err(Diagnostic::error(steps, "a scenario without steps tests nothing")
                .with_help("add `steps:`, with commands and an `expect`")
                .into());
        }
        if let Some(actor) = self.world.level().set_aside_actors().first() {
            let (id, side) = (&actor.def, actor.body(self.world.content()).w);
            return Err(Diagnostic::error(document.place_of(&["map"]), format!("`{id}` fits nowhere on this map"))
                .with_help(format!("it fills {side} by {side} cells, from its letter to the right and down"))
                .into());
        }
        self.check_scripts(steps)?;
        for step in &scenario.steps {
            let place = document.place(step);
            let outcome = self.step(&step.value.0);
            self.check_scripts(&place)?;
            observer(&self.world);
            outcome.map_err(|failures| {
                failures.into_iter().map(|message| Diagnostic::error(&place, message)).collect::<Diagnostics>()
            })?;
        }
        Ok(())
    }

    fn check_scripts(&mut self, step: &Place) -> Result<(), Diagnostics> {
        let faults: Diagnostics =
            self.world.take_faults().into_iter().map(|fault| fault.with_related(step, "during this step")).collect();
        if faults.is_empty() { Ok(()) } else { Err(faults) }
    }

    fn collect_events(&mut self) {
        let events = self.world.take_events();
        for event in &events {
            if let Event::Reacted { reaction, .. } = event
                && !self.reacted.contains(reaction)
            {
                self.reacted.push(reaction.clone());
            }
        }
        self.animated.extend(events.iter().filter_map(|event| match event {
            Event::Animated { sprite, .. } | Event::Flew { sprite, .. } | Event::Burst { sprite, .. } => {
                Some(sprite.to_string())
            }
            Event::Posed { pose, .. } => Some(pose.name().into()),
            _ => None,
        }));
        self.said.extend(English(self.world.rules()).log(&events, &self.world).into_iter().map(|(line, _)| line));
        self.said.extend(English(self.world.rules()).hints(&events));
    }
}

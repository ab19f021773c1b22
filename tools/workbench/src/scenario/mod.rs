//! Scenarios: a small map, some commands, and what must then be true.

mod capture;
mod expect;
mod setup;
mod steps;

pub use capture::write_for;
pub use setup::Scenario;
pub(crate) use setup::schema;

use delvers_content::{Diagnostic, Diagnostics, Document, ModId, Place, ScenarioFile};
use delvers_view::English;
use delvers_world::{Event, Rules, World};
use expect::Cast;
use std::sync::Arc;

/// How one scenario went.
pub struct Verdict {
    pub name: String,
    /// Empty if it passed.
    pub faults: Diagnostics,
    pub printed: Vec<String>,
}

/// A verdict for each scenario in the file; `---` lines divide them.
pub fn run_file(file: &ScenarioFile, rules: &Arc<Rules>) -> Vec<Verdict> {
    watch_file(file, rules, &mut |_| {})
}

/// The same, showing `observer` the world after each step.
pub fn watch_file(file: &ScenarioFile, rules: &Arc<Rules>, observer: &mut dyn FnMut(&World)) -> Vec<Verdict> {
    let failed = |faults| Verdict { name: file.shown.clone(), faults, printed: Vec::new() };
    let documents = match Document::parse_all(&file.owner, &file.shown, &file.bytes) {
        Ok(documents) => documents,
        Err(faults) => return vec![failed(faults)],
    };
    let verdict = |document: &Document| match Scenario::read(document, &file.owner, rules.content()) {
        Err(faults) => failed(faults),
        Ok(scenario) => {
            let mut playing = Playing::start(&scenario, &file.owner, rules);
            let faults = playing.run(&scenario, document, observer).err().unwrap_or_default();
            Verdict {
                name: scenario.name.unwrap_or_else(|| file.shown.clone()),
                faults,
                printed: playing.world.take_printed(),
            }
        }
    };
    documents.iter().map(verdict).collect()
}

struct Playing<'a> {
    world: World,
    cast: Cast,
    home: &'a ModId,
    /// What the last step put in the log.
    said: Vec<String>,
    /// The sprites that it had shown in motion, and the poses.
    animated: Vec<String>,
}

impl<'a> Playing<'a> {
    fn start(scenario: &Scenario, home: &'a ModId, rules: &Arc<Rules>) -> Self {
        let world = World::start(rules.clone(), &scenario.start);
        let mut playing =
            Self { cast: Cast::of(&scenario.start, &world), world, home, said: Vec::new(), animated: Vec::new() };
        playing.listen();
        playing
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
        self.check_scripts(steps)?;
        for step in &scenario.steps {
            let place = document.place(step);
            let outcome = self.step(&step.value.0);
            self.check_scripts(&place)?;
            observer(&self.world);
            outcome.map_err(|wrongs| {
                wrongs.into_iter().map(|wrong| Diagnostic::error(&place, wrong)).collect::<Diagnostics>()
            })?;
        }
        Ok(())
    }

    fn check_scripts(&mut self, step: &Place) -> Result<(), Diagnostics> {
        let faults: Diagnostics =
            self.world.take_faults().into_iter().map(|fault| fault.with_related(step, "during this step")).collect();
        if faults.is_empty() { Ok(()) } else { Err(faults) }
    }

    fn listen(&mut self) {
        let events = self.world.take_events();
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

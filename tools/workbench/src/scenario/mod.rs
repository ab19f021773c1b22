//! Scenarios: a small map, some commands, and what must then be true.

mod capture;
mod expect;
mod setup;

pub use capture::write_for;
pub use setup::Scenario;
pub(crate) use setup::schema;

use delvers_content::{Diagnostic, Diagnostics, Document, ModId, Place, ScenarioFile, defs::Param, suggest};
use delvers_view::Words;
use delvers_world::{Command, Rules, World};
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
    let failed = |faults| Verdict { name: file.shown.clone(), faults, printed: Vec::new() };
    let documents = match Document::parse_all(&file.owner, &file.shown, &file.bytes) {
        Ok(documents) => documents,
        Err(faults) => return vec![failed(faults)],
    };
    let verdict = |document: &Document| match Scenario::read(document, &file.owner, rules.content()) {
        Err(faults) => failed(faults),
        Ok(scenario) => {
            let mut playing = Playing::start(&scenario, &file.owner, rules);
            let faults = playing.run(&scenario, document).err().unwrap_or_default();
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
    /// What the last command put in the log.
    said: Vec<String>,
}

impl<'a> Playing<'a> {
    fn start(scenario: &Scenario, home: &'a ModId, rules: &Arc<Rules>) -> Self {
        let world = World::start(rules.clone(), &scenario.start);
        let mut playing = Self { cast: Cast::of(&scenario.start, &world), world, home, said: Vec::new() };
        playing.listen();
        playing
    }

    fn run(&mut self, scenario: &Scenario, document: &Document) -> Result<(), Diagnostics> {
        let steps = document.place_of(&["steps"]);
        if scenario.steps.is_empty() {
            return Err(Diagnostic::error(steps, "a scenario without steps tests nothing")
                .with_help("add `steps:`, with commands and an `expect`")
                .into());
        }
        self.check_scripts(steps)?;
        for step in &scenario.steps {
            let place = document.place(step);
            let outcome = self.step(&step.value);
            self.check_scripts(&place)?;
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

    fn step(&mut self, step: &Param) -> Result<(), Vec<String>> {
        let only_entry = match step {
            Param::Text(command) => {
                return self
                    .play(command)
                    .and_then(|refusal| {
                        refusal.map_or(Ok(()), |reason| Err(format!("`{command}` was refused: {reason}")))
                    })
                    .map_err(|wrong| vec![wrong]);
            }
            Param::Map(entries) if entries.len() == 1 => entries.first(),
            _ => None,
        };
        match only_entry.map(|(key, value)| (&**key, value)) {
            Some(("expect", expected)) => expect::check(expected, self),
            Some(("refused", Param::Text(command))) => self.refuse(command).map_err(|wrong| vec![wrong]),
            Some(("repeat", Param::Text(text))) => self.repeat(text),
            Some((other, _)) if !["refused", "repeat"].contains(&other) => {
                Err(vec![format!("there is no step `{other}`; {}", suggest(other, ["expect", "refused", "repeat"]))])
            }
            _ => Err(vec![
                "a step is a command, `expect: { ... }`, `refused: COMMAND` or `repeat: 10 COMMAND`, each after a dash of its own".into(),
            ]),
        }
    }

    /// The reason, if the command was refused. An error if it is not a command at all.
    fn play(&mut self, text: &str) -> Result<Option<String>, String> {
        let command = Command::parse(text, self.world.content(), self.home.as_str())?;
        let refusal = self.world.play(&command).err().map(|refusal| Words(self.world.content()).refusal(&refusal));
        self.listen();
        self.said.extend(refusal.clone());
        Ok(refusal)
    }

    fn repeat(&mut self, text: &str) -> Result<(), Vec<String>> {
        const MOST: u32 = 10_000;
        let parsed = text.split_once(' ').and_then(|(times, command)| Some((times.parse::<u32>().ok()?, command)));
        let (times, command) = parsed.filter(|(times, _)| (1..=MOST).contains(times)).ok_or_else(|| {
            vec![format!("`repeat` takes a count from 1 to {MOST} and a command, as in `repeat: 10 wait`")]
        })?;
        let mut said = Vec::new();
        for _ in 0..times {
            self.step(&Param::Text(command.into()))?;
            said.append(&mut self.said);
        }
        self.said = said;
        Ok(())
    }

    fn refuse(&mut self, text: &str) -> Result<(), String> {
        let before = self.world.state().clone();
        match self.play(text)? {
            None => Err(format!("`{text}` should have been refused, and was not")),
            Some(_) if *self.world.state() != before => Err(format!("`{text}` was refused, but it changed the run")),
            Some(_) => Ok(()),
        }
    }

    fn listen(&mut self) {
        let events = self.world.take_events();
        self.said = Words(self.world.content()).log(&events, &self.world).into_iter().map(|(line, _)| line).collect();
        self.said.extend(Words(self.world.content()).hints(&events));
    }
}

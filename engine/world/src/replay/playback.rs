//! Plays a replay with the mods that are loaded now, and detects where it diverges from the recording.

use super::{
    GIVE_UP, Line, Replay, Snapshot, Step, hexadecimal,
    summary::{DICE, ROUND, StateSummary},
};
use crate::{Command, Refusal, ResumeError, Rules, World, state::Versions};
use serde::Serialize;
use std::sync::Arc;

pub struct Playback {
    replay: Arc<Replay>,
    /// The index of the next line to play.
    position: usize,
    recorded: StateSummary,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Difference {
    /// The recorded round number after the command.
    pub round: u64,
    pub command: String,
    #[serde(skip)]
    pub refusal: Option<Refusal>,
    /// Why the command could not be parsed, or the snapshot could not be resumed, under the current rules.
    pub problem: Option<String>,
    /// Each differing fact's name, recorded value and current value. Empty if only the hash differs.
    pub facts: Vec<(String, Option<String>, Option<String>)>,
}

fn resume(snapshot: &Snapshot, rules: Arc<Rules>) -> Result<World, ResumeError> {
    let versions = Versions { mods: snapshot.mods.clone(), ..Versions::default() };
    let content_hash = u64::from_str_radix(&snapshot.content, 16).ok();
    let (world, _) = World::resume(rules, snapshot.state.clone(), &versions, content_hash)?;
    Ok(World { player: snapshot.player.clone(), ..world })
}

impl Playback {
    /// Starts a playback. Also returns the world to pass to [`Playback::step`].
    pub fn begin(replay: Arc<Replay>, rules: Arc<Rules>) -> Result<(Self, World), ResumeError> {
        let first = replay.snapshots().next().expect("a replay begins with a snapshot");
        let (world, recorded) = (resume(first, rules)?, StateSummary::of(&first.state));
        Ok((Self { replay, position: 1, recorded }, world))
    }

    pub fn replay(&self) -> &Arc<Replay> {
        &self.replay
    }

    /// How many commands and snapshots have been played.
    pub fn position(&self) -> usize {
        self.position
    }

    pub fn is_finished(&self) -> bool {
        self.position >= self.replay.lines.len()
    }

    /// The recorded round number at the current position.
    pub fn round(&self) -> u64 {
        self.recorded.get(ROUND).and_then(|round| round.parse().ok()).unwrap_or(0)
    }

    /// Plays the next command, or loads the next snapshot. Playback can continue after a difference.
    pub fn step(&mut self, world: &mut World) -> Option<Difference> {
        let replay = self.replay.clone();
        let line = replay.lines.get(self.position)?;
        self.position += 1;
        match line {
            Line::Step(step) => self.play(step, world),
            Line::Start(snapshot) => {
                self.recorded = StateSummary::of(&snapshot.state);
                let error = resume(snapshot, world.rules().clone()).map(|resumed| *world = resumed).err()?;
                Some(Difference { problem: Some(error.to_string()), ..self.difference("") })
            }
        }
    }

    fn difference(&self, command: &str) -> Difference {
        Difference { round: self.round(), command: command.into(), refusal: None, problem: None, facts: Vec::new() }
    }

    fn play(&mut self, step: &Step, world: &mut World) -> Option<Difference> {
        self.recorded.apply(&step.changes);
        let mut difference = self.difference(&step.command);
        let content = world.content();
        let renamed = |word: &str| match word.split_once('#') {
            Some((id, number)) => format!("{}#{number}", content.renamed(id)),
            None => content.renamed(word).to_owned(),
        };
        let words: Vec<String> = step.command.split(' ').map(renamed).collect();
        match Command::parse(&words.join(" "), content, content.game_id().as_str()) {
            _ if step.command == GIVE_UP => world.give_up(),
            Ok(command) => difference.refusal = world.play(&command).err(),
            Err(problem) => difference.problem = Some(problem),
        }
        if difference.refusal.is_some() || difference.problem.is_some() {
            return Some(difference);
        }
        let changes = StateSummary::of(world.state()).changes_since(&self.recorded);
        let fact = |(name, now): (String, _)| (name.clone(), self.recorded.get(&name).cloned(), now);
        difference.facts = changes.into_iter().map(fact).collect();
        difference
            .facts
            .sort_by_cached_key(|(name, ..)| (name == DICE, name.contains(" remembers "), !name.starts_with("hero")));
        let is_hash_right = || step.hash.iter().all(|hash| *hash == hexadecimal(world.state().hash()));
        (!difference.facts.is_empty() || !is_hash_right()).then_some(difference)
    }
}

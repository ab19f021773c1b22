//! Random play, which finds what no script expected.

use delvers_grid::Random;
use delvers_world::{Command, World};

/// Picks among the legal commands, with a lean toward walking on, so that it gets about.
pub struct RandomBot {
    dice: Random,
    last_step: Option<Command>,
}

impl RandomBot {
    pub fn new(seed: u64) -> Self {
        Self { dice: Random::stream(seed, "fumbler"), last_step: None }
    }

    /// Nothing once the run is over.
    pub fn decide(&mut self, world: &mut World) -> Option<Command> {
        if let Some(step) = self.last_step.take().filter(|step| self.dice.chance(60) && world.check(step).is_ok()) {
            return Some(self.last_step.insert(step).clone());
        }
        // Listing all that is legal asks the rules about every cell in range, so a plain step is tried first.
        let step = self.dice.pick(world.compass().directions()).map(|&direction| Command::Step(direction));
        if let Some(step) = step.filter(|step| self.dice.chance(70) && world.check(step).is_ok()) {
            return Some(self.last_step.insert(step).clone());
        }
        // A kind first, or the hundred cells that one item can be aimed at would crowd out everything else.
        let legal = world.legal_commands();
        let kinds: Vec<&[Command]> =
            legal.chunk_by(|a, b| std::mem::discriminant(a) == std::mem::discriminant(b)).collect();
        let kind = self.dice.pick(&kinds)?;
        let command = self.dice.pick(kind)?.clone();
        self.last_step = matches!(command, Command::Step(_)).then(|| command.clone());
        Some(command)
    }
}

//! Speed, as energy inside the rounds. Each round gives an actor its speed in energy, and each action costs 100.
//!
//! An actor acts while it has any energy at all, so a slow one acts first and rests afterwards.

use crate::{Actor, ActorId, World};

const ACTION: i32 = 100;

fn actions_for(energy: i32) -> u32 {
    (energy.max(0) as u32).div_ceil(ACTION as u32)
}

impl World {
    /// Gives an actor a round's energy, and spends it. Returns how many actions that buys.
    pub(super) fn take_actions(&mut self, id: ActorId) -> u32 {
        let Some(actor) = self.state.level.actors.get_mut(&id) else { return 0 };
        let energy = i32::from(actor.energy) + actor.speed(self.rules.content()).percent();
        let actions = actions_for(energy);
        actor.energy = (energy - actions as i32 * ACTION) as i16;
        actions
    }

    /// Charges the hero for an action, and plays rounds until the hero has the energy for another.
    pub(super) fn pass_time_for_hero(&mut self) {
        let mut energy = i32::from(self.hero().energy) - ACTION;
        while energy < 0 {
            let next = energy + self.hero().speed(self.content()).percent();
            if next > 0 {
                break;
            }
            self.finish_round();
            energy = if self.is_interrupted() { 0 } else { next };
        }
        if self.hero().energy != energy as i16 {
            self.actor_mut(ActorId::HERO).energy = energy as i16;
        }
    }

    /// How many rounds the hero's next action lets pass.
    pub fn rounds_for_next_action(&self) -> u32 {
        ((ACTION - i32::from(self.hero().energy)) / self.hero().speed(self.content()).percent()) as u32
    }

    /// How often an actor will act between the hero's next action and the one after, if no speed changes.
    pub fn forecast_actions(&self, actor: &Actor) -> u32 {
        actions_for(
            i32::from(actor.energy) + self.rounds_for_next_action() as i32 * actor.speed(self.content()).percent(),
        )
    }
}

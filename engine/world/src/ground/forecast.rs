//! What using an item or an ability would do to the ground.

use crate::{Event, Usable, World};
use delvers_content::{Ref, defs::ReactionDef};
use delvers_grid::{Pos, Rect};
use std::collections::BTreeSet;

/// How many rounds are played ahead. A fire crosses a screen in that time.
const ROUNDS: usize = 24;

/// What the ground would do because of an action, if everyone then stood still. Only cells that the hero knows count.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct GroundForecast {
    /// The cells that would react, or get a field to avoid.
    pub cells: BTreeSet<Pos>,
    /// The reactions that would happen, earliest first.
    pub reactions: Vec<Ref<ReactionDef>>,
}

impl World {
    pub fn forecast_ground(&self, usable: &Usable, at: Pos) -> GroundForecast {
        self.forecast_ground_within(usable, at, self.level().layout().bounds())
    }

    /// Like [`World::forecast_ground`], for the cells of `area` alone.
    pub fn forecast_ground_within(&self, usable: &Usable, at: Pos, area: Rect) -> GroundForecast {
        let mut using = self.fork();
        let checked = using.query(|world| world.check_hero(&usable.command(Some(at))));
        let Some(action) = checked.ok().filter(|_| self.is_understood(usable)) else {
            return GroundForecast::default();
        };
        using.query(|world| {
            _ = world.attempt(|world| world.perform(crate::ActorId::HERO, action)).map(|()| world.settle())
        });
        let mut with = using.run_ground_ahead(self, area);
        if !with.is_empty() {
            // What is burning already would burn anyway.
            let without = self.fork().run_ground_ahead(self, area);
            with.retain(|it| !without.contains(it));
        }
        let reactions: indexmap::IndexSet<_> = with.iter().filter_map(|(_, reaction)| reaction.clone()).collect();
        GroundForecast {
            cells: with.into_iter().map(|(pos, _)| pos).collect(),
            reactions: reactions.into_iter().collect(),
        }
    }

    /// Plays only the ground's rounds. Returns each cell that reacts, with the reaction, or that has a field to avoid.
    fn run_ground_ahead(mut self, known: &Self, area: Rect) -> indexmap::IndexSet<(Pos, Option<Ref<ReactionDef>>)> {
        let mut touched = indexmap::IndexSet::new();
        for _ in 0..ROUNDS {
            for event in self.take_events() {
                if let Event::Reacted { reaction, cells } = event {
                    let cells = cells.into_iter().filter(|&pos| area.contains(pos));
                    touched.extend(cells.map(|pos| (pos, Some(reaction.clone()))));
                }
            }
            // Only what is near is followed, so that a level full of gas stays cheap to aim in.
            let near = Rect::around(known.hero().at, ROUNDS as i32).overlap(area);
            for field in self.avoided_fields() {
                let cells = field.amounts.area().overlap(near).cells().filter(|&pos| field.amounts.at(pos) > 0);
                touched.extend(cells.map(|pos| (pos, None)));
            }
            if self.level().fields.is_empty() && self.level().areas().is_empty() {
                break;
            }
            self.query(|world| {
                world.tick_ground();
                world.tick_effects();
            });
            self.state.turn += 1;
        }
        touched.retain(|(pos, _)| known.level().is_seen(*pos));
        touched
    }
}

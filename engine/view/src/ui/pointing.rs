//! Where the camera looks, and which cell or button the player is pointing at.

use super::{Activity, Layer, Ui};
use delvers_grid::Pos;
use delvers_paint::scene::{MapFocus, Subject};
use delvers_world::{Alertness, World};

impl Ui {
    /// Returns where the camera looks. It follows the cursor while a goal is being picked. Otherwise it follows the
    /// hero, and moves just enough to show the enemies that have spotted the hero.
    pub fn map_focus(&self, world: &World) -> MapFocus {
        if let Activity::PickingGoal(goal) = self.activity {
            return MapFocus { centre: goal, keep_in_view: Vec::new() };
        }
        let alert =
            world.enemies_in_sight().into_iter().filter(|it| it.alertness(world.content()) == Some(Alertness::Alert));
        // Later cells win if they do not all fit, so the nearest enemies come late, and the hero last.
        MapFocus { centre: world.hero().at, keep_in_view: alert.rev().chain([world.hero()]).map(|it| it.at).collect() }
    }

    /// Returns the level's cell under a point of the screen, if the map is there and takes input.
    pub fn cell_under(&self, world: &World, point: Pos) -> Option<Pos> {
        let view = self.painted.map.filter(|_| self.top_layer(Some(world)) == Layer::Play)?;
        self.medium.map_cell_at(world.content(), &self.map_focus(world), view, point)
    }

    /// Returns the cell that the player is examining or aiming at, with the mouse or the keyboard.
    pub fn cell_of_interest(&self, world: &World) -> Option<Pos> {
        self.pointer.and_then(|point| self.cell_under(world, point)).or(self.activity.cursor())
    }

    /// Returns the subject of the play screen's button that the mouse is on.
    pub fn hovered_subject(&self, world: &World) -> Option<Subject> {
        let is_defined = |it: &Subject| match it {
            Subject::Item(key) => world.content().has(&key.def),
            Subject::Ability(id) => world.content().has(id),
            _ => true,
        };
        let is_in_play = self.pointer.is_some() && self.top_layer(Some(world)) == Layer::Play;
        self.hovered.clone().filter(|it| is_in_play && is_defined(it))
    }
}

//! Where the camera looks, and which cell or button the player is pointing at.

use super::{Activity, Layer, Ui};
use delvers_grid::Pos;
use delvers_paint::scene::{MapFocus, Subject};
use delvers_world::{Alertness, World};

impl Ui {
    /// The camera follows the cursor while it picks a goal. Otherwise it follows the hero, and moves as little as will
    /// show the enemies that have spotted the hero.
    pub fn map_focus(&self, world: &World) -> MapFocus {
        if let Activity::PickingGoal(goal) = self.activity {
            return MapFocus { centre: goal, keep_in_view: Vec::new() };
        }
        let alert =
            world.enemies_in_sight().into_iter().filter(|it| it.alertness(world.content()) == Some(Alertness::Alert));
        // Where they do not all fit, the nearest matter most, and the hero most of all.
        MapFocus { centre: world.hero().at, keep_in_view: alert.rev().chain([world.hero()]).map(|it| it.at).collect() }
    }

    /// The cell of the level under a point of the screen, if the map is there and takes input.
    pub fn cell_under(&self, world: &World, point: Pos) -> Option<Pos> {
        let view = self.painted.map.filter(|_| self.top_layer(Some(world)) == Layer::Play)?;
        self.medium.map_cell_at(&self.map_focus(world), view, point)
    }

    /// The cell that the player is examining or aiming at, with the mouse or the keyboard.
    pub fn cell_of_interest(&self, world: &World) -> Option<Pos> {
        self.pointer.and_then(|point| self.cell_under(world, point)).or(self.activity.cursor())
    }

    /// The subject of the play screen's button that the mouse is on.
    pub fn hovered_subject(&self, world: &World) -> Option<Subject> {
        let is_defined = |it: &Subject| !matches!(it, Subject::Item(item) if !world.content().has(item));
        let is_in_play = self.pointer.is_some() && self.top_layer(Some(world)) == Layer::Play;
        self.hovered.clone().filter(|it| is_in_play && is_defined(it))
    }
}

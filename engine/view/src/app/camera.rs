//! Which cell is in the middle of the map.

use super::App;
use crate::{cells, paint};
use delvers_grid::{Pos, Rect};
use delvers_world::{Alertness, World};

impl App {
    /// The cursor's, while it picks where to walk. Otherwise the hero's, moved as little as will bring into `view` whoever has just spotted the hero from outside it.
    pub(crate) fn centre_of_view(&self, world: &World, view: Rect) -> Pos {
        if let Some(goal) = self.cursor.filter(|_| self.is_picking_goal) {
            return goal;
        }
        let (across, down) = if self.is_in_terminal() { (cells::COLUMNS, 1) } else { (paint::TILE, paint::TILE) };
        // How many whole cells show on each side of the middle one.
        let reach = |length: i32, cell: i32| ((length / cell - 1) / 2).max(0);
        let (reach_x, reach_y) = (reach(view.w, across), reach(view.h, down));
        let watchers =
            world.enemies_in_sight().into_iter().filter(|it| it.alertness(world.content()) == Some(Alertness::Alert));
        // Where they do not all fit, the nearest matter most, and the hero most of all.
        watchers.rev().chain([world.hero()]).fold(world.hero().at, |centre, actor| {
            let Pos { x, y } = actor.at;
            Pos::new(centre.x.clamp(x - reach_x, x + reach_x), centre.y.clamp(y - reach_y, y + reach_y))
        })
    }
}

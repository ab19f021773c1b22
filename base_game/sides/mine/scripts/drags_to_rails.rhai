// Trait for an effect on cells: when it ends, everyone there but its maker is dragged onto a rail beside them.

import "sides/mine/scripts/track" as track;

fn expire(area) {
    for victim in actors_in(area.cells) {
        // Never into another mark, which the victim would have no turn to leave.
        let rail = track::rails_beside(victim).find(|cell| cell.is_free() && !cell.is_hazard());
        if rail != () && victim.alive && victim != area.source {
            victim.teleport(rail);
        }
    }
}

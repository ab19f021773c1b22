// Script of the effect `beguiled`: it ends once its bearer has nobody left to fight.
// A beguiled creature is not an enemy, so otherwise a portal or a gate could open while it lives.

fn on_round_end(me) {
    if !has_someone_to_fight(me) {
        me.remove_effect("beguiled");
    }
}

fn has_someone_to_fight(me) {
    for enemy in enemies() {
        if enemy != me && enemy.awake {
            return true;
        }
    }
    false
}

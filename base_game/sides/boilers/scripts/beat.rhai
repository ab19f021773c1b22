// Level trait: while any enemy is awake, the hammers rise, are marked and fall together, every `rounds` rounds.
// The level remembers the turn of the next fall as `hammers_fall_on`, and any quicker beat as `hammer_beat`.

import "base:library/marks" as marks;

fn on_round_end(hero) {
    let left = level().recall("hammers_fall_on", 0) - turn();
    if left <= 0 {
        left = level().recall("hammer_beat", this.rounds);
        level().remember("hammers_fall_on", turn() + left);
    }
    // They rest between fights, because every new mark stops the player's walk.
    if left > 2 || !enemies().some(|enemy| enemy.awake) {
        return;
    }
    let plates = [];
    for cell in terrain_cells(this.plate) {
        if cell.distance(hero) <= this.within && cell.is_explored() {
            plates.push(cell);
        }
    }
    // The beat comes after the enemies' own marks, so it must not close the hero's last way out of those either.
    if left == 1 && (hero.pos in plates || hero.is_hazard()) && marks::steps_clear_of(plates).is_empty() {
        plates.retain(|cell| cell.distance(hero()) > 1);
    }
    if !plates.is_empty() {
        cover(if left == 2 { this.rises } else { this.falls }, plates);
    }
}

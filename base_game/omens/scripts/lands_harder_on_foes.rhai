// Trait for a warning effect on cells: when it ends, everyone there takes `power`, and enemies `foes_percent` of that.

import "omens/scripts/foes" as foes;

fn expire(area) {
    show_burst(this.sprite, area.cells);
    if area.cells.some(|cell| hero().sees(cell)) {
        sound(this.sound);
    }
    for victim in actors_in(area.cells) {
        victim.damage(if foes::is_foe(victim) { this.power * this.foes_percent / 100 } else { this.power });
    }
}

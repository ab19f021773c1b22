// Creature trait: has a `percent` chance to drop `least` to `most` gold when the creature dies.

fn on_death(me) {
    if chance(this.percent) {
        place_item("gold", me, random(this.least, this.most));
    }
}

// Trait for a warning effect on cells: when the effect ends, its maker hits everyone else there with magic of `power`.
// An area without a maker, such as a trap's, deals `power` as direct damage.

fn expire(area) {
    show_burst(this.sprite, area.cells);
    if area.cells.some(|cell| hero().sees(cell)) {
        sound(this.sound);
    }
    let caster = area.source;
    for victim in actors_in(area.cells) {
        if caster == () {
            victim.damage(this.power);
        } else if victim != caster {
            caster.hit(victim, "magic", this.power);
        }
    }
}

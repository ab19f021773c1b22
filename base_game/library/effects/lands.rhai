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

// Creature trait: teleports to the free cell beside the target that is furthest from the creature.
// The teleport uses the whole turn, so the player always sees the creature arrive before it attacks.

fn act(me) {
    let foe = me.target() ?? return false;
    let steps = me.distance(foe);
    // Do not blink while the target stands on a hazard, because the target needs the free cells to escape.
    if steps == 1 || steps > this.range || !me.is_ready("blinks", this.cooldown) || foe.is_hazard() {
        return false;
    }
    let furthest = foe.neighbours().filter(|cell| cell.is_free()).nearest_first(me).pop();
    if furthest == () {
        return false;
    }
    show_burst(this.sprite, [me.pos, furthest]);
    sound("blink");
    me.start_cooldown("blinks");
    me.teleport(furthest)
}

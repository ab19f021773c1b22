// Creature trait: teleports to the free cell beside the hero that is furthest from the creature.
// The teleport uses the whole turn, so the player always sees the creature arrive before it attacks.

fn act(me) {
    let steps = me.distance(hero());
    // Do not blink while the hero stands on a hazard, because the hero needs the free cells to escape.
    if steps == 1 || steps > this.range || turn() < me.recall("next_blink", 0) || hero().is_hazard() {
        return false;
    }
    let furthest = hero().neighbours().filter(|cell| cell.is_free()).nearest_first(me).pop();
    if furthest == () {
        return false;
    }
    show_burst(this.sprite, [me.pos, furthest]);
    sound("blink");
    me.remember("next_blink", turn() + 1 + this.cooldown);
    me.teleport(furthest)
}

// The blink is its whole turn, so the hero always sees it arrive before it strikes.
fn act(me) {
    let steps = me.distance(hero());
    // A hero on marked floor needs the free cells to escape by.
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

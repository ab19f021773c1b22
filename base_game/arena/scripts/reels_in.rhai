// Creature trait: pulls the hero along a clear row or column to the cell beside the creature, and attacks.

fn act(me) {
    let steps = me.distance(hero());
    if steps == 1 || steps > this.range || turn() < me.recall("next_hook", 0) || !me.sees(hero()) {
        return false;
    }
    let line = me.ray(hero(), steps);
    let is_in_line = line.pop() == hero().pos && line.all(|cell| cell.is_free());
    // Never pull the hero onto a hazard, because the hero might have no turn left to step off it.
    if !is_in_line || line[0].is_hazard() {
        return false;
    }
    show_flight(this.sprite, me, hero());
    sound("throw");
    say(text("{caster} reels you in!", #{ caster: me }), "warning");
    hero().teleport(line[0]);
    me.attack(hero());
    me.remember("next_hook", turn() + 1 + this.cooldown);
    true
}

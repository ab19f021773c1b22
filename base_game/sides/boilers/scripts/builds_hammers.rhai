// Creature trait: marks its target's cell with the warning `effect`, if the target can step clear.

import "base:library/marks" as marks;

fn act(me) {
    let foe = me.target() ?? return false;
    if me.distance(foe) > this.range || !me.is_ready("builds_hammers", this.cooldown) || !me.sees(foe) {
        return false;
    }
    if foe.pos.is_hazard() || !can_step_off_the_plates(foe) {
        return false;
    }
    me.cover(this.effect, [foe.pos]);
    me.start_cooldown("builds_hammers");
    say(text("{name} orders another hammer!", #{ name: me }), "warning");
    true
}

// A plate is no way out, since the beat may mark it in this same round.
fn can_step_off_the_plates(foe) {
    marks::steps_clear_of(foe, []).some(|cell| !cell.ground_has_tag("hammered"))
}

// Script of the omen `red_moon`: a badly wounded enemy gets `effect`, and its death then heals the hero.

import "omens/scripts/foes" as foes;

fn on_damaged(me) {
    let health = me.pool("hp");
    if health > 0 && health * 100 <= me.stat("hp") * this.at_percent && foes::is_foe(me) {
        me.add_effect(this.effect);
    }
}

fn on_death(me) {
    if me.has_effect(this.effect) && hero().alive && hero().heal(this.heals) > 0 {
        show_flight("soul_wisp", me.pos, hero());
    }
}

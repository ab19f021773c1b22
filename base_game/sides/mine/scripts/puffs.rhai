// Creature trait: pays `cost` mana to lay a pocket of `field` with its target at the edge, and itself outside.

import "base:library/mana" as mana;
import "base:library/marks" as marks;

fn act(me) {
    let foe = me.target() ?? return false;
    if !mana::can_pay(me, this.cost) || !me.is_ready("puffs", this.cooldown) {
        return false;
    }
    if me.distance(foe) > this.range || !me.sees(foe) {
        return false;
    }
    for middle in foe.neighbours().nearest_first(me) {
        let pocket = [middle] + middle.neighbours();
        if me.pos in pocket || !marks::leaves_a_way_out(me, foe, pocket) {
            continue;
        }
        mana::pay(me, this.cost);
        me.start_cooldown("puffs");
        me.show_pose("attack");
        show_flight(this.sprite, me, middle);
        sound("base:gas_leak");
        for cell in pocket {
            add_field(cell, this.field, this.amount);
        }
        say(text("{name} belches firedamp!", #{ name: me }), "warning");
        return true;
    }
    false
}

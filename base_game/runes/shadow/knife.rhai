// Script of `knife_rune`: a blow deals `bonus` more to an unhurt foe, and `percent` of its damage from hiding.

import "runes/pouch" as pouch;
import "runes/shadow/hiding" as hiding;

fn rule_damage(me, amount, e) {
    if e.kind != "attack" || pouch::slot_of("knife_rune") != this_item().slot {
        return amount;
    }
    let dealt = if e.target.pool("hp") == e.target.stat("hp") { amount + this.bonus } else { amount };
    if hiding::is_hidden_from(me, e.target) { dealt * this.percent / 100 } else { dealt }
}

fn on_struck_from_hiding(me, e) {
    show_burst("shadow_cut", [e.target.pos]);
    sound("web_tear");
}

fn rule_gains_from_hiding(me, gains) {
    true
}

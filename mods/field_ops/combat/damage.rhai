// How hard a blow is. There are no dice: surprise doubles a shot, and armour and undergrowth soften it.

import "stealth/fallen" as fallen;
import "stealth/senses" as senses;

fn rule_damage(me, amount, e) {
    if e.kind == "shot" && e.target.alertness != "alert" { return amount * 2; }
    if e.kind != "attack" { return amount; }
    // Bare hands never kill.
    if me.is_hero { min(me.stat("firepower"), e.target.pool("hp") - 1) } else { me.stat("firepower") }
}

fn rule_damage_taken(me, amount, e) {
    if amount == 0 { return 0; }
    let shelter = if me.is_hero && senses::is_cover(me.pos) { 1 } else { 0 };
    max(1, amount - me.stat("armour") - shelter)
}

fn on_attack(me, e) {
    if !me.is_hero { return; }
    let is_surprised = e.target.alertness != "alert" && !e.target.has_tag("unshakeable");
    if is_surprised || e.target.pool("hp") <= 1 {
        sound("takedown");
        fallen::knock_out(e.target);
    }
}

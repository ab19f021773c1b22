// Firing a weapon, which is the parameters of its trait.

import "gear/recharge" as recharge;
import "stealth/alarm" as alarm;
import "stealth/fallen" as fallen;
import "stealth/senses" as senses;

const SHOUT = 10;
// Anyone who hears a shot this loud raises the alarm. A quieter one is only looked into.
export const UNMISTAKABLE = 10;

fn in_slot(slot) {
    let held = hero().equipped(slot)?.id;
    for weapon in hero().rule("weapons", []) {
        if weapon.item == held { return weapon; }
    }
}

fn shots_left(weapon) {
    if weapon.recharge > 0 { return if recharge::turns_left("arm") > 0 { 0 } else { 1 }; }
    weapon.shots - (level().recall("spent", #{}).get(weapon.item) ?? 0)
}

fn why_not_ready(weapon) {
    if weapon.recharge > 0 { recharge::arm_objection() } else if shots_left(weapon) == 0 { "Out of ammunition." }
}

fn objection(weapon, target) {
    let is_proof = weapon.kind == "dart" && (target.has_tag("padded") || target.has_tag("machine"));
    why_not_ready(weapon) ?? if is_proof { "A dart would bounce off." }
}

fn targets(weapon) {
    let found = [];
    for enemy in enemies() {
        let is_in_reach = hero().distance(enemy) <= weapon.range && hero().sees(enemy);
        if is_in_reach && objection(weapon, enemy) == () { found.push(enemy); }
    }
    found.nearest_first(hero())
}

fn fire(weapon, target) {
    sound(weapon.report);
    if weapon.recharge > 0 {
        recharge::begin("arm", weapon.recharge);
        show_burst("fx_shock", [target.pos]);
    } else {
        let spent = level().recall("spent", #{});
        spent[weapon.item] = (spent.get(weapon.item) ?? 0) + 1;
        level().remember("spent", spent);
        show_flight(weapon.kind, hero(), target);
    }
    if weapon.kind == "dart" && target.alertness == "alert" {
        say(text("{who} shouts before the dart takes hold.", #{ who: target }), "warning");
        senses::make_noise(target.pos, SHOUT);
    }
    if weapon.kind != "bullet" { return fallen::knock_out(target); }
    for victim in actors_in(target.square(weapon.spread)) {
        if victim.hostile { hero().hit(victim, "shot", weapon.damage); }
    }
    let heard = senses::make_noise(hero().pos, weapon.noise);
    if heard > 0 && weapon.noise >= UNMISTAKABLE { alarm::raise_at(hero().pos); }
}

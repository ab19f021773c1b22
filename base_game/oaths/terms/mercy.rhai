// Oath: the hero's first attack on an unhurt enemy of `least_health` or more cannot kill it, unless it is `unawares`.

import "oaths/oath" as oath;

fn rule_oath_lines(hero, lines) {
    lines + [oath::line(this)]
}

fn rule_sworn_damage(hero, amount, e) {
    if oath::holds(this.number) && e.kind == "attack" && is_spared(e.target, this.least_health) {
        min(amount, e.target.pool("hp") - 1)
    } else {
        amount
    }
}

// Only once, or an enemy that heals every round could never be killed.
fn on_sworn_attack(hero, e) {
    if oath::holds(this.number) && e.target.alive {
        e.target.remember("has_had_mercy", true);
    }
}

fn is_spared(foe, least_health) {
    let is_hale = foe.pool("hp") >= max(foe.stat("hp"), least_health);
    is_hale && !foe.recall("has_had_mercy", false) && !foe.has_effect("unawares")
}

// The `firearm` trait. The work is in combat/shooting.rhai, which the combat menu shares.

import "combat/shooting" as shooting;

// A plain map, since the combat menu keeps it in a prompt.
fn rule_weapons(me, weapons) {
    weapons + [#{
        item: this.item, kind: this.kind, report: this.report, damage: this.damage, range: this.range,
        noise: this.noise, shots: this.shots, spread: this.spread, recharge: this.recharge,
    }]
}

fn refusal(me, target) {
    shooting::objection(this, target)
}

fn activate(me, target) {
    shooting::fire(this, target);
}

// Script of the system `combat`: damage is the attacker's might minus the target's defence, with no dice.
// Might is a rule of its own, `rule_might`, so that gear can add to it before the defence is subtracted.

fn rule_damage(me, amount, e) {
    let stats = switch e.kind {
        "attack" => #{ offence: "atk", defence: "def" },
        "magic" => #{ offence: "mag", defence: "res" },
        _ => return amount, // any other kind of damage is left to the mod that defines it
    };
    // `stat` counts equipment, so the weapon's ATK is already in it.
    let might = me.rule("might", me.stat(stats.offence) + amount, e);
    max(might - e.target.stat(stats.defence), this.least_damage)
}

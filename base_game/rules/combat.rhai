// How hard a blow is. There are no dice.
//
// A blow's strength is a rule of its own, `might`, so that gear can add to it before defence is taken off.

fn rule_damage(me, amount, e) {
    let stats = switch e.kind {
        "attack" => #{ offence: "atk", defence: "def" },
        "magic" => #{ offence: "mag", defence: "res" },
        _ => return amount, // a kind that some mod made up is that mod's business
    };
    // `stat` counts equipment, so the weapon's ATK is already in it.
    let might = me.rule("might", me.stat(stats.offence) + amount, e);
    max(might - e.target.stat(stats.defence), this.least_damage)
}

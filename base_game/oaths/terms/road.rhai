// Oath: a hero who spends `rounds` on one cell loses `amount` DEF and RES, until the next step.

import "oaths/oath" as oath;

fn rule_oath_lines(hero, lines) {
    lines + [oath::line(this)]
}

fn on_sworn_round_end(hero) {
    if !oath::holds(this.number) || hero.has_effect("oath_flat_footed") {
        return;
    }
    let rounds = hero.recall("rounds_on_cell", 0) + 1;
    hero.remember("rounds_on_cell", rounds);
    if rounds >= this.rounds && !hero.rule("in_haven", false) {
        hero.add_effect("oath_flat_footed", 1000000, this.amount);
    }
}

fn on_sworn_step(hero) {
    if oath::holds(this.number) {
        // The round of the step itself does not count.
        hero.remember("rounds_on_cell", -1);
        hero.remove_effect("oath_flat_footed");
    }
}

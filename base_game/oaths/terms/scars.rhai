// Oath: a boss's death restores only `percent` of the health and mana that the hero lacks.

import "oaths/oath" as oath;

fn rule_oath_lines(hero, lines) {
    lines + [oath::line(this)]
}

fn rule_boss_refill_percent(hero, percent) {
    if oath::holds(this.number) { percent * this.percent / 100 } else { percent }
}

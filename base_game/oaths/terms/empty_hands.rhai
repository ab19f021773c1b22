// Oath: nothing can be taken from the Guild Chest.

import "oaths/oath" as oath;

fn rule_oath_lines(hero, lines) {
    lines + [oath::line(this)]
}

fn rule_may_inherit(hero, may) {
    may && !oath::holds(this.number)
}

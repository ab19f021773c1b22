// Oath: an offer of runes has `fewer` in it, but at least one.

import "oaths/oath" as oath;

fn rule_oath_lines(hero, lines) {
    lines + [oath::line(this)]
}

fn rule_rune_choices(hero, count) {
    if oath::holds(this.number) && count > 1 { max(count - this.fewer, 1) } else { count }
}

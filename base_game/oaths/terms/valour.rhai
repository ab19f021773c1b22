// Oath: a level has `times` as many elites, of which only one in `times` drops a prize.

import "oaths/oath" as oath;

fn rule_oath_lines(hero, lines) {
    lines + [oath::line(this)]
}

fn rule_elite_count(hero, count) {
    if oath::holds(this.number) { count * this.times } else { count }
}

fn on_promoted(me) {
    if oath::holds(this.number) {
        let before = level().recall("elites_promoted", 0);
        level().remember("elites_promoted", before + 1);
        me.remember("has_no_prize", before % max(this.times, 1) != 0);
    }
}

fn rule_drops_elite_prize(me, drops) {
    drops && !me.recall("has_no_prize", false)
}

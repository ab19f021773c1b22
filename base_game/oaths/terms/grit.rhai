// Oath: a poultice heals `less`, but at least 1, while the hero sees an enemy.

import "oaths/oath" as oath;

fn rule_oath_lines(hero, lines) {
    lines + [oath::line(this)]
}

fn rule_item_healing(me, amount) {
    if me.is_hero && oath::holds(this.number) && sees_a_foe(me) { max(amount - this.less, 1) } else { amount }
}

fn sees_a_foe(hero) {
    for enemy in enemies() {
        if hero.sees(enemy) && !enemy.rule("hidden", false) {
            return true;
        }
    }
    false
}

// Oath: an enemy's death gives its waking allies within `steps` a grudge of `amount`, for `rounds`.

import "oaths/oath" as oath;

fn rule_oath_lines(hero, lines) {
    lines + [oath::line(this)]
}

fn on_death(me) {
    if !oath::holds(this.number) || !me.hostile {
        return;
    }
    for other in actors_near(me, this.steps) {
        if other.awake && other.is_ally(me) {
            other.add_effect("oath_grudge", this.rounds, this.amount);
            show_animation("oath_anger", other);
        }
    }
}

// Marks the ability's shape. The effect `breaker` deals the damage, after the hero's next action.

import "base:library/marks" as marks;

// A creature skips an ability that is refused, so it marks only a line that its target is on and can step off.
fn refusal(me, target) {
    let cells = aimed_cells();
    if target !in actors_in(cells) || marks::steps_clear_of(target, cells).is_empty() {
        "There is no room for a wave."
    }
}

fn activate(me) {
    me.cover("breaker", marks::sparing_a_cornered_hero(aimed_cells()));
    if hero().sees(me) { say(text("{caster} calls up a surge!", #{ caster: me }), "warning"); }
}

// Creature trait: spends a turn to put `effect` on itself when the hero is within `range`.

fn act(me) {
    if me.distance(hero()) > this.range || turn() < me.recall("next_stance", 0) {
        return false;
    }
    me.add_effect(this.effect);
    me.remember("next_stance", turn() + 1 + this.cooldown);
    say(text(this.message, #{ caster: me }), "warning");
    true
}

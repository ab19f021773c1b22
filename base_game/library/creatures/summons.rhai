import "library/mana" as mana;

fn act(me) {
    // Counted for each phase, so that a boss can call for help in several.
    let key = `summons_${me.phase}`;
    let done = me.recall(key, 0);
    if done >= this.times || !mana::pay(me, this.cost) {
        return false;
    }
    me.remember(key, done + 1);
    say(text(this.message, #{ caster: me }), "warning");
    sound(this.sound);
    for _minion in 0..this.count {
        spawn(this.minion, me);
    }
    true
}

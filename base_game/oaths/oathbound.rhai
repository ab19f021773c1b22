// Script of the effect `oathbound`: passes the hero's frequent hooks and rules on to the oaths, under other names.
// The oaths are traits of a system, so hearing these directly would cost time for every actor in every run.

fn on_round_end(me) {
    me.emit("sworn_round_end", #{});
}

fn on_step(me, e) {
    me.emit("sworn_step", e);
}

fn on_attack(me, e) {
    me.emit("sworn_attack", e);
}

fn rule_damage(me, amount, e) {
    me.rule("sworn_damage", amount, e)
}

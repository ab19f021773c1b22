// It steals once and runs for only a few turns: a level is not over until every enemy is caught.
fn act(me) {
    if me.recall("stolen", 0) == 0 {
        return steal(me, this.amount);
    }
    let fled = me.recall("fled", 0);
    me.remember("fled", fled + 1);
    fled < this.runs_for && me.step_away(hero())
}

// False leaves the turn to the behaviour, so a hero without gold is bitten instead.
fn steal(me, amount) {
    if !me.can_attack(hero()) || hero().count("base:gold") == 0 {
        return false;
    }
    let stolen = hero().take("base:gold", amount);
    me.remember("stolen", stolen);
    sound("base:coins");
    say(text("{thief} snatches {count} gold!", #{ thief: me, count: stolen }), "bad");
    true
}

fn on_death(me) {
    let stolen = me.recall("stolen", 0);
    if stolen > 0 {
        place_item("base:gold", me, stolen);
    }
}

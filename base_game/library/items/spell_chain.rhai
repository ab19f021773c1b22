import "library/mana" as mana;

fn refusal(me) {
    mana::objection(me, this.cost)
}

// The aim shows only the foes that the hero can see.
fn touches(me, target) {
    chain(me, target, this.leaps, this.gap).filter(|foe| hero().sees(foe) && !foe.rule("hidden", false))
}

fn activate(me, target) {
    mana::pay(me, this.cost);
    let from = me;
    for foe in chain(me, target, this.leaps, this.gap) {
        show_flight(this.sprite, from, foe);
        me.hit(foe, "magic", this.power);
        from = foe;
    }
}

fn chain(me, first, leaps, gap) {
    let struck = [];
    let next = first;
    while next != () && struck.len() <= leaps {
        struck.push(next);
        next = nearest_foe(me, next, gap, struck);
    }
    struck
}

fn nearest_foe(me, from, gap, struck) {
    for other in actors_near(from, gap).nearest_first(from) {
        let is_fresh_foe = other.hostile != me.hostile && !struck.contains(other);
        if is_fresh_foe && other.is_explored() && line_of_sight(from, other) {
            return other;
        }
    }
}

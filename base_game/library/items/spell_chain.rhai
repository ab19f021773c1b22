import "library/mana" as mana;

fn refusal(me) {
    mana::objection(me, this.cost)
}

fn activate(me, target) {
    mana::pay(me, this.cost);
    let struck = [];
    let from = me;
    let next = target;
    while next != () && struck.len() <= this.leaps {
        show_flight(this.sprite, from, next);
        me.hit(next, "magic", this.power);
        struck.push(next);
        from = next;
        next = nearest_foe(me, from, this.gap, struck);
    }
}

fn nearest_foe(me, from, gap, struck) {
    for other in actors_near(from, gap).nearest_first(from) {
        let is_fresh_foe = other.hostile != me.hostile && !struck.contains(other);
        if is_fresh_foe && other.is_explored() && line_of_sight(from, other) {
            return other;
        }
    }
}

// Gear trait: attacks reach anything in sight within `range`, but lose `close_penalty` might on an adjacent target.

fn rule_reaches(me, reaches, e) {
    reaches || e.distance <= this.range
}

fn rule_might(me, might, e) {
    if e.kind == "attack" && me.distance(e.target) == 1 { might - this.close_penalty } else { might }
}

fn on_attack(me, e) {
    if e.distance > 1 {
        show_flight(this.sprite, me, e.target);
    }
}

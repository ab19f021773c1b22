// Gear trait: each wand that the bearer carries regains `charges` on arrival in a new level.

fn on_arrive(me, e) {
    if e.first {
        for carried in me.items() {
            if carried.has_tag("wand") {
                carried.recharge(this.charges);
            }
        }
    }
}

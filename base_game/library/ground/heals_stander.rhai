// Trait for a terrain, a field or a prop: heals whoever ends a round on it by `amount`.

fn stood_on(me, stander) {
    if this.only == "" || stander.has_tag(this.only) {
        stander.heal(this.amount);
    }
}

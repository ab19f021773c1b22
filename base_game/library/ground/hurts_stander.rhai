// Trait for a terrain, a field or a prop: deals `damage` to whoever ends a round on it.

fn stood_on(me, stander) {
    let is_meant = this.only == "" || stander.has_tag(this.only);
    if is_meant && !stander.has_tag(this.spares) {
        stander.damage(this.damage, (), this.kind);
    }
}

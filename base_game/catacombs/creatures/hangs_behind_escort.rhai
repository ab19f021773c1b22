// Creature trait: comes no nearer than `steps` to its target while an ally stands nearer. It never backs away.

fn act(me) {
    let foe = me.target() ?? return false;
    let distance = me.distance(foe);
    if distance == 1 || distance > this.steps || !me.sees(foe) {
        return false;
    }
    for other in actors_near(foe, distance - 1) {
        if other.awake && me.is_ally(other) {
            return true;
        }
    }
    false
}

// Script of the system `first_magic`: on `level`, the prop `from` that is nearest on foot becomes the prop `to`.
// A level's `props` would pass it on to every level that extends it, and would add to the loot.

fn on_arrive(hero, e) {
    if !e.first || level_id() != this.level {
        return;
    }
    let nearest = ();
    let fewest_steps = 0;
    for prop in props() {
        if prop.id == this.from {
            let steps = path(hero, prop)?.len() ?? continue;
            if nearest == () || steps < fewest_steps {
                nearest = prop.pos;
                fewest_steps = steps;
            }
        }
    }
    if nearest != () {
        place_prop(this.to, nearest);
    }
}

// The profile's fallen heroes, oldest first. Each has a `number`, a `name`, a `level` and its `gear`, as ids.

fn all() {
    profile().recall("fallen", [])
}

fn in_this_labyrinth() {
    all().filter(|one| one.level == level_id())
}

fn forget(number) {
    let kept = [];
    for one in all() {
        if one.number != number {
            kept.push(one);
        }
    }
    profile().remember("fallen", kept);
}

// Gear whose mod is missing is left out.
fn gear_of(one) {
    one.gear.filter(|id| is_defined("items", id))
}

fn lay_to_rest(one) {
    forget(one.number);
    level().remember("fallen_here", ());
    say(text("Rest now, {name}.", #{ name: one.name }), "accent");
}

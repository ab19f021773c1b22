// What a mission counts for its report: turns, alerts, kills and knockouts.

fn of(name) {
    level().recall(name, 0)
}

fn add(name) {
    level().remember(name, of(name) + 1);
}

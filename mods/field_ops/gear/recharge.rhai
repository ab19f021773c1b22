// Things that need a rest between uses, by name: the arm, and slipping away.

fn turns_left(name) {
    max(0, (level().recall("ready", #{}).get(name) ?? 0) - turn())
}

fn begin(name, turns) {
    let ready = level().recall("ready", #{});
    ready[name] = turn() + turns + 1;
    level().remember("ready", ready);
}

fn cut_short(name) {
    begin(name, -1);
}

fn arm_objection() {
    if turns_left("arm") > 0 { "The arm is recharging." }
}

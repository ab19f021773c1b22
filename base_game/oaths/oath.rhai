// Module: reads and changes the oath of this run.

// Returns the number sworn, or 0.
fn sworn() {
    run().recall("oath", 0)
}

// Returns whether the oath with this number is in force.
fn holds(number) {
    sworn() >= number
}

// Returns the highest number that the profile may swear. Any win in the profile's history opens the first.
fn unlocked() {
    max(profile().recall("oaths_unlocked", 0), if is_earned("first_victory") { 1 } else { 0 })
}

// Puts the hero under the oath with this number, or with 0 under none.
fn swear(number) {
    run().remember("oath", if number > 0 { number } else { () });
    hero().remove_effect("oathbound");
    if number > 0 {
        hero().add_effect("oathbound", 1000000, number);
    }
}

// Returns an oath's line for `rule_oath_lines`, made from its trait's parameters.
fn line(params) {
    #{ number: params.number, name: params.name, terms: params.text, icon: params.icon }
}

// Returns every oath's line, in order.
fn all() {
    let lines = hero().rule("oath_lines", []);
    lines.sort(|a, b| a.number - b.number);
    lines
}

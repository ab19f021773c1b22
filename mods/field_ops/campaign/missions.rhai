// Looking up missions and their objectives.

fn at_site(site) {
    hero().rule("mission", (), #{ site: site })
}

fn current() {
    at_site(level_id())
}

// The one being read about, prepared for or reported on.
fn selected() {
    at_site(run().recall("selected", ""))
}

fn in_order() {
    let missions = hero().rule("missions", []);
    missions.sort(|one, other| one.opens_at - other.opens_at);
    missions
}

fn terrain_name(terrain) {
    #{ jungle: "Jungle", desert: "Desert", tundra: "Tundra" }[terrain]
}

// The names of the secondary objectives, or of the primary ones with the extraction last.
fn objectives(mission, are_secondary) {
    let names = [];
    for name in mission.objectives.keys() {
        let is_secondary = mission.objectives[name].get("optional") ?? false;
        if is_secondary == are_secondary && name != "extract" { names.push(name); }
    }
    if are_secondary { names } else { names + ["extract"] }
}

fn is_done(mission, name) {
    state_of(`${mission.site}.${name}`) == "done"
}

fn is_job_done() {
    let mission = current();
    if mission == () { return false; }
    for name in objectives(mission, false) {
        if name != "extract" && !is_done(mission, name) { return false; }
    }
    true
}

fn asks_for(name) {
    name in (current()?.objectives ?? #{})
}

fn credit(name) {
    if asks_for(name) { advance(`${level_id()}.${name}`); }
}

fn forfeit(name) {
    if asks_for(name) { fail(`${level_id()}.${name}`); }
}

// The `mission` trait: hands its parameters to missions.rhai, so that a new mission needs no central list.

fn rule_missions(hero, missions) {
    missions + [this]
}

fn rule_mission(hero, found, e) {
    if e.site == this.site { this } else { found }
}

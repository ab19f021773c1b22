// Between missions.

import "campaign/desk" as desk;

fn is_heron_missing() {
    let completed = profile().recall("records", #{});
    "field_ops:glass_noon" in completed && !("field_ops:white_noise" in completed)
}

fn on_arrive(hero) {
    hero.heal(hero.stat("hp"));
    if is_heron_missing() {
        for other in actors() {
            if other.id == "field_ops:handler" { other.remove(); }
        }
        say("Heron's chair is empty.", "muted");
    }
    if run().recall("is_debrief_due", false) {
        run().remember("is_debrief_due", ());
        desk::open_debrief();
    } else if profile().recall("is_registered", false) {
        desk::open_list();
    } else {
        profile().remember("is_registered", true);
        ask("registered", #{});
    }
}

fn on_signal(hero, e) {
    if e.name == "missions" { desk::open_list(); }
}

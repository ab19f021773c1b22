// Between missions.

import "campaign/desk" as desk;

fn on_arrive(hero) {
    hero.heal(hero.stat("hp"));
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

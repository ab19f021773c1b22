// Script of the system `deeds_of_victory`: earns the deeds for the oath, the kit and the ending of a win.

import "deeds/tally" as tally;

fn on_run_end(hero, e) {
    if !e.won {
        return;
    }
    for deed in this.oaths.keys() {
        if hero.rule("oath", 0) >= this.oaths[deed] {
            earn(deed);
        }
    }
    tally::collect("odd_jobs", run().recall("kit", "adventurer"));
    tally::collect("balanced_diet", hero.rule("ending", ""));
}

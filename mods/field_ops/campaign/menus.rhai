// Where each answer in the campaign's menus leads.

import "campaign/desk" as desk;
import "campaign/missions" as missions;
import "campaign/records" as records;
import "preparation/bench" as bench;

fn chosen(hero, choice) {
    if choice.entry != () {
        run().remember("selected", choice.entry.site);
        return desk::open_details();
    }
    switch choice.option {
        "missions" | "back" => desk::open_list(),
        "start" => bench::open(),
        "continue" => leave_debrief(missions::selected()),
    }
}

fn leave_debrief(mission) {
    if !mission.is_finale { return desk::open_list(); }
    if records::of(mission)[-1].captured { win("ending_trial"); } else { win("ending_silence"); }
}

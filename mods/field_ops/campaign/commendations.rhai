// Earns the deeds. It reads the whole service record, so a report counts whenever it was filed.

import "campaign/missions" as missions;
import "campaign/records" as records;

fn on_arrive(hero) {
    if level_id() != "field_ops:hideout" { return; }
    let perfect = 0;
    for mission in missions::in_order() {
        for report in records::of(mission) {
            earn("wet_feet");
            if report.knockouts >= this.knockouts && report.kills == 0 { earn("lullaby"); }
            if report.alerts >= this.alerts { earn("plan_b"); }
            if report.get("captured") == true { earn("day_in_court"); }
        }
        if records::rank(records::best_score(mission)) == "S" { perfect += 1; }
    }
    let credited = profile().recall("perfect_missions", 0);
    if perfect > credited {
        profile().remember("perfect_missions", perfect);
        earn("by_the_book");
        advance_deed("nothing_but_quiet", perfect - credited);
    }
}

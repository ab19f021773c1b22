// Opens the campaign's menus.

import "campaign/missions" as missions;
import "campaign/records" as records;

fn open_list() {
    let entries = [];
    for mission in missions::in_order() {
        let best = records::best_score(mission);
        if best < 0 && mission.opens_at > records::agent_level() { continue; }
        entries.push(#{
            id: mission.site.split(":")[1],
            site: mission.site,
            name: mission.name,
            terrain: missions::terrain_name(mission.terrain),
            status: if best < 0 { "New orders" } else { "Best rank" },
            rank: if best < 0 { "" } else { records::rank(best) },
            icon: if best < 0 { "documents" } else { records::rank_sprite(best) },
        });
    }
    ask("missions", #{}, entries);
}

fn open_details() {
    let mission = missions::selected();
    ask("details", #{ name: mission.name, briefing: mission.briefing.text });
}

fn open_debrief() {
    let mission = missions::selected();
    ask("debrief", #{ name: mission.name, aftermath: mission.aftermath.text });
}

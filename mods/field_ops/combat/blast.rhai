// Explosions. They spare terminals, safes and prisoners, so that no mission can be blown out of reach.

import "stealth/senses" as senses;

const DAMAGE = 8;
const EARSHOT = 10;

fn explode(cells, centre) {
    show_burst("fx_blast", cells);
    sound("blast");
    say("A blast shakes the ground.", "warning");
    for victim in actors_in(cells) {
        if victim.hostile || victim.is_hero { victim.damage(DAMAGE); }
    }
    for cell in cells {
        let prop = prop_at(cell);
        if prop == () { continue; }
        if prop.has_tag("gate") { place_prop("gate_open", cell); }
        else if prop.has_tag("demolition") {
            if !prop.recall("rigged", false) { hero().emit("deed", #{ name: "demolish" }); }
            place_prop("wreck", cell);
        }
    }
    senses::make_noise(centre, EARSHOT);
}

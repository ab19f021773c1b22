// Script of the ability `dragon_breath`: hurts and lights the foes in a cone, and leaves its floor burning.

import "runes/elemental/bearer" as bearer;
import "runes/fire/kindle" as kindle;

fn refusal(me) {
    if aimed_cells().is_empty() { "There is no room for that." }
}

fn touches(me) {
    aimed_cells()
}

fn activate(me) {
    let cells = aimed_cells();
    show_burst("flame", cells);
    for victim in actors_in(cells) {
        if me.hates(victim) {
            victim.damage(bearer::atk_over(me, this.divisor), me, "flame");
            kindle::foe(me, victim);
        }
    }
    kindle::ground(me, cells);
}

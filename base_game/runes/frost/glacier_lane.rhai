// Script of the ability `glacier_lane`: lays a line of ice, and sends the foes on it frozen to its far end.

import "library/elements/shove" as shove;
import "runes/elemental/bearer" as bearer;
import "runes/frost/bite" as bite;

fn refusal(me, target) {
    if target.pos !in aimed_cells() { "Aim along a clear row or column." }
}

fn touches(me) {
    aimed_cells()
}

fn activate(me) {
    let cells = aimed_cells();
    show_burst("rune_chill", cells);
    for cell in cells {
        if cell.terrain_at() in [(), "base:shallow_water"] && cell.prop_at() == () {
            set_terrain_at(cell, "ice");
        }
        // Bridges deep water, crusts lava and puts out fire.
        add_field(cell, "frost", this.frost);
    }
    // The furthest goes first, to make room for the next.
    let victims = actors_in(cells).nearest_first(me);
    victims.reverse();
    for victim in victims {
        if me.hates(victim) {
            victim.damage(bearer::atk_over(me, this.divisor), me);
            bite::lock(me, victim);
            shove::back(me, victim, me, this.cells);
        }
    }
}

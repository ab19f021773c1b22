// Creature trait: pays `cost` mana to mark something that burns, under or beside the target, with the warning `effect`.

import "caves/scripts/throws" as throws;
import "library/marks" as marks;

fn act(me) {
    let foe = me.target() ?? return false;
    if !throws::is_armed(me, foe, this.cost) || !throws::can_reach(me, foe, this) {
        return false;
    }
    let cell = tinder_by(foe) ?? return false;
    if !marks::leaves_a_way_out(me, foe, [cell]) {
        return false;
    }
    throws::launch(me, cell, this.effect, marks::sparing_a_cornered_hero([cell]), this);
    say(text("{name} throws a torch!", #{ name: me }), "warning");
    sound("throw");
    true
}

// Returns a keg whose blast would reach the target, or else the nearest cell that would burn, or `()`.
// It spares bridges, and anyone on one: that fall would kill.
fn tinder_by(foe) {
    if foe.ground_has_tag("roped") {
        return;
    }
    for cell in foe.square(1) {
        if cell.ground_has_tag("explosive") && !cell.is_hazard() {
            return cell;
        }
    }
    for cell in [foe.pos] + foe.neighbours() {
        if cell.ground_has_tag("flammable") && !cell.ground_has_tag("roped") && !cell.is_hazard() {
            return cell;
        }
    }
}

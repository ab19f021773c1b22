// Creature trait: pays `cost` mana to mark the target's cell with the warning `effect`, over anyone between.
// While it has the mana, it keeps its place between throws. It throws only if the target can step clear.

import "caves/scripts/throws" as throws;
import "library/hints" as hints;
import "library/marks" as marks;

fn act(me) {
    let foe = me.target() ?? return false;
    if !throws::is_armed(me, foe, this.cost) {
        return false;
    }
    if me.distance(foe) > this.range || !me.sees(foe) {
        me.step_into_range(foe, this.range);
    } else if throws::can_reach(me, foe, this) {
        if !marks::leaves_a_way_out(me, foe, foe.cells) {
            return false;
        }
        throws::launch(me, foe, this.effect, marks::sparing_a_cornered_hero(foe.cells), this);
        say(text("{name} lobs a pot!", #{ name: me }), "warning");
        sound("throw");
        if foe.is_hero {
            hints::once("pots", "A pot is coming down on the marked cell. Step off it.");
        }
    }
    true
}

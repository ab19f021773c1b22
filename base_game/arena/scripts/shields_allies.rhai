// Creature trait: pays `cost` mana to put `effect` on an ally in range and in sight, never on itself.
// Of the allies that lack the effect, it picks the one nearest to the target.

import "library/mana" as mana;

fn act(me) {
    let foe = me.target() ?? return false;
    for ally in actors_near(me, this.range).nearest_first(foe) {
        let is_in_reach = ally != me && me.is_ally(ally) && me.sees(ally);
        if is_in_reach && !ally.has_effect(this.effect) && mana::pay(me, this.cost) {
            show_flight("bolt", me, ally);
            say(text("{ally} is shielded!", #{ ally: ally }), "warning");
            ally.add_effect(this.effect);
            return true;
        }
    }
    false
}

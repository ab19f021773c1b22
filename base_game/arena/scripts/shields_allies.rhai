// Creature trait: pays `cost` mana to put `effect` on an ally in range and in sight, never on itself.
// Of the allies that lack the effect, it picks the one nearest to the hero.

import "library/mana" as mana;

fn act(me) {
    for ally in enemies().nearest_first(hero()) {
        let is_in_reach = ally != me && me.distance(ally) <= this.range && me.sees(ally);
        if is_in_reach && !ally.has_effect(this.effect) && mana::pay(me, this.cost) {
            show_flight("bolt", me, ally);
            say(text("{ally} is shielded!", #{ ally: ally }), "warning");
            ally.add_effect(this.effect);
            return true;
        }
    }
    false
}

// Creature trait: pays `cost` mana to lay `terrain` under an ally in sight that stands on the terrain `hated`, or that
// fights on plain ground.

import "library/mana" as mana;

fn act(me) {
    let foe = me.target() ?? return false;
    for ally in actors_near(me, this.range) {
        let ground = ally.terrain_at();
        let is_needed = ground == this.hated || (ground == () && ally != me && ally.distance(foe) == 1);
        if is_needed && me.is_ally(ally) && me.sees(ally) && mana::pay(me, this.cost) {
            set_terrain_at(ally, this.terrain);
            show_flight("soul_wisp", me, ally);
            say(text("{who} defiles the ground.", #{ who: me }), "warning");
            return true;
        }
    }
    false
}

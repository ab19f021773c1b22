// Creature trait: deals its ATK as shock, whatever the defence, to the nearest foe in sight and within `range`.

fn act(me) {
    for foe in actors_near(me, this.range).nearest_first(me) {
        if me.hates(foe) && foe.awake && me.sees(foe) && !would_spread_to_hero(foe) {
            me.show_pose("attack");
            show_flight("lightning_arc", me, foe);
            sound("lightning");
            foe.damage(me.stat("atk"), me, "shock");
            return true;
        }
    }
    false
}

// Shock runs through water and sets off gas, and the hero has had no warning.
fn would_spread_to_hero(foe) {
    foe.ground_has_tag("volatile") || foe.ground_has_tag("wet") && hero().ground_has_tag("wet")
}

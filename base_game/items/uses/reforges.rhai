// Item trait: swaps the found affix of the item in `slot` for a random one, which has no price unless `is_risky`.

import "items/affixes" as affixes;

fn refusal(me) {
    if me.equipped(this.slot) == () { "You hold nothing to use that on." }
}

fn activate(me) {
    let gear = me.equipped(this.slot);
    let rolled = if this.is_risky { affixes::roll_for(gear) } else { affixes::roll_blessing_for(gear) } ?? return;
    for id in gear.affixes {
        if affixes::is_found_affix(id) {
            me.equipped(this.slot).remove_affix(id);
        }
    }
    me.equipped(this.slot).add_affix(rolled);
    say(text("You hold: {gear}.", #{ gear: me.equipped(this.slot) }), "good");
}

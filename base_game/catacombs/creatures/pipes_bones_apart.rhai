// Creature trait: uses up a prop `pile` near its target, and marks the 3 by 3 round it with the warning `effect`.
// If no pile lies near enough, it throws one there, up to `throws` times.

import "catacombs/creatures/late_marks" as late;

fn act(me) {
    let foe = me.target() ?? return false;
    if !late::can_begin(me, "tune", foe, this.range, this.cooldown) {
        return false;
    }
    if pile_near(foe, this.pile) != () {
        return late::begin(me, "tune");
    }
    let thrown = me.recall("piles_thrown", 0);
    let bare = foe.neighbours().filter(|cell| cell.is_free() && cell.prop_at() == () && cell.terrain() == "floor");
    if thrown >= this.throws || bare.is_empty() {
        return false;
    }
    let cell = bare.nearest_first(me)[0];
    me.remember("piles_thrown", thrown + 1);
    show_flight(this.sprite, me, cell);
    sound("throw");
    place_prop(this.pile, cell);
    say(text("{who} throws you a bone.", #{ who: me }), "warning");
    true
}

fn on_round_end(me) {
    let foe = late::take_target(me, "tune") ?? return;
    let pile = pile_near(foe, this.pile) ?? return;
    if late::put(me, this.effect, foe, pile.square(1)) {
        pile.remove();
        me.show_pose("attack");
        say("The bones leap up to dance. Stand back!", "warning");
    }
}

fn pile_near(foe, id) {
    for cell in foe.square(1) {
        if cell.prop_at()?.id == id {
            return cell.prop_at();
        }
    }
}

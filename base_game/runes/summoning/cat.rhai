// Script of `cat_rune`: each level brings a cat with all its lives, and a foe beside an ally takes `bonus` more.

import "runes/pouch" as pouch;
import "runes/summoning/allies" as allies;

fn on_arrive(hero, e) {
    if !e.first {
        return;
    }
    let cat = allies::find("base:called_cat");
    if cat == () {
        allies::summon("base:called_cat", hero.square(2).nearest_first(hero), ());
    } else {
        cat.heal(cat.stat("hp"));
    }
}

fn rule_damage(me, amount, e) {
    let counts = e.kind in ["attack", "magic"] && me.hates(e.target) && pouch::slot_of("cat_rune") == this_item().slot;
    if counts && !allies::beside(me, e.target).is_empty() { amount + this.bonus } else { amount }
}

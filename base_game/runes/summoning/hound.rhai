// Script of `hound_rune`: on first entering a room that holds a foe, the hero pays `cost` mana for a hound.

import "library/mana" as mana;
import "runes/summoning/allies" as allies;

fn on_explore(hero, e) {
    let foe = e.actors.filter(|other| other.hostile).nearest_first(hero).get(0) ?? return;
    let cells = hero.square(1).nearest_first(foe);
    if mana::can_pay(hero, this.cost) && allies::summon("base:called_hound", cells, this.rounds) {
        mana::pay(hero, this.cost);
    }
}

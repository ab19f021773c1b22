// Item trait: pays `cost` mana, and hits every foe with magic along `length` cells of the target's row or column.

import "library/mana" as mana;

fn refusal(me, target) {
    if target !in actors_in(me.ray(target, this.length)) {
        return "That is not in a straight line.";
    }
    mana::objection(me, this.cost)
}

fn touches(me, target) {
    me.ray(target, this.length)
}

fn activate(me, target) {
    mana::pay(me, this.cost);
    let cells = me.ray(target, this.length);
    show_burst(this.sprite, cells);
    for victim in actors_in(cells) {
        if me.hates(victim) {
            me.hit(victim, "magic", this.power);
        }
    }
}

import "library/mana" as mana;

fn refusal(me) {
    mana::objection(me, this.cost)
}

fn activate(me, target) {
    mana::pay(me, this.cost);
    show_flight(this.sprite, target, me);
    let had = target.pool("hp");
    let taken = min(me.hit(target, "magic", this.power), had);
    me.heal(taken / 2);
}

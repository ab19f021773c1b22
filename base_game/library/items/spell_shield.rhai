import "library/effects/charges" as charges;
import "library/mana" as mana;

fn refusal(me) {
    mana::objection(me, this.cost)
}

fn activate(me) {
    mana::pay(me, this.cost);
    charges::grant(me, this.effect, 1 + me.stat("mag") / max(this.mag_each, 1));
}

// Creature trait: at half health or less, spends a turn to eat the prop `food` under or beside it.
// Each meal heals `amount`, and the creature eats at most `meals` times.

fn act(me) {
    let meals_eaten = me.recall("meals_eaten", 0);
    if meals_eaten >= this.meals || me.pool("hp") * 2 > me.stat("hp") {
        return false;
    }
    for cell in [me.pos] + me.neighbours() {
        let prop = cell.prop_at();
        if prop != () && prop.id == this.food {
            prop.remove();
            me.heal(this.amount);
            me.remember("meals_eaten", meals_eaten + 1);
            say(text("{who} gnaws on old bones.", #{ who: me }), "warning");
            return true;
        }
    }
    false
}

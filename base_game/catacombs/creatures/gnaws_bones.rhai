// At half health or less, it spends a turn on food that lies under it or beside it.
fn act(me) {
    let eaten = me.recall("meals_eaten", 0);
    if eaten >= this.meals || me.pool("hp") * 2 > me.stat("hp") {
        return false;
    }
    for cell in [me.pos] + me.neighbours() {
        let prop = cell.prop_at();
        if prop != () && prop.id == this.food {
            prop.remove();
            me.heal(this.amount);
            me.remember("meals_eaten", eaten + 1);
            say(text("{who} gnaws on old bones.", #{ who: me }), "warning");
            return true;
        }
    }
    false
}

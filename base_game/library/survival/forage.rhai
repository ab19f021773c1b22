// Luck adds up until it makes a find, so that there is never a long drought.
fn on_death(me) {
    if !me.hostile {
        return;
    }
    let finds = this.finds;
    let luck = run().recall("forage_luck", #{});
    for id in finds.keys() {
        let total = (luck.get(id) ?? 0) + random("forage", 0, 2 * finds[id]);
        if total >= 100 {
            place_item(id, me, total / 100);
        }
        luck.set(id, total % 100);
    }
    run().remember("forage_luck", luck);
}

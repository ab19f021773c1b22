// System trait: killed enemies drop extra items. `finds` gives each item's average drops for a hundred kills.
// Each kill adds random points for each item, and every 100 points drop one, so there is never a long drought.

fn on_death(me) {
    if !me.hostile {
        return;
    }
    let finds = this.finds;
    let points = run().recall("forage_luck", #{});
    for id in finds.keys() {
        let total = (points[id] ?? 0) + random("forage", 0, 2 * finds[id]);
        if total >= 100 {
            place_item(id, me, total / 100);
        }
        points[id] = total % 100;
    }
    run().remember("forage_luck", points);
}

// A heap is sorted into shards as it is picked up.

fn on_pick_up(me, e) {
    let heaps = me.take("glass_heap", e.count);
    if heaps > 0 { me.give("glass_shard", heaps * this.shards); }
}

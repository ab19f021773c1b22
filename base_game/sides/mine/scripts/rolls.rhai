// Trait for a warning on rails: when it ends, the cart or the engine at its start runs along it.
// A maker who is stunned, or a cart that has been moved, stays put.

import "sides/mine/scripts/carts" as carts;

fn expire(area) {
    let run = area.recall("run", ()) ?? return;
    let maker = area.source;
    if maker != () && !maker.rule("may_act", true) {
        return;
    }
    if carts::is_cart(run.start) {
        carts::roll(run.start, run.cells, maker, this.damage);
    } else if maker != () && maker.pos == run.start && maker.has_tag("runs_on_rails") {
        carts::ride(maker, run.cells, this.damage);
    }
}

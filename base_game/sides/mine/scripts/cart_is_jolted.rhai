// Script of a reaction: a blast sends a cart, after a warning, along the run that ends furthest from the hero.

import "sides/mine/scripts/carts" as carts;
import "sides/mine/scripts/track" as track;

fn react(cell) {
    if carts::is_announced(cell) {
        return;
    }
    let best = [];
    for cells in track::runs(cell, this.length) {
        if best.is_empty() || cells[-1].distance(hero()) > best[-1].distance(hero()) {
            best = cells;
        }
    }
    if carts::announce((), this.mark, cell, best) && hero().sees(cell) {
        say("The blast sets a cart rolling!", "warning");
    }
}

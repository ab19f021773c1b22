// Module: rolls carts and the engine along a run, over whoever is on it.

import "base:library/hints" as hints;
import "sides/mine/scripts/fairness" as fairness;
import "sides/mine/scripts/track" as track;

// Without a pause, a run's flights would all show at once.
const MILLISECONDS_A_CELL = 90;

fn is_cart(place) {
    place.ground_has_tag("cart")
}

// Marks the run of the cart or the engine at `start`. The run stops short of a hero who could not get clear.
// `maker` is an actor or `()`. Returns whether anything was marked.
fn announce(maker, mark, start, run) {
    let cells = run;
    while !cells.is_empty() && fairness::corners_the_hero(cells) {
        cells.pop();
    }
    if cells.is_empty() {
        return false;
    }
    let area = if maker == () { cover(mark, cells) } else { maker.cover(mark, cells) };
    area.remember("run", #{ start: start.pos, cells: cells });
    if hero().pos in cells {
        hints::once("mine_carts", "Step off the rails. You can push carts too: walk into one.");
    }
    true
}

fn is_announced(start) {
    for area in areas() {
        if area.recall("run", #{}).get("start") == start.pos {
            return true;
        }
    }
    false
}

// Rolls the cart at `start`. If it meets another, that one takes the rest of the run.
fn roll(start, cells, pusher, damage) {
    let cart = start.prop_at();
    let id = cart.id;
    remove(cart);
    let passed = sweep(start, cells, pusher, damage, "mine_cart");
    place_prop(id, resting_place(start, passed));
    pass_on(cells, passed.len(), pusher, damage);
    if !passed.is_empty() && passed.len() == cells.len() {
        smash(track::beyond(([start] + passed)[-2], passed[-1]));
    }
}

// Drives the engine along the run.
fn ride(engine, cells, damage) {
    let count = 0;
    sound("mine_rumble");
    for cell in cells {
        if !engine.alive || !clear(cell, engine.pos, cells, engine, damage) || !engine.step_to(cell) {
            break;
        }
        count += 1;
    }
    pass_on(cells, count, engine, damage);
}

fn pass_on(cells, count, pusher, damage) {
    if count < cells.len() && is_cart(cells[count]) {
        roll(cells[count], cells.extract(count + 1), pusher, damage);
    }
}

// Shows `sprite` running until something stops it, and returns the cells that it passed.
fn sweep(start, cells, pusher, damage, sprite) {
    let passed = [];
    let last = start;
    sound("mine_rumble");
    for cell in cells {
        if !clear(cell, last, cells, pusher, damage) {
            break;
        }
        show_flight(sprite, last, cell);
        show_pause(global::MILLISECONDS_A_CELL);
        passed.push(cell);
        last = cell;
    }
    passed
}

// Throws whoever is on the cell aside, and strikes a spark there. Returns whether the way is then free.
fn clear(cell, from, run, pusher, damage) {
    let victim = actor_at(cell);
    if victim != () {
        // Moved first, so that what it drops does not end up under the cart.
        let is_moved = throw_aside(victim, from, run);
        show_burst("base:dust_puff", [cell]);
        sound("base:crush");
        victim.damage(damage, pusher, "cart");
        if !is_moved {
            return false;
        }
    }
    let prop = cell.prop_at();
    if !cell.is_free() || prop != () && track::is_rail(cell) {
        return false;
    }
    strike_ground([cell], "spark");
    true
}

fn throw_aside(victim, from, run) {
    for cell in victim.neighbours() {
        if cell != from && cell !in run && cell.is_free() && !cell.is_hazard() && victim.cells.len() == 1 {
            return victim.teleport(cell);
        }
    }
    false
}

// A cart rolls back rather than bury an item or bar the only way.
fn resting_place(start, passed) {
    let cells = passed;
    while !cells.is_empty() {
        let cell = cells.pop();
        if cell.items_at().is_empty() && !cell.would_cut_off() {
            return cell;
        }
    }
    start
}

fn smash(cell) {
    if cell.ground_has_tag("brittle") && dig(cell) {
        show_burst("base:dust_puff", [cell]);
        sound("base:wall_crumble");
        say("The cart smashes through!", "good");
    }
}

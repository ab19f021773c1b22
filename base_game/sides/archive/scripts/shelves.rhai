// Module: works out where a shelf falls, and brings it down.

import "base:library/effects/stun" as stun;
import "sides/archive/scripts/litter" as litter;
import "sides/archive/scripts/noise" as noise;

const LONGEST_FALL = 24;

// Returns the shelf's cell and those that it falls on, away from the adjacent cell `from`. Each shelf falls on `reach`
// cells, and takes with it any shelf on them or just past them.
fn lane(shelf, from, reach) {
    let cells = [shelf];
    let left = reach;
    for cell in shelf.ray(shelf.offset(shelf.x - from.x, shelf.y - from.y), LONGEST_FALL) {
        left = if cell.ground_has_tag("bookshelf") { reach } else { left - 1 };
        if left < 0 {
            break;
        }
        cells.push(cell);
    }
    cells
}

// Hits everyone on the cells but the pusher. `fall` holds the parameters of the trait `archive_topples`.
fn crash(pusher, cells, fall) {
    show_burst("archive_pages", cells);
    sound("archive_crash");
    for victim in actors_in(cells) {
        if victim != pusher {
            pusher.hit(victim, "attack", fall.power);
            if fall.stun != () {
                stun::inflict(victim, fall.stun);
            }
        }
    }
    if fall.litter != () {
        for cell in cells {
            litter::lay(cell, fall.litter);
        }
    }
    strike_ground(cells, "crash");
    noise::make(pusher, cells[0], fall.carries);
    if cells.len() > 1 {
        noise::make(pusher, cells[-1], fall.carries);
    }
}

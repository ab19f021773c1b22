// Slipping away: a dash of a few steps, in one turn, to a cell that nobody is watching.

import "gear/recharge" as recharge;
import "stealth/senses" as senses;

const STEPS = 4;
const REST = 15;

fn cells_in_reach() {
    let cells = [hero().pos];
    let edge = cells;
    for step in 0..STEPS {
        let next = [];
        for from in edge {
            for cell in neighbours(from) {
                if is_free(cell) && !(cell in cells) {
                    cells.push(cell);
                    next.push(cell);
                }
            }
        }
        edge = next;
    }
    cells.extract(1)
}

// How good a hiding place is, or -1 if it is none. Undergrowth is worth three steps of distance.
fn worth(cell, watchers) {
    if is_hazard(cell) { return -1; }
    let nearest = 20;
    for enemy in watchers {
        if senses::watches(enemy, cell) { return -1; }
        nearest = min(nearest, enemy.distance(cell));
    }
    nearest + senses::plant_bonus(cell)
}

fn refuge() {
    let watchers = actors_near(hero(), 14).filter(|other| other.hostile && other.awake);
    let best = ();
    let most = -1;
    for cell in cells_in_reach() {
        let value = worth(cell, watchers);
        if value > most {
            best = cell;
            most = value;
        }
    }
    best
}

fn objection() {
    if recharge::turns_left("slip") > 0 { "You are out of breath." }
    else if refuge() == () { "There is nowhere to hide." }
}

fn dash() {
    hero().teleport(refuge());
    recharge::begin("slip", REST);
    say("You slip away unseen.", "good");
    sound("lost_track");
}

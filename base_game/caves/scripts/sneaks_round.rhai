// Creature trait: when the target holds a doorway or a corridor, runs round by another way to its far side.
// With no such way, or after `tries` searches, it comes on like any other. It never runs and attacks in one turn.

import "caves/scripts/passages" as passages;

// A target further off than this will have moved on before the creature is round.
const NOTICES_WITHIN = 8;
// Keeps a search of a wide open level within the budget of one call.
const MOST_CELLS = 300;

fn act(me) {
    let foe = me.target() ?? return false;
    if me.distance(foe) == 1 {
        me.remember("way_round", ());
        return false;
    }
    let way = me.recall("way_round", []);
    if way.is_empty() && is_worth_a_search(me, foe, this.tries) {
        me.remember("searches", me.recall("searches", 0) + 1);
        me.remember("searched_for", foe.pos);
        way = way_round(me, foe, this.longest);
        if !way.is_empty() {
            say(text("{name} slips round behind!", #{ name: me }), "warning");
        }
    }
    let steps = 0;
    while steps < this.pace && !way.is_empty() && me.alive && me.distance(foe) > 1 {
        let next = way.shift();
        if next.is_hazard() || !me.step_to(next) {
            way = [];
        } else {
            steps += 1;
        }
    }
    me.remember("way_round", way);
    steps > 0
}

fn is_worth_a_search(me, foe, tries) {
    me.recall("searches", 0) < tries && me.distance(foe) <= global::NOTICES_WITHIN
        && me.recall("searched_for", me.pos) != foe.pos && passages::is_narrow(foe)
}

// Returns a shortest way to a side of the target other than the near one, or `[]`. It keeps off hazards and creatures.
// The search spreads from the far side, since that is soon over if the target has its back to a dead end.
fn way_round(me, foe, longest) {
    let direct = path(foe, me) ?? return [];
    let onward = #{};
    onward[key(direct[0])] = direct[0];
    let edge = [foe.pos];
    let searched = 0;
    for _step in 0..=longest {
        let next_edge = [];
        for cell in edge {
            for next in cell.neighbours() {
                if next == me.pos && cell != foe.pos {
                    return follow(onward, cell, foe.pos);
                }
                if key(next) !in onward && me.can_enter(next) && !next.is_hazard() {
                    onward[key(next)] = cell;
                    next_edge.push(next);
                }
            }
        }
        searched += next_edge.len();
        if searched > global::MOST_CELLS {
            break;
        }
        edge = next_edge;
    }
    []
}

fn follow(onward, from, goal) {
    let way = [];
    let cell = from;
    while cell != goal {
        way.push(cell);
        cell = onward[key(cell)];
    }
    way
}

fn key(cell) {
    `${cell.x},${cell.y}`
}

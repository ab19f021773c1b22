// Script of the ability `flash_dash`: the user crosses a row or column as lightning, and stuns the foes on the way.

import "library/effects/stun" as stun;
import "runes/elemental/bearer" as bearer;
import "runes/storm/shock" as shock;

fn refusal(me, target) {
    if !me.rule("may_be_moved", true) || !me.rule("may_move", true, #{ to: target.pos }) {
        "You cannot move."
    } else if way(me, target, this.length).is_empty() {
        "That needs a straight way, and room to land."
    }
}

fn touches(me, target) {
    way(me, target, this.length)
}

fn activate(me, target) {
    let cells = way(me, target, this.length);
    let start = me.pos;
    let foes = [];
    for other in actors_in(cells) {
        if me.hates(other) {
            foes.push(other);
        }
    }
    show_burst("rune_spark", cells);
    me.teleport(cells[-1]);
    shock::release(me, start, foes, me.stat("mag") + bearer::atk_over(me, this.divisor), []);
    for foe in foes {
        stun::inflict(foe, this.effect);
        // The shock has kept out of the water if a friend is in it, but a dash is the user's own doing.
        if !shock::is_safe_to_ground(me, foe) {
            strike_ground(foe.cells, "shock");
        }
    }
}

// Returns the cells from the user to where it lands: on the target, or on the first free cell behind a creature there.
// Returns none if there is no such cell, or if the ground bars the way, so that a dash never crosses a gate or a chasm.
fn way(me, target, length) {
    let cells = [];
    for cell in ray(me, target, length) {
        let is_taken = actor_at(cell) != ();
        if !is_taken && !me.can_enter(cell) {
            break;
        }
        cells.push(cell);
        if !is_taken && target.pos in cells {
            return cells;
        }
    }
    []
}

// Creature trait: marks a row or column through its target, and charges along it on the next turn.
// It shoves the first creature in its way. If it meets nobody, it runs on into any pit at the end of the lane.

import "frozen/scripts/lane" as lane;
import "library/elements/shove" as shove;
import "library/hints" as hints;

fn act(me) {
    let cells = lane::due_cells(me);
    if !cells.is_empty() {
        charge(me, cells, this.power, this.cells);
        return true;
    }
    if turn() == me.recall("winded_on", -1) {
        return true;
    }
    let has_marked = lane::mark(me, this.mark, this.range, this.cooldown);
    if has_marked {
        say(text("{name} paws the ground!", #{ name: me }), "warning");
        if me.hostile {
            hints::once("stampedes", "Step out of its lane. It cannot stop, not even at a chasm.");
        }
    }
    has_marked
}

fn charge(me, cells, power, shove_cells) {
    let from = me.pos;
    for cell in cells {
        let victim = actor_at(cell);
        if victim != () {
            me.hit(victim, "attack", power);
            shove::back(me, victim, me.pos, room_behind(me, victim, shove_cells));
            return;
        }
        // A trap may kill it or hold it on the way.
        if !me.alive || !me.step_to(cell) {
            return;
        }
    }
    me.remember("winded_on", turn() + 1); // the lost turn rewards the player for dodging
    // Where the lane ends at something other than a pit, the push moves nothing.
    if room_behind(from, me, 1) == 0 && me.push(from, 1) > 0 {
        say(text("{name} runs out of floor.", #{ name: me }), "good");
    } else {
        say(text("{name} skids to a halt.", #{ name: me }));
    }
}

// Returns how many free cells lie behind the actor, up to `most`. A shove stops at the brink of a pit, because the mark
// forecasts a blow, and not a fall.
fn room_behind(from, actor, most) {
    let ahead = actor.offset(actor.pos.x - from.pos.x, actor.pos.y - from.pos.y);
    let free = 0;
    for cell in actor.ray(ahead, most) {
        if !cell.is_free() {
            break;
        }
        free += 1;
    }
    free
}

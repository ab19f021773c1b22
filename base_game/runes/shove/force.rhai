// Module: what the shove runes share: a shove that is seen and heard, and damage that grows with ATK.

import "library/elements/shove" as shove;
import "library/hints" as hints;

const HEAVY_PERCENT = 200;

fn is_too_heavy(foe) {
    foe.cells.len() > 1 || !foe.rule("may_be_moved", true)
}

// Shoves the foe away from the pusher. One that is too heavy takes the shove as damage. Returns false if it is dead.
fn heave(pusher, foe, cells) {
    if !foe.alive {
        return false;
    }
    if is_too_heavy(foe) {
        hints::once("too_heavy", "A foe that is large or rooted does not move, and takes the shove as damage.");
        bruise(pusher, foe, HEAVY_PERCENT);
        pusher.emit("shoved", #{ target: foe, from: foe.pos, moved: 0, was_stopped: true });
        return true;
    }
    show_burst("dust_puff", [foe.pos]);
    sound("throw");
    shove::back(pusher, foe, pusher, cells);
    true
}

// Deals `percent` of the pusher's ATK, whatever the foe's DEF.
fn bruise(pusher, foe, percent) {
    show_burst("shove_impact", [foe.pos]);
    sound("crush");
    foe.damage(max(pusher.stat("atk") * percent / 100, 1), pusher);
}

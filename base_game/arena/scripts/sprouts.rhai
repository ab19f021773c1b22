// Creature trait: once in each phase, spawns `count` of `minion` on random free cells `distance` steps from the target.

import "library/minions" as minions;

fn act(me) {
    let foe = me.target() ?? return false;
    let memory_key = `sprouted_${me.phase}`;
    if me.recall(memory_key, false) {
        return false;
    }
    let cells = [];
    for cell in foe.square(this.distance) {
        if cell.distance(foe) == this.distance && cell.is_free() && !cell.would_cut_off() {
            cells.push(cell);
        }
    }
    if cells.is_empty() {
        return false;
    }
    me.remember(memory_key, true);
    say(text(this.message, #{ caster: me }), "warning");
    sound("summon");
    for _minion in 0..min(this.count, cells.len()) {
        minions::summon(me, this.minion, cells.remove(random(0, cells.len() - 1)));
    }
    true
}

// Creature trait: marks each cell within `range` where it has just heard a noise, whoever made it, with the warning
// `effect`.

import "base:library/marks" as marks;

fn on_archive_noise(me, e) {
    if me.distance(e.at) <= this.range {
        let cells = heard(me);
        me.remember("noises", #{ turn: turn(), cells: if e.at in cells { cells } else { cells + [e.at] } });
    }
}

// Spends the turn on drawing breath. The marks wait until everyone has moved, so that nobody blocks the way out.
fn act(me) {
    let is_due = !heard(me).is_empty() && me.is_ready("shushed", this.cooldown);
    if is_due {
        me.remember("shushes_on", turn());
    }
    is_due
}

fn on_round_end(me) {
    if me.recall("shushes_on", -1) != turn() {
        return;
    }
    me.start_cooldown("shushed");
    let cells = heard(me);
    // A mark beside the hero may not take the last step clear of other marks.
    if marks::steps_clear_of(cells).is_empty() {
        cells = cells.filter(|cell| cell.distance(hero()) > 1);
    }
    if !cells.is_empty() {
        me.cover(this.effect, cells);
        me.show_pose("attack");
        if hero().sees(me) {
            show_words("Shh!", me, "warning");
        }
    }
}

// Returns the cells of this round's noises.
fn heard(me) {
    let noises = me.recall("noises", ());
    if noises?.turn == turn() { noises.cells } else { [] }
}

// Trait of the system `lessons`: teaches the hero to leave a doorway that an enemy has marked.
// No hook reports a mark, so it keeps watch at the start of each fight, until the lesson has been given.

import "lessons/teacher" as teacher;

fn on_wake(me) {
    if me.hostile && !teacher::is_taught("doorway") {
        level().remember("watches_marks_until", turn() + this.rounds);
    }
}

// The engine skips this while there is no watch.
fn on_round_end(hero) {
    let last_round = level().recall("watches_marks_until", ()) ?? return;
    let holds_a_doorway = hero.terrain() == "doorway";
    if holds_a_doorway && is_marked(hero) {
        teacher::teach_now("doorway");
    }
    if !holds_a_doorway && turn() >= last_round || teacher::is_taught("doorway") {
        level().remember("watches_marks_until", ());
    }
}

fn is_marked(hero) {
    for area in areas() {
        if (area.source?.hostile ?? false) && hero.pos in area.cells {
            return hero.is_hazard();
        }
    }
    false
}

// The `portal` trait of a level. It opens a portal once no enemy is left, and starts the journey when the hero enters.

import "library/rooms" as rooms;
import "rules/descent" as descent;

// Each `would_cut_off` searches the whole map. In a huge maze, where every cell is in the way, more would overrun.
const MOST_SEARCHES = 16;

fn on_death(me) {
    if me.hostile {
        level().remember("has_had_a_kill", true);
    }
}

// Checked every round, not at a death, so that it does not matter how the last enemy left. The engine skips the call
// until the enemies, or something else that it reads, have changed.
fn on_round_end(hero) {
    let is_due = !this.needs_a_kill || level().recall("has_had_a_kill", false);
    if is_due && !level().recall("portal_is_open", false) && enemies().is_empty() {
        let cell = portal_cell(hero);
        if cell != () {
            place_prop("portal", cell);
            level().remember("portal_is_open", true);
            say("A portal opens!", "accent");
            sound("portal_open");
            hero.emit("portal_opened", #{});
        }
    }
}

// Finds the portal's cell: as near the middle of the hero's room as possible, or in a corridor next to the hero.
fn portal_cell(hero) {
    let room = rooms::middle(hero).filter(|cell| cell.is_free() && cell.prop_at() == () && !cell.is_hazard());
    // Best of all is a cell that no hurried step would land on, and that hides nothing and is in nobody's way.
    let searches = 0;
    for cell in room {
        if cell.distance(hero) > 1 && cell.items_at().is_empty() {
            searches += 1;
            if searches > MOST_SEARCHES {
                break;
            }
            // A part of the room may lie across a chasm.
            if !cell.would_cut_off() && path(hero, cell) != () {
                return cell;
            }
        }
    }
    if room.is_empty() || path(hero, room[0]) == () { hero.nearest_free() } else { room[0] }
}

// `e.to` names another level to go to, as a side way does.
fn on_portal_entered(hero, e) {
    let next = e.get("to") ?? this.to ?? hero.rule("way_on", next_level());
    descent::go_on(#{ next: next, victory: this.victory, picks: this.picks, number: 1, chest_offer: this.chest_offer });
}

fn rule_gives_rune(hero, gives) {
    this.rune
}

fn rule_gives_omens(hero, gives) {
    this.omens
}

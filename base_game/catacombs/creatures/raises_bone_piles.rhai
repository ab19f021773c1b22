// Creature trait: once, turns up to `most` of the props `pile` in its room into `minion`. Without a pile, it raises one
// minion beside itself.

import "library/minions" as minions;
import "library/rooms" as rooms;

fn act(me) {
    if me.recall("has_raised_bones", false) {
        return false;
    }
    me.remember("has_raised_bones", true);
    let graves = [];
    for cell in rooms::middle(me) {
        if graves.len() < this.most && cell.prop_at()?.id == this.pile {
            cell.prop_at().remove();
            graves.push(cell);
        }
    }
    for grave in if graves.is_empty() { [me.pos] } else { graves } {
        show_flight("soul_wisp", me, grave);
        minions::summon(me, this.minion, grave);
    }
    sound("summon");
    say(this.message, "warning");
    true
}

// Script of the prompt `riddle_tomb`. The right tomb shares one of the tags in `answers` with its room's `clue`.

import "special/room" as room;

fn chosen(hero, choice) {
    if choice.option == "leave" {
        return;
    }
    let at = choice.data.speaker_at;
    let is_right = false;
    for clue in room::props_in(at).filter(|prop| prop.has_tag("clue")) {
        for answer in this.answers {
            is_right = is_right || (clue.has_tag(answer) && at.prop_at().has_tag(answer));
        }
    }
    place_prop(this.leaves, at);
    pass_turn();
    if is_right {
        say("The right tomb. Its owner raises no objection.", "good");
        sound("chest_open");
        let loot = roll_loot(this.table);
        if loot != () {
            hero.give(loot, 1);
        }
    } else {
        say("The wrong tomb. The family comes to complain.", "warning");
        sound("bones_wake");
        room::ambush(at, this.mourner, this.mourners);
    }
}

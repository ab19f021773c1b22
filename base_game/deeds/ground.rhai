// Script of the system `deeds_of_the_ground`: earns the deeds for deaths in flames and in chasms.

fn on_death(me, e) {
    if me.terrain_at() == "base:chasm" && !me.moves_by("fly") {
        if me.hostile && !(e.killer?.alive == true && e.killer.hostile) {
            earn("after_you");
        }
    } else if me.field("fire") > 0 || me.has_effect("alight") {
        if me.is_hero {
            earn("well_done");
        } else if me.hostile {
            enemy_burns(this.burnt, this.within_turns);
        }
    }
}

fn enemy_burns(needed, within_turns) {
    advance_deed("home_cooking", 1);
    let turns = [turn()];
    for earlier in level().recall("turns_of_burnings", []) {
        if turn() - earlier < within_turns {
            turns.push(earlier);
        }
    }
    level().remember("turns_of_burnings", turns);
    if turns.len() >= needed {
        earn("pass_it_on");
    }
}

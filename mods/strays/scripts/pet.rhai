// Only a first visit counts, so going back and forth between two levels gains nothing.
fn on_arrive(hero, e) {
    if !e.first {
        return;
    }
    // Followers have arrived by now.
    for other in actors() {
        if other.id == this.pet {
            grow(other, this.hp_a_level, this.levels_a_point);
        }
    }
    // The run remembers the meeting, so a pet that has died is not replaced.
    if level_id() == this.met_on && !run().recall("met", false) {
        let pet = spawn(this.pet, hero);
        if pet != () {
            run().remember("met", true);
            say(text("{pet} trots up, and will not be sent home.", #{ pet: pet }), "good");
        }
    }
}

fn grow(pet, hp, levels_a_point) {
    let levels = pet.recall("levels", 0) + 1;
    pet.remember("levels", levels);
    pet.raise("hp", hp);
    if levels % levels_a_point == 0 {
        for name in ["atk", "def", "res"] {
            pet.raise(name, 1);
        }
    }
    pet.heal(pet.stat("hp"));
    say(text("{pet} is rested, and a little bigger.", #{ pet: pet }), "good");
}

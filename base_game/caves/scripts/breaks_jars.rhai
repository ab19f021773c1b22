// Creature trait: breaks every `jar` in the room when the phase `in_phase` begins.

import "caves/scripts/furniture" as furniture;
import "caves/scripts/oil" as oil;

fn on_phase(me, e) {
    if e.phase != this.in_phase {
        return;
    }
    let jars = furniture::around(me, this.jar);
    for jar in jars {
        oil::break_jar(jar);
    }
    if !jars.is_empty() {
        say("The jars burst, and oil runs out!", "warning");
        sound("pot_smash");
    }
}

// Script of the prop `oil_jar`: breaks when the hero walks into it.

import "caves/scripts/oil" as oil;

fn interact(me) {
    sound("pot_smash");
    oil::break_jar(me);
}

// Level trait: blows and blasts make a noise. Ground with the tag `muffled` silences a blow.

import "base:library/hints" as hints;
import "sides/archive/scripts/noise" as noise;

fn on_arrive(hero) {
    hints::once("archive", "Noise or a long stare disturbs a reader. Walk into a shelf to topple it.");
}

fn on_attack(me) {
    if !me.ground_has_tag("muffled") {
        noise::make(me, me, this.blow);
    }
}

fn on_damaged(me, e) {
    if e.kind == "blast" {
        noise::make((), me, this.blast);
    }
}

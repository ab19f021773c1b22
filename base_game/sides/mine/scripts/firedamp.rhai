// Script of the field `mine_firedamp`: a naked flame that ends a round in it strikes a spark.

import "base:library/hints" as hints;

fn stood_on(me, actor) {
    let has_open_lantern = actor.is_hero && !actor.has_effect("base:shuttered") && !actor.has_effect("base:unlit");
    if has_open_lantern {
        hints::once("mine_firedamp", "Your lantern lit the firedamp. Step out! A shuttered one is safe.");
    }
    if has_open_lantern || actor.has_tag("naked_flame") || actor.has_effect("base:alight") {
        strike_ground([me], "spark");
    }
}

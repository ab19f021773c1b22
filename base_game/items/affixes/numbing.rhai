// Affix: spells gain `bonus` might, and each chills the bearer.

import "library/elements/cold" as cold;

fn rule_might(me, might, e) {
    if e.kind == "magic" { might + this.bonus } else { might }
}

fn on_use(me, e) {
    if e.copy.has_tag("magic") {
        cold::chill((), me, this.doses);
    }
}

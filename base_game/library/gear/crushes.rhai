// Gear trait: attacks gain `bonus` might when the cell behind the target is blocked.

import "library/gear/blows" as blows;

fn rule_might(me, might, e) {
    if e.kind == "attack" && !blows::behind(me, e.target).is_free() { might + this.bonus } else { might }
}

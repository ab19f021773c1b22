// Creature trait: the target's RES, and not its DEF, is subtracted from the creature's attacks.

fn rule_might(me, might, e) {
    if e.kind == "attack" { might + e.target.stat("def") - e.target.stat("res") } else { might }
}

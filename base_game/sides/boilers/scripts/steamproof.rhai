// Creature trait: takes no burns while it stands in scalding steam.

fn rule_damage_taken(me, amount, e) {
    if e.kind == "burn" && me.cells.some(|cell| cell.ground_has_tag("scalding")) { 0 } else { amount }
}

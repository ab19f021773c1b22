// Module: draws what a kill or a chest gives. Gear for which `rule_is_second_copy` is true is drawn again.

// A table may give a kind of gear once in fifty draws, or less.
const MOST_DRAWS = 300;

// Returns `#{ item, count }`, or `()` for an empty draw. In place of a second copy it gives other gear of the same kind
// from the same table, or else gold. `rule_second_copy_terms` says how many it tries, and how much gold.
fn draw(table) {
    let first = roll_loot(table) ?? return;
    let kind = kind_of(first);
    if kind == () || !is_second_copy(first) {
        return #{ item: first, count: 1 };
    }
    let terms = hero().rule("second_copy_terms", #{ redraws: 0, gold: 0 });
    let redraws = 0;
    for _draw in 0..global::MOST_DRAWS {
        if redraws >= terms.redraws {
            break;
        }
        let other = roll_loot(table) ?? continue;
        if kind_of(other) == kind {
            if !is_second_copy(other) {
                return #{ item: other, count: 1 };
            }
            redraws += 1;
        }
    }
    if terms.gold > 0 { #{ item: item("gold"), count: terms.gold } }
}

// Returns "weapon", "armour", "amulet" or "magic", or `()` for an item of which a second is as good as the first.
fn kind_of(copy) {
    if copy.slot in ["weapon", "armour", "amulet"] {
        copy.slot
    } else if copy.has_tag("magic") {
        "magic"
    }
}

fn is_second_copy(copy) {
    hero().rule("is_second_copy", false, #{ copy: copy })
}

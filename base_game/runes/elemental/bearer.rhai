// Module: what the runes of fire, frost and storm ask about their bearer.

const SLOTS = ["weapon", "armour", "amulet"]; // those that a `rune` fits

// Returns whether the running script belongs to a second worn copy of the rune, which must do nothing.
fn is_spare(me, rune) {
    for slot in global::SLOTS {
        let worn = me.equipped(slot) ?? continue;
        if worn.has_affix(rune) {
            return worn != this_item();
        }
    }
    false
}

// Returns the "ATK/3" of a description. It is rounded up, and is at least 1.
fn atk_over(me, divisor) {
    max((me.stat("atk") + divisor - 1) / divisor, 1)
}

// Returns the living foes within `steps` of the place and in its view, nearest first. Unexplored rooms are left alone.
fn foes_near(me, place, steps) {
    let foes = [];
    for other in actors_near(place, steps) {
        if other.alive && me.hates(other) && other.is_explored() && line_of_sight(place, other) {
            foes.push(other);
        }
    }
    foes.nearest_first(place)
}

// Returns whether the `e` of `on_damaged` or `rule_damage_taken` is a foe's blow or spell. A rune's own damage is
// neither, so two bearers never answer each other for ever.
fn is_hit(me, e) {
    e.kind in ["attack", "magic"] && e.source != () && me.hates(e.source)
}

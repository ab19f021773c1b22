// Module: the mana cost of spells, for the hero and for enemies alike.
// The `listed` cost passes through `rule_spell_cost`, so that gear and effects can change it.

fn cost(caster, listed) {
    caster.rule("spell_cost", listed)
}

fn can_pay(caster, listed) {
    caster.pool("mana") >= cost(caster, listed)
}

// Spends the mana if the caster has enough. Returns whether it did.
fn pay(caster, listed) {
    caster.spend("mana", cost(caster, listed))
}

// Returns a message for an item's `refusal` if the caster has too little mana, or else `()`.
fn objection(caster, listed) {
    if !can_pay(caster, listed) {
        text("That needs {cost} mana.", #{ cost: cost(caster, listed) })
    }
}

// Spells cost mana, for the hero and for enemies alike. The cost is a rule, so that gear and effects can change it.

fn cost(caster, listed) {
    caster.rule("spell_cost", listed)
}

fn can_pay(caster, listed) {
    caster.pool("mana") >= cost(caster, listed)
}

fn pay(caster, listed) {
    caster.spend("mana", cost(caster, listed))
}

// For an item's `refusal`.
fn objection(caster, listed) {
    if !can_pay(caster, listed) {
        text("That needs {cost} mana.", #{ cost: cost(caster, listed) })
    }
}

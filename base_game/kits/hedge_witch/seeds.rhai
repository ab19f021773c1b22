// Script of the item `witch_seeds`: the bearer walks through briars unhurt, and leaves them standing.

fn rule_tramples_briars(me, tramples) {
    false
}

// Script of the ability `mine_call_cart`: parks the prop `cart` beside the user for `rounds`.

fn refusal(me, target) {
    if !target.is_free() || target.prop_at() != () || !target.items_at().is_empty() { "The cart needs an empty cell." }
}

fn activate(me, target) {
    place_prop(this.cart, target).remember("fades_on", turn() + this.rounds);
    show_burst("base:dust_puff", [target.pos]);
}

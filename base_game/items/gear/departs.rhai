// Script of an effect: when it runs out, its bearer leaves the level without a death.

fn expire(me) {
    show_burst("dust_puff", [me]);
    remove(me);
}

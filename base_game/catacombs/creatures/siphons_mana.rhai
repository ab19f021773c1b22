// It gains only what its victim loses, so its spells end when the victim runs dry.
fn on_attack(me, e) {
    let stolen = min(this.amount, e.target.pool("mana"));
    if stolen > 0 && e.target.spend("mana", stolen) {
        me.restore("mana", stolen);
        say(text("{who} steals {stolen} mana.", #{ who: me, stolen: stolen }), "bad");
    }
}

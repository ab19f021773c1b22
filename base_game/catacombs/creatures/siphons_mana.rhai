// Creature trait: each attack steals up to `amount` mana.
// The creature gains only what its victim loses, so it runs out of spells once the victim has no mana.

fn on_attack(me, e) {
    let stolen = min(this.amount, e.target.pool("mana"));
    if stolen > 0 && e.target.spend("mana", stolen) {
        me.restore("mana", stolen);
        say(text("{who} steals {stolen} mana.", #{ who: me, stolen: stolen }), "bad");
    }
}

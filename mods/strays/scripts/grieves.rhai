// A creature's hooks are only about itself, so she never hears another's `on_death`.
// Instead she notes who is in sight each round, and asks after them in the next.
fn on_round_end(me) {
    for ally in me.recall("company", []) {
        let losses = me.recall("losses", 0);
        if !ally.alive && losses < this.times {
            me.remember("losses", losses + 1);
            me.raise("atk", this.bonus);
            show_burst("icon_grief", [me]);
            say(text("{mourner} wails, and grows stronger!", #{ mourner: me }), "warning");
        }
    }
    note_company(me);
}

// So that a death in the very first round counts too.
fn on_wake(me) {
    note_company(me);
}

fn note_company(me) {
    let company = [];
    for other in enemies() {
        if other != me && me.sees(other) {
            company.push(other);
        }
    }
    me.remember("company", company);
}

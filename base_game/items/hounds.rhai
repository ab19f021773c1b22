// Module: calls up a `barrow_hound` that fights for its master for a while.

// The hound takes a share of its master's stats, so that it is of use at any depth.
fn call_up(master, place) {
    let hound = spawn("barrow_hound", place) ?? return;
    hound.set_faction(master.faction);
    let shares = hound.rule("hound_shares", #{});
    for stat in shares.keys() {
        hound.raise(stat, master.stat(stat) * shares[stat] / 100);
    }
    hound.add_effect("on_loan");
    show_burst("dust_puff", [hound]);
    sound("summon");
}

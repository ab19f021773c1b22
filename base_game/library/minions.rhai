// Module: spawns minions on their master's side.

// Spawns a minion near `place`. One that would fight its master joins the master's faction instead.
fn summon(master, id, place) {
    let minion = spawn(id, place) ?? return;
    if minion.hates(master) {
        minion.set_faction(master.faction);
    }
}

fn activate(me) {
    show_burst("shrill", aimed_cells());
    for foe in actors_in(aimed_cells()) {
        if !me.hates(foe) { continue; } // spares whoever is lured
        me.hit(foe, "magic", 1);
        if foe.alive { foe.push(me, 1); }
    }
}

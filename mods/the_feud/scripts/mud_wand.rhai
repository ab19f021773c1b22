fn activate(me, target) {
    show_flight("mud", me, target);
    me.hit(target, "magic", 2);
    if target.alive { target.add_effect("slowed"); }
}

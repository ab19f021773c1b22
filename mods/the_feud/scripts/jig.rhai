fn activate(me, target) {
    show_animation("jig", target);
    target.heal(3);
    target.add_effect("hasted", 2);
}

// A blow from afar.
fn activate(user, target) {
    show_flight("spark", user, target);
    user.hit(target, "spark", 0);
}

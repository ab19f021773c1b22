// What comes next is up to the level, whose `portal` trait hears this.
fn stepped_on(me, actor) {
    if actor.is_hero {
        actor.emit("portal_entered", #{});
    }
}

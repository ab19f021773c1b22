fn activate(me, target) {
    me.cover(this.effect, target.square(this.radius));
}

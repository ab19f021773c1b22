// The marks are in nobody's name, since a warning is called off when its maker dies.
fn on_death(me) {
    cover(this.effect, me.square(this.radius));
    say(text(this.message, #{ caster: me }), "warning");
}

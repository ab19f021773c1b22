// Paying through the library lets gear that makes spells cheaper work on this one too.
import "base:library/mana" as mana;

fn refusal(me, target) {
    // An effect does not stack, so a second echo would swallow the first.
    if target.has_effect("echoing") {
        return "Wait for the echo.";
    }
    mana::objection(me, this.cost)
}

fn activate(me, target) {
    mana::pay(me, this.cost);
    show_flight("icon_echo", me, target);
    me.hit(target, "magic", this.power);
    if target.alive {
        // An effect knows nothing of who started it, so leave a note for echoing.rhai.
        target.remember("echo", #{ caster: me, power: this.power });
        target.add_effect("echoing");
    }
}

// The second half of echoes.rhai. `me` is the victim.
fn expire(me) {
    let echo = me.recall("echo", ());
    if echo != () && echo.caster.alive {
        show_burst("icon_echo", [me]);
        echo.caster.hit(me, "magic", echo.power);
    }
}

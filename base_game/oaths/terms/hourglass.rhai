// Script of the effect `oath_hourglass`: tells haste.rhai that the time is up.

fn expire(me) {
    me.emit("hourglass_empty", #{});
}

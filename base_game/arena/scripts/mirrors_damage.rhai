// Effect trait: deals `percent` of the damage that the bearer takes back to its source, up to `most`.

fn on_damaged(me, e) {
    let returned = min(e.amount * this.percent / 100, this.most);
    // Direct damage is not returned, so that two mirrors cannot trade damage for ever, and bombs are safe to use.
    if e.source != () && e.kind != "direct" && returned > 0 {
        e.source.damage(returned, me);
    }
}

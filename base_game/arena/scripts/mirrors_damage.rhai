// Plain damage is not returned, so two mirrors do not trade it for ever, and bombs are safe to use.
fn on_damaged(me, e) {
    let returned = min(e.amount * this.percent / 100, this.most);
    if e.source != () && e.kind != "direct" && returned > 0 {
        e.source.damage(returned, me);
    }
}

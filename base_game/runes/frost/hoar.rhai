// Script of `hoar_rune`: whoever hits the bearer is chilled.

import "runes/elemental/bearer" as bearer;
import "runes/frost/bite" as bite;

fn on_damaged(me, e) {
    if bearer::is_hit(me, e) && e.source.alive && !bearer::is_spare(me, "hoar_rune") {
        if me.distance(e.source) > 1 {
            show_flight("frost_dart", me, e.source);
        }
        bite::nip(me, e.source, this.doses);
    }
}

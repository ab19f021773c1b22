// Script of `ice_shell_rune`: stops a blow or a spell and chills its maker, and is then cracked for a while.

import "runes/elemental/bearer" as bearer;
import "runes/frost/bite" as bite;

fn rule_damage_taken(me, amount, e) {
    if stops(me, e) { 0 } else { amount }
}

fn on_damaged(me, e) {
    if stops(me, e) {
        me.add_effect("ice_shell_cracked");
        show_burst("ice_shatter", [me]);
        bite::nip(me, e.source, this.doses);
    }
}

fn stops(me, e) {
    !me.has_effect("ice_shell_cracked") && bearer::is_hit(me, e)
}

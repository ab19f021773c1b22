// Script of `ice_shell_rune`: stops a blow or a spell, and is then cracked until time or a freeze mends it.

import "runes/elemental/bearer" as bearer;
import "runes/frost/ice_shell_cracked" as cracked;

fn rule_damage_taken(me, amount, e) {
    if stops(me, e) { 0 } else { amount }
}

fn on_damaged(me, e) {
    if stops(me, e) {
        me.add_effect("ice_shell_cracked");
        show_burst("ice_shatter", [me]);
    }
}

fn on_froze(me) {
    if me.remove_effect("ice_shell_cracked") {
        cracked::show_mending(me);
    }
}

fn stops(me, e) {
    !me.has_effect("ice_shell_cracked") && bearer::is_hit(me, e)
}

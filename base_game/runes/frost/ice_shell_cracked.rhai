// Script of the effect `ice_shell_cracked`: shows that the shell is whole again.

fn expire(me) {
    show_burst("rune_chill", [me]);
    sound("freeze_over");
}

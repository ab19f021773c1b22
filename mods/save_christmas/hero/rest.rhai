// On the prompt of a bed or a fire.

fn refresh(hero) {
    for pool in ["hp", "stars", "lens"] { hero.restore(pool, hero.stat(pool)); }
}

fn chosen(hero, choice) {
    if choice.option != "rest" { return; }
    refresh(hero);
    sound("heal");
    show_animation("fx_heal", hero);
    say("You feel warm right down to your socks.", "good");
}

// The short cut from the summit.

fn chosen(hero, choice) {
    if choice.option != "ride" { return; }
    sound("flee");
    say("Wheeeeee!", "accent");
    travel("village", "to_mountain");
}

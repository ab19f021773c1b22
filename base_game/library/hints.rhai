// Module: hints that the player sees only once.

// Shows `words` as a hint, unless a hint on `topic` has already been shown in this profile.
fn once(topic, words) {
    let shown = profile().recall("hints_shown", []);
    if topic !in shown {
        profile().remember("hints_shown", shown + [topic]);
        show_hint(words);
    }
}

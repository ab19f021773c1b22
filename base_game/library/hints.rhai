// Shows the words the first time that any hero of the profile meets the topic.
fn once(topic, words) {
    let shown = profile().recall("hints_shown", []);
    if topic !in shown {
        profile().remember("hints_shown", shown + [topic]);
        show_hint(words);
    }
}

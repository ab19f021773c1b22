// For prompts that only talk: each option's `leads_to` names the next prompt, or is empty to end the conversation.
// A prompt of another mod is named in full, as `mod:id`. An option's own `then` does the same without a script.
fn chosen(hero) {
    if this.leads_to != () {
        ask(this.leads_to);
    }
}

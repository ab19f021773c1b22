// As `library/conversation.rhai`, but it never leads to an empty list of dangers.

fn offers(hero, choice) {
    choice.option != "survival" || hero.rule("has_survival_topics", false)
}

fn chosen(hero) {
    if this.leads_to != () {
        ask(this.leads_to);
    }
}

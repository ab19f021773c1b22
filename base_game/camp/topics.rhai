fn offers(hero) {
    this.needs == () || hero.rule(this.needs, false)
}

fn chosen(hero) {
    ask(this.leads_to);
}

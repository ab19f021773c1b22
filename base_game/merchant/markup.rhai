// Level trait: merchants on this level ask `percent` of their usual prices.

fn rule_price(hero, price) {
    price * this.percent / 100
}

fn rule_price(hero, price) {
    price * this.percent / 100
}

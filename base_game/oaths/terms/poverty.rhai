// Oath: merchants, anvils and altars ask `percent` more.

import "oaths/oath" as oath;

fn rule_oath_lines(hero, lines) {
    lines + [oath::line(this)]
}

fn rule_price(hero, price) {
    if oath::holds(this.number) { price + price * this.percent / 100 } else { price }
}

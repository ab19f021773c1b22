// System trait: adds `wares` to every merchant with the tag `provisioner`. A ware already on sale keeps its entry.

fn rule_wares(hero, wares, e) {
    if e.merchant.has_tag("provisioner") { this.wares + wares } else { wares }
}
